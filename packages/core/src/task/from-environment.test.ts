import { expect, test } from "vitest";
import { boolean, choice, evaluate, fromEnvironment, real, runEpisode, vector } from "../index";

const fields = { sensors: { at: real(0, 5) }, actions: { go: boolean() } };

function walk(first, next) {
  return () => {
    let at = 0;
    return {
      reset: () => first({ at }),
      step({ go }) {
        at += Number(go);
        return next({ at }, 2, at === 3, { home: true, note: "ignored" });
      },
    };
  };
}

const objects = walk(
  (observation) => ({ observation }),
  (observation, reward, terminated, info) => ({ observation, reward, terminated, info }),
);
const meanOf = async (options, go = true) =>
  (
    await evaluate(() => ({ go }), {
      task: fromEnvironment({ ...fields, ...options }),
      episodes: 2,
      seed: 0,
    })
  ).mean;

test.each([
  ["objects", objects],
  [
    "Gymnasium's tuples",
    walk(
      (seen) => [seen, {}],
      (seen, reward, done, info) => [seen, reward, done, false, info],
    ),
  ],
  [
    "Gym's tuples, async",
    walk(
      async (seen) => seen,
      async (...transition) => transition,
    ),
  ],
])("sums the rewards of a simulator that returns %s", async (_, create) => {
  expect(await meanOf({ create })).toEqual({ fitness: 6, steps: 3, home: 1 });
});

test("cuts an episode at maxSteps, and refuses an endless one", async () => {
  expect((await meanOf({ create: objects, maxSteps: 10 }, false)).steps).toBe(10);
  await expect(meanOf({ create: objects }, false)).rejects.toThrow(/had not ended/);
});

test("names a missing reward, and still closes the simulator", async () => {
  let closed = 0;
  const create = () => ({ ...objects(), step: () => ({}), close: () => closed++ });
  await expect(meanOf({ create })).rejects.toThrow(/Step 1 returned undefined for "reward"/);
  expect(closed).toBe(1);
});

test.each(["false", {}, 2])("refuses %j as an end flag", async (flag) => {
  const create = () => ({ ...objects(), step: () => [{ at: 0 }, 1, false, flag, {}] });
  await expect(meanOf({ create })).rejects.toThrow(/Step 1 returned .* for "truncated"/);
});

test("names an end flag that is misspelt", async () => {
  const step = () => ({ observation: { at: 0 }, reward: 1, terminal: false });
  await expect(meanOf({ create: () => ({ ...objects(), step }), maxSteps: 5 })).rejects.toThrow(
    /Did you mean "terminated"/,
  );
});

test.each([null, "text", [1], { rate: Number.NaN, frame: [1], fitness: 9 }])(
  "takes the info %j",
  async (info) => {
    const create = () => ({ ...objects(), step: () => [{ at: 0 }, 1, true, false, info] });
    expect(await meanOf({ create })).toEqual({ fitness: 1, steps: 1 });
  },
);

const mixed = { gear: choice("low", "high"), rays: vector(2, 0, 9), wet: boolean() };

test.each([
  [mixed, [1, 2, 3, 0], { gear: "high", rays: [2, 3], wet: false }],
  [mixed, Float32Array.of(0, 2, 3, 1), { gear: "low", rays: [2, 3], wet: true }],
  [mixed, [1, [2, 3], true], { gear: "high", rays: [2, 3], wet: true }],
  [{ a: real(0, 9), b: real(0, 9) }, [4, 5], { a: 4, b: 5 }],
  [{ a: real(0, 9) }, 4, { a: 4 }],
])(
  "reads an observation in the sensors' order, in case %#",
  async (sensors, observation, named) => {
    for (const first of [observation, [observation, {}], { observation }]) {
      const create = () => ({ reset: () => first, step: () => [observation, 0, false] });
      const task = fromEnvironment({ ...fields, sensors, create, maxSteps: 2 });
      const { steps } = await runEpisode(() => ({ go: true }), { task, seed: 0 });
      expect(steps.map((step) => step.sensors)).toEqual([named, named]);
    }
  },
);

test("names an observation of the wrong length", async () => {
  const create = () => ({ ...objects(), reset: () => [[1, 2, 3], {}] });
  await expect(meanOf({ create })).rejects.toThrow(/has 3 values, but the sensors take 1/);
});

test("with reuse, keeps one simulator for each episode in play, and drops one that fails", async () => {
  let [made, closed] = [0, 0];
  const create = () => {
    made++;
    let seed = 0;
    const step = async () => [0, seed === 13 ? Number.NaN : 1, true];
    const reset = (next) => {
      seed = next;
      return 0;
    };
    return { reset, step, close: () => closed++ };
  };
  const task = fromEnvironment({ ...fields, create, reuse: true });
  const player = () => ({ go: true });
  await evaluate(player, { task, episodes: 20, seed: 0, concurrency: 3 });
  expect([made, closed]).toEqual([3, 0]);
  await expect(runEpisode(() => ({}), { task, seed: 1 })).rejects.toThrow(/"go"/);
  expect([made, closed]).toEqual([3, 0]);
  await expect(runEpisode(player, { task, seed: 13 })).rejects.toThrow(/reward/);
  expect([made, closed]).toEqual([3, 1]);
  await task.close();
  expect([made, closed]).toEqual([3, 3]);
});
