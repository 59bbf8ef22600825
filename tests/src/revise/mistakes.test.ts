import { boolean, choice, createPolicy, defineTask, real } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { reviseRules } from "@hybrid/rules";
import { expect, it } from "vitest";
import { rules, task } from "./testing/oven.mjs";

const revise = (text, task, episodes, more = {}) =>
  reviseRules(text, { task, optimizer: cmaEs(), seed: 1, budget: { episodes }, ...more });

it.each([
  ["dropped", 4, "lamp = red", "lamp = dark :- hum > 0.\nlamp = red"],
  ["added", 4, "lamp = red   :- door.\n", ""],
])("names the rule that it has %s", async (kind, line, right, wrong) => {
  const { text, changes, after } = await revise(rules.replace(right, wrong), task, 1200);
  expect(text).toContain("burner :- heat < 180.   % the thermostat\n");
  expect(changes).toMatchObject([{ kind }]);
  expect(Math.abs(changes[0].line - line)).toBeLessThan(2);
  expect(after.mean.fitness).toBeGreaterThan(-14);
});

it("changes neither a const nor a safety rule, and keeps a param in its range", async () => {
  const sealed = "const top = 150.\nburner = false ::- heat > top + 20.\n";
  const text = `param aim = 130 in 100..160.\n${sealed}burner :- heat < aim.\n${rules.split("\n\n")[1]}`;
  const { text: revised, controller } = await revise(text, task, 600);
  expect(revised).toContain(sealed);
  expect(Number(/aim = ([\d.]+) in 100\.\.160/.exec(revised)?.[1])).toBeLessThanOrEqual(160);
  const burns = (heat) => createPolicy(controller)({ heat, door: false, hum: 0 }).burner;
  expect([155, 171].map(burns)).toEqual([true, false]);
});

it("adds a condition on the last step only if it may", async () => {
  const echo = defineTask({
    sensors: { bell: boolean() },
    actions: { knock: boolean() },
    run(act, { random }) {
      const bells = Array.from({ length: 12 }, () => random() < 0.4);
      return bells.filter((bell, at) => act({ bell }).knock === bells[Math.max(0, at - 1)]).length;
    },
  });
  expect((await revise("", echo, 600, { memory: true })).text).toBe("knock :- prev(bell).\n");
  expect((await revise("", echo, 300)).text).not.toContain("prev");
});

it("gives the input back if a steady gain hides a rare disaster", async () => {
  const road = defineTask({
    sensors: { wet: real(0, 1) },
    actions: { speed: real(0, 100) },
    run(act, { random }) {
      const { speed } = act({ wet: 0.5 });
      return speed / 100 - (speed > 60 && random() < 0.01 ? 200 : 0);
    },
  });
  for (const seed of [1, 2, 3, 4]) {
    const { controller } = await revise("speed = 50.", road, 4000, { seed });
    expect(createPolicy(controller)({ wet: 0.5 }).speed).toBeLessThanOrEqual(60);
  }
});

it("drops an idle condition whose place a new one has taken", async () => {
  const tank = defineTask({
    sensors: { level: real() },
    actions: { fill: boolean() },
    run(act, { random }) {
      let [level, error] = [30 + random(), 0];
      for (let step = 0; step < 40; step++) {
        const { fill } = act({ level });
        level += fill ? (level > 45 ? level / 4 : 1) : -1;
        error += Math.min(20, Math.abs(level - 37)) / 40;
      }
      return -error;
    },
  });
  const { text } = await revise("fill :- level > 20.\n", tank, 3000);
  expect(text).toBe("fill :- level < 37.\n");
});

it("names a flip in a text with too many edits for one race, though dropping its rule pays too", async () => {
  const names = Array.from({ length: 10 }, (_, at) => `s${at}`);
  const cases = Array.from({ length: 20 }, (_, at) => [at % 10, (7 * at + 3) % 10, "abc"[at % 3]]);
  const sorter = defineTask({
    sensors: Object.fromEntries(names.map((name) => [name, real(0, 1)])),
    actions: { move: choice("none", "a", "b", "c") },
    run(act, { random }) {
      const states = names.map(() => names.map(() => random()));
      return states.filter((x) => {
        const wanted = cases.find(([high, low]) => x[high] > 0.6 && x[low] < 0.4)?.[2] ?? "none";
        return act(Object.fromEntries(names.map((name, at) => [name, x[at]]))).move === wanted;
      }).length;
    },
  });
  const text = cases.map(
    ([high, low, move]) => `move = ${move} :- s${high} > 0.6, s${low} < 0.4.\n`,
  );
  const { changes } = await revise(text.join("").replace("s1 >", "s1 <"), sorter, 1500);
  expect(changes[0]).toMatchObject({ kind: "flipped", line: 2, to: "s1 > 0.6" });
});

it("finds a value that pays only once its rules have other terms", async () => {
  const grid = Array.from({ length: 49 }, (_, at) => ({ x: at % 7, y: Math.floor(at / 7) }));
  const gearbox = defineTask({
    sensors: { x: real(0, 6), y: real(0, 6), parked: boolean() },
    actions: { gear: choice("low", "middle", "high") },
    deterministic: true,
    run(act) {
      const gears = grid.map((state) => act({ ...state, parked: false }).gear);
      const right = (wanted) => grid.filter((state, at) => gears[at] === wanted(state)).length;
      const score = gears.includes("high")
        ? right(({ x, y }) => (x + y < 6.5 ? "low" : "high")) - 45
        : right(({ x }) => (x < 3.5 ? "low" : "middle")) - 49;
      return score - 50 * Number(act({ x: 0, y: 0, parked: true }).gear !== "high");
    },
  });
  const text = "gear = high :- parked.\ngear = low :- x < 3.5.\ngear = middle.\n";
  expect((await revise(text, gearbox, 6000)).after.mean.fitness).toBe(4);
});

it("does not settle for standing still, where that hides a flip in another action", async () => {
  const cart = defineTask({
    sensors: { ready: boolean(), side: real(-1, 1) },
    actions: { go: boolean(), steer: real(-9, 9) },
    deterministic: true,
    run: (act) =>
      [-1, -0.5, 0.5, 1].reduce((sum, side) => {
        const { go, steer } = act({ ready: true, side });
        return go ? sum + 1 - Math.abs(steer - 4 * side) : sum;
      }, 0),
  });
  const { changes, after } = await revise("go :- ready.\nsteer = -1.5 * side.\n", cart, 3000);
  expect(after.mean.fitness).toBeGreaterThan(3.9);
  expect(changes).toMatchObject([{ kind: "flipped", line: 2 }]);
});
