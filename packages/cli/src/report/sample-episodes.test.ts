import { boolean, choice, defineTask, real, vector } from "@hybrid/core";
import { compileRules, explain } from "@hybrid/rules";
import { expect, test } from "vitest";
import { firingOf } from "./firing";
import { recordingOf } from "./recording";
import { sampleEpisodes } from "./sample-episodes";

function sample(text, task) {
  const controller = compileRules(text, task, { learn: "thresholds" });
  return sampleEpisodes(controller, task, {
    explainer: explain(text, task),
    seed: 1,
    milliseconds: 0,
  });
}

const counting = (steps, length = 1) =>
  defineTask({
    sensors: { rays: vector(length, 0, 1), n: real() },
    actions: { gear: choice("idle", "low", "high"), go: boolean() },
    run(act, { random }) {
      const rays = new Array(length).fill(0);
      for (let n = 0; n < steps; n++) act({ n, rays: rays.fill(n / steps) });
      return random();
    },
  });

test("each rule's share is that of the steps which it decides", async () => {
  const text = `% A comment
late :- n >= 6.
gear = high :- late.
gear = low :- n >= 3.
gear = low :- since(n > 8) < 5.
go :- not prev(go).
go != true ::- n = 0.`;
  const task = counting(10);
  const shares = firingOf(text, task.actions, await sample(text, task)).map(({ share }) => share);
  expect(shares).toEqual([undefined, 0.4, 0.4, 0.3, 0, 0.5, 0.1]);
});

test("a long episode with many sensors is cut to size, and keeps its end and what the rules read", async () => {
  const [text, task] = ["go :- rays[150] > 0.75.", counting(4000, 200)];
  const { shown, fair } = await sample(text, task);
  expect(firingOf(text, task.actions, { fair })[0].share).toBeCloseTo(0.25, 1);
  const [good, bad] = shown.map(({ facts }) => Number(/fitness ([\d.]+)\./.exec(facts)[1]));
  expect(good).toBeGreaterThan(bad);

  const recording = recordingOf(shown[0], task, text);
  expect(JSON.stringify(recording).length).toBeLessThan(320_000);
  expect(recording.frames.slice(-50).map(({ at }) => at)).toEqual(
    Array.from({ length: 50 }, (_, at) => 3951 + at),
  );
  const ray = recording.sensors.indexOf("rays[150]");
  for (const { at, sensors, actions, why } of recording.frames) {
    expect([sensors[ray], actions[1], why[1][0]]).toEqual([
      (at - 1) / 4000,
      at > 3001,
      at > 3001 ? "rule" : "default",
    ]);
  }
});
