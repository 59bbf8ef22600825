import { boolean, choice, createRandom, defineTask, real } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { reviseRules } from "@hybrid/rules";
import { expect, it } from "vitest";

const revise = (text, task, episodes) =>
  reviseRules(text, { task, optimizer: cmaEs(), seed: 1, budget: { episodes } });

/** It pays to turn against `x + 2 * v` once that is past 0.5. The alarm never rings. */
const task = defineTask({
  sensors: { x: real(), v: real(), hum: real(), alarm: boolean() },
  actions: { turn: choice("none", "left", "right") },
  run(act, { random }) {
    let fitness = 0;
    for (let step = 0; step < 20; step++) {
      const [x, v, hum] = [0, 0, 0].map(() => 2 * random() - 1);
      const { turn } = act({ x, v, hum, alarm: false });
      if (turn !== "none") fitness += (turn === "left" ? 1 : -1) * (x + 2 * v) - 0.5;
    }
    return fitness;
  },
});
const steering = (sum) =>
  `turn = left :- ${sum} > 0.5.\nturn = right :- ${sum} < -0.5.\nturn = none.\n`;

it("adds the one missing term to both of two mirrored rules, in few digits", async () => {
  const { text } = await revise(steering("x"), task, 1200);
  expect(text).toMatch(
    /^turn = left :- (x \+ [\d.]{1,3} \* v) > (0\.\d)\.\nturn = right :- \1 < -\2\./,
  );
});

it("drops what is dead, but not a rule whose sensor the simulator never sets", async () => {
  const guard = "turn = none :- alarm.\n";
  const dead = `turn = right :- hum > 5.\n${steering("x + 2 * v").replace("> 0.5", "> 0.5, hum < 3")}`;
  const run = (act) => {
    const random = createRandom(1);
    return task.run(act, { random: () => random.uniform() });
  };
  const { text } = await revise(guard + dead, { ...task, deterministic: true, run }, 300);
  expect(text).toBe(guard + steering("x + 2 * v"));
});

it("revises the numbers of a task that only calls act.raw", async () => {
  const raw = defineTask({
    sensors: { x: real(-1, 1) },
    actions: { y: real(-1, 1) },
    run: (act, { random }) => 0.01 * random() - Math.abs(act.raw([0])[0] - 0.5),
  });
  expect((await revise("y = 0.1.", raw, 400)).text).toBe("y = 0.5.");
});
