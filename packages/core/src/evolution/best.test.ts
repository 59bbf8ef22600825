// Tasks whose true mean is known exactly. A controller sets an effort from 0 to 1, which pays what it
// says. Above 0.6, a tail takes back 2.5 times the excess, on average.
import { describe, expect, test } from "vitest";
import {
  createController,
  createPolicy,
  createRandom,
  defineTask,
  deriveSeed,
  evolve,
  real,
} from "../index";
import { hillClimber } from "../testing/tasks";

const fields = { sensors: { x: real(-1, 1) }, actions: { effort: real(0, 1) } };
const effortOf = (controller) => createPolicy(controller)({ x: 0 }).effort;
const excess = (effort) => 2.5 * Math.max(0, effort - 0.6);
const trueMean = (controller) => effortOf(controller) - excess(effortOf(controller));

function startAt(effort) {
  const blank = createController({ ...fields, hidden: [], seed: 1 });
  return { ...blank, weights: [2 * effort - 1, 0].map(Math.fround), steps: [2, 0] };
}

/** Luck that no other controller shares, as in a simulator where small differences grow. */
const ownLuck = (seed, effort) => createRandom(deriveSeed(seed, Math.round(1e9 * effort)));
const taskWith = (loss) =>
  defineTask({
    ...fields,
    run(act, context) {
      const { effort } = act({ x: 0 });
      return effort - loss(excess(effort), context.random(), () => ownLuck(context.seed, effort));
    },
  });

const tails = {
  "a rare crash": taskWith((mean, draw) => (draw < mean / 80 ? 80 : 0)),
  "a crash that no seed repeats": taskWith((mean, _, own) =>
    own().uniform() < mean / 50 ? 50 : 0,
  ),
  "a Pareto loss": taskWith((mean, draw) => 0.25 * mean * ((1 - draw) ** -0.8 - 1)),
  "a rare prize for restraint": taskWith((mean, draw) => 1 - (draw < (1 - mean) / 60 ? 60 : 0)),
};

function runs(count, options) {
  const usual = { start: startAt(0.57), optimizer: hillClimber(8), budget: { episodes: 8000 } };
  return Promise.all(
    Array.from({ length: count }, (_, seed) => evolve({ ...usual, seed, ...options })),
  );
}

const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe.each(Object.keys(tails))("with %s", (name) => {
  test("best is no worse than the start, and an impossible target is not reached", async () => {
    const results = await runs(10, { task: tails[name], target: 0.75 });
    expect(results.filter(({ best }) => trueMean(best) < 0.52).length).toBeLessThanOrEqual(1);
    expect(results.filter((run) => run.stopReason === "target").length).toBeLessThanOrEqual(1);
  });
});

test("the search turns back from what usually pays to what pays on the mean", async () => {
  const task = taskWith((mean, draw) => (draw < mean / 20 ? 20 : 0));
  const champions = [];
  await runs(3, {
    task,
    start: startAt(0.4),
    budget: { episodes: 30_000 },
    onGeneration: ({ champion, episodes }) =>
      episodes > 20_000 && champions.push(effortOf(champion)),
  });
  expect(average(champions)).toBeLessThan(0.75);
});

const blur = taskWith((mean, _, own) => mean + 0.5 * own().normal());

test("a few unlucky episodes do not hand best back to the start", async () => {
  const task = taskWith((_, __, own) => 1.5 * own().normal());
  const relapses = [];
  for (let seed = 0; seed < 8; seed++) {
    let wasGood = false;
    const onGeneration = ({ best, episodes }) => {
      if (wasGood && effortOf(best) < 0.6) relapses.push(episodes);
      wasGood ||= episodes > 10_000 && effortOf(best) > 0.9;
    };
    await runs(1, { task, seed, budget: { episodes: 40_000 }, onGeneration });
    expect(wasGood).toBe(true);
  }
  expect(relapses).toEqual([]);
});

test("the reported fitness is not flattered by the luck that chose best", async () => {
  const results = await runs(150, { task: blur, start: startAt(0.3), budget: { episodes: 500 } });
  const errors = results.map(({ best, history }) => history.at(-1).bestFitness - trueMean(best));
  expect(Math.abs(average(errors))).toBeLessThan(0.05);
});

test("candidates start with one episode, and get more only once the search stalls", async () => {
  const repeatsLate = async (task) => {
    const seeds = new Map();
    const evaluator = {
      async run({ jobs, sample }, { report }) {
        const sizes = jobs.filter((job) => job.freeWeights).length / 8;
        if (sizes > 0 && !sample) seeds.set(seeds.size, sizes);
        for (const [job, { freeWeights, controller, seed }] of jobs.entries()) {
          report(job, task((freeWeights ?? controller.weights)[0], seed));
        }
      },
    };
    await runs(1, { task: blur, evaluator, budget: { generations: 150 } });
    return [seeds.get(0), seeds.get(149)];
  };
  const [first, climbing] = await repeatsLate((weight) => weight);
  const [, stalled] = await repeatsLate((weight, seed) => ownLuck(seed, weight).normal());
  expect(first).toBe(1);
  expect(climbing).toBeLessThanOrEqual(2);
  expect(stalled).toBeGreaterThanOrEqual(4);
});

test("a target that is the highest score can be reached, though earlier bests failed", async () => {
  const task = defineTask({
    ...fields,
    run: (act, { random }) => Number(act({ x: 0 }).effort > 0.8 * random()),
  });
  const [run] = await runs(1, { task, start: startAt(0.3), target: 1 });
  expect(run.stopReason).toBe("target");
  expect(effortOf(run.best)).toBeGreaterThan(0.79);
});

test("a target just above the best mean is not reached by luck, and one below it is", async () => {
  const reached = async (target) =>
    (await runs(6, { task: blur, target, budget: { episodes: 3000 } })).filter(
      (run) => run.stopReason === "target",
    ).length;
  expect([await reached(0.63), await reached(0.45)]).toEqual([0, 6]);
});

test("the check of a target takes few episodes where they are long", async () => {
  const task = defineTask({
    ...fields,
    run(act) {
      for (let step = 0; step < 2000; step++) act({ x: 0 });
      return 1;
    },
  });
  expect((await runs(1, { task, target: 0.5 }))[0]).toMatchObject({
    stopReason: "target",
    episodes: 32,
    steps: 64_000,
  });
});

test("best also plays the seed on which the search did worst", async () => {
  const hardest = { seed: -1, fitness: Infinity };
  const raced = new Set();
  const evaluator = {
    async run({ jobs }, { report }) {
      for (const [job, { freeWeights, seed }] of jobs.entries()) {
        const fitness = createRandom(seed).normal();
        if (!freeWeights) raced.add(seed);
        else if (fitness < hardest.fitness) Object.assign(hardest, { seed, fitness });
        report(job, fitness);
      }
    },
  };
  await runs(1, { task: blur, evaluator, episodesPerCandidate: 50, budget: { generations: 3 } });
  expect(raced).toContain(hardest.seed);
});
