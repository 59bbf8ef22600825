import { expect, test } from "vitest";
import {
  createController,
  createPolicy,
  createRun,
  defineTask,
  evolve,
  inProcess,
  real,
} from "../index";
import { hillClimber } from "../testing/tasks";

const fields = { sensors: { pressure: real(), leak: real() }, actions: { valve: real(-1, 1) } };
const stateAt = (a, b) => ({ pressure: 101_000 + 200 * a, leak: b / 1e4 });
const task = defineTask({
  ...fields,
  run(act, { random }) {
    let miss = 0;
    for (let step = 0; step < 10; step++) {
      const [a, b] = [2 * random() - 1, 2 * random() - 1];
      miss += Math.abs(act(stateAt(a, b)).valve - (0.4 * a - 0.5 * b)) / 10;
    }
    return -miss;
  },
});
const start = createController({ ...fields, hidden: [], seed: 1, step: 0.5 });
const job = { start, optimizer: hillClimber(8), seed: 1, budget: { episodes: 1500 } };

/** Asks only for its start, so each champion is the search's start under the present scales. */
const standStill = {
  name: "standStill",
  init: ({ start }) => [start],
  ask: (state) => state,
  tell() {},
};

test("a network learns from sensors that are far from zero, or tiny", async () => {
  const { history } = await evolve({ ...job, task });
  expect(history.at(-1).bestFitness).toBeGreaterThan(-0.08);
});

test.each([
  ["trained", [-202.1234, 0.0020012345, -5000.123]],
  ["typed", [0, 0.000002, -4000]],
])("a %s controller acts the same under every scale", async (_, numbers) => {
  const weights = numbers.map(Math.fround);
  const seen = [];
  await evolve({
    ...{ ...job, task, start: { ...start, weights }, optimizer: standStill },
    budget: { generations: 40 },
    onGeneration: ({ champion }) => seen.push(champion.weights),
  });
  for (const each of seen) expect(each).toEqual(weights);
});

test("steps follow the states that play comes to visit, and leave an old search's middle as it is", async () => {
  let size = 1;
  const run = (act, { random }) => {
    for (let step = 0; step < 30; step++) act({ pressure: 0, leak: size * (2 * random() - 1) });
    return 0;
  };
  const pair = (middle) => [1, -1].map((sign) => Float64Array.of(0, 0, middle + sign));
  const leaks = [];
  await evolve({
    ...{ ...job, task: { ...task, run }, optimizer: { ...standStill, init: () => pair(3) } },
    budget: { generations: 200 },
    evaluator: {
      run(batch, context) {
        if (!batch.sample && batch.jobs[0].freeWeights) {
          leaks.push([batch.jobs[0], batch.jobs.at(-1)].map(({ freeWeights }) => freeWeights[2]));
          if (leaks.length === 20) size = 100;
        }
        return inProcess().run(batch, context);
      },
    },
  });
  const [before, after] = [leaks[19], leaks[199]];
  expect(after[0] + after[1]).toBeCloseTo(before[0] + before[1], 9);
  expect((before[0] - before[1]) / (after[0] - after[1])).toBeGreaterThan(50);
});

test("the result is the same from createRun, and from an evaluator that passes on no decisions", async () => {
  const { best } = await evolve({ ...job, task });
  const evaluator = {
    run: (batch, context) =>
      inProcess().run(batch, { ...context, report: (at, outcome) => context.report(at, outcome) }),
  };
  expect((await evolve({ ...job, task, evaluator })).best).toEqual(best);
  const run = createRun(job);
  while (!run.stopReason) run.tell(run.ask().map((trial) => task.run(trial.act, trial)));
  expect(run.best).toEqual(best);
  expect(createPolicy(best)(stateAt(1, -1)).valve).toBeGreaterThan(0.6);
});
