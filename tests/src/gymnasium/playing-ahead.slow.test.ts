// Python plays ahead with a guess of the controller. A function that wraps it cannot be guessed.
import {
  boolean,
  createController,
  createPolicy,
  evaluate,
  integer,
  real,
  vector,
} from "@hybrid/core";
import { gymnasium } from "@hybrid/gymnasium";
import { compileRules } from "@hybrid/rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeWithGymnasium } from "../../../packages/gymnasium/src/testing/python";

const sensors = {
  ...{ x: real(), rays: vector(3, -4, 9), road: ["dry", "wet", "ice"] },
  ...{ lane: integer(0, 7, { encoding: "binary" }), lit: boolean() },
};
const WHOLE = `gear = high :- x > 2, not lit.
gear = low :- prev(gear) = high ; road in (wet, ice), lane < 3.
gear = mid.
horn :- streak(x > 0) >= 2 ; since(horn) > 4.
turn = 0.7 * x - min(rays) / 3.
gear != high ::- rays[0] < -3.`;
const SMOOTH = `gap = abs(rays[0]) - sqrt(abs(x)) + rays[1]^2 / 40.
left = 0.1 * gap + sign(x) * sin(x) :- road = dry.
left = wrap(x) / 2 + 0.1 * prev(left).
right = atan2(x, rays[2]) * tanh(x / 5) + exp(-abs(x)) - log(lane + 1) * cos(x).
right <= 1 ::- lit.`;

describeWithGymnasium("playing ahead", () => {
  const tasks = {};
  beforeAll(async () => {
    const id = new URL("./testing/drift.py", import.meta.url);
    const open = (smooth, actions) => gymnasium(id, { sensors, actions, options: { smooth } });
    tasks.smooth = await open(true, ["left", "right"]);
    tasks.whole = await open(false, {
      gear: ["low", "mid", "high"],
      horn: boolean(),
      turn: integer(-5, 5),
    });
  });
  afterAll(() => Promise.all(Object.values(tasks).map((task) => task.close())));

  async function stepsAhead(controller, task) {
    const job = { task, episodes: 3, seed: 1 };
    const act = createPolicy(controller);
    const asked = await evaluate(
      Object.assign((seen) => act(seen), { reset: act.reset }),
      job,
    );
    const guessed = await evaluate(controller, job);
    expect([asked.mean.ahead, asked.mean.fitness]).toEqual([0, guessed.mean.fitness]);
    return guessed.mean.ahead;
  }

  const network = (options) => (task) =>
    createController({ sensors: task.sensors, actions: task.actions, seed: 2, ...options });
  const players = {
    rules: (task, text) => compileRules(text, task),
    "rules alone": (task, text) => compileRules(text, task, { learn: "thresholds" }),
    "a linear network": network({ hidden: [] }),
    "a recurrent network": network({ hidden: [4], recurrent: true }),
    "a sigmoid network": network({ hidden: [3, 3], activation: "sigmoid" }),
    "a relu network": network({ hidden: [5], activation: "relu" }),
  };

  test.each(Object.keys(players))("guesses every action of %s", async (name) => {
    expect(await stepsAhead(players[name](tasks.whole, WHOLE), tasks.whole)).toBe(30);
    expect(await stepsAhead(players[name](tasks.smooth, SMOOTH), tasks.smooth)).toBe(30);
  });

  test("goes back after a wrong guess, and asks where it cannot guess", async () => {
    // A rule whose value is NaN does not hold, which a guess does not know.
    const huge = "(x * 1e30)^5 * (x * 1e30)^6";
    for (const value of [`${huge} - ${huge}`, "sqrt(-x)"]) {
      const text = `left = ${value} :- x > 7.\nleft = 1.\nright = x.`;
      const controller = compileRules(text, tasks.smooth, { learn: "thresholds" });
      expect(await stepsAhead(controller, tasks.smooth)).toBeLessThan(30);
    }
  });
});
