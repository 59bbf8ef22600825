import { createPolicy, defineTask, evaluate, real } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { interpretRules, reviseRules } from "@hybrid/rules";
import { threads } from "@hybrid/workers";
import { expect, it } from "vitest";
import { rules, task } from "./testing/oven.mjs";

const wrong = rules.replace("heat < 180", "heat > 150");
const options = { task, optimizer: cmaEs(), seed: 1, budget: { episodes: 600 } };
const whole = await reviseRules(wrong, options);

it("counts every episode and step, and keeps within either budget", async () => {
  for (const budget of [{ episodes: 0 }, { episodes: 1 }, { episodes: 40 }, { steps: 9000 }]) {
    let played = 0;
    const run = (act, context) => (played++ >= 0 ? task.run(act, context) : 0);
    const result = await reviseRules(wrong, { ...options, task: { ...task, run }, budget });
    expect([result.episodes, result.steps]).toEqual([played, 20 * played]);
    expect(played).toBeLessThanOrEqual(budget.episodes ?? budget.steps / 20);
    expect(Number.isNaN(result.after.mean.fitness)).toBe(played === 0);
  }
});

it("reports what fresh episodes show, for the texts and for each change", async () => {
  const fitnessOf = async (text) =>
    (await evaluate(interpretRules(text, task), { task, episodes: 300, seed: 9 })).mean.fitness;
  const [before, after] = [await fitnessOf(wrong), await fitnessOf(whole.text)];
  const errors = [whole.before, whole.after].map(({ standardError }) => 4 * standardError.fitness);
  expect(Math.abs(whole.before.mean.fitness - before)).toBeLessThan(errors[0]);
  expect(Math.abs(whole.after.mean.fitness - after)).toBeLessThan(errors[1]);
  expect(whole.changes).toMatchObject([{ kind: "flipped", from: "heat > 150" }]);
  expect(whole.changes[0].gain).toBeCloseTo(whole.after.mean.fitness - whole.before.mean.fitness);
});

it("stops at a signal, and resumes on threads to the same result", async () => {
  const saved = [];
  const checkpoint = { load: () => saved.at(-1), save: (text) => void saved.push(text) };
  const stop = new AbortController();
  const onProgress = ({ episodes }) => episodes > 150 && stop.abort();
  const part = await reviseRules(wrong, {
    ...options,
    checkpoint,
    signal: stop.signal,
    onProgress,
  });
  expect(part).toMatchObject({ stopReason: "aborted", changes: [{ kind: "flipped" }] });
  expect(part.changes[0].gain / whole.changes[0].gain).toBeCloseTo(1, 0);
  expect(part.after.mean.fitness).toBeGreaterThan(part.before.mean.fitness);
  const evaluator = threads({
    module: new URL("./testing/oven.mjs", import.meta.url),
    export: "task",
    count: 1,
  });
  expect(await reviseRules(wrong, { ...options, checkpoint, evaluator })).toEqual(whole);
  await evaluator.close();
});

it("writes a law from empty text, on a task without noise", async () => {
  const line = defineTask({
    sensors: { x: real(-1, 1), hum: real(-1, 1) },
    actions: { y: real(-3, 3) },
    deterministic: true,
    run: (act) =>
      -[-1, -0.6, 0, 0.3, 1].reduce(
        (sum, x, at) => sum + (act({ x, hum: at % 2 }).y - 2 * x + 0.5) ** 2,
        0,
      ),
  });
  const { text, controller } = await reviseRules("", {
    ...options,
    task: line,
    budget: { episodes: 1500 },
  });
  expect(text).toBe("y = -0.5 + 2 * x.\n");
  expect(createPolicy(controller)({ x: 1, hum: 0 })).toEqual({ y: 1.5 });
});

it("names what is missing or unknown", async () => {
  await expect(reviseRules(rules, { ...options, optimizer: undefined })).rejects.toThrow(
    /"optimizer" is missing.*optimizer: cmaEs\(\)/,
  );
  await expect(reviseRules(rules, { ...options, memroy: true })).rejects.toThrow('"memory"');
});
