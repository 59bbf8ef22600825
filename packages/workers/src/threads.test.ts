import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createController, createRandom, evaluate, evolve, inProcess } from "@hybrid/core";
// The built package, since its threads run built files.
import { threads } from "@hybrid/workers";
import { describe, expect, it, onTestFinished } from "vitest";
import * as tasks from "./testing/with spaces/tasks.mjs";

const { task, faulty, SEEDS, SLOW_SEEDS } = tasks;
const module = new URL("./testing/with spaces/tasks.mjs", import.meta.url);
const controller = createController({ ...tasks.fields, hidden: [2], seed: 1 });
const count = (length) => Array.from({ length }, (_, index) => index);
const episodes = (seeds) => ({
  kind: "episodes",
  stage: 0,
  jobs: seeds.map((seed) => ({ controller, seed })),
});

function open(options) {
  const evaluator = threads({ module, count: 2, ...options });
  onTestFinished(() => evaluator.close());
  return evaluator;
}

async function outcomesOf(evaluator, batch, subject) {
  const outcomes = [];
  await evaluator.run(batch, { subject, report: (job, outcome) => (outcomes[job] = outcome) });
  return outcomes;
}

/** Random search whose candidates are views of one buffer. */
const optimizer = {
  name: "guess",
  init: (space) => ({ size: space.start.length }),
  ask({ size }, random) {
    const all = Float64Array.from({ length: 20 * size }, () => random.normal());
    return count(20).map((index) => all.subarray(index * size, (index + 1) * size));
  },
  tell() {},
};

describe("results", () => {
  it("evaluates as one thread does, given a path and the default export", async () => {
    const options = { task, episodes: 12_000, seed: 3 };
    const evaluator = open({ module: fileURLToPath(module) });
    expect(await evaluate(controller, { ...options, evaluator })).toEqual(
      await evaluate(controller, options),
    );
  });

  it("evolves through a list of tasks as one thread does", async () => {
    const options = { task: tasks.stages, advanceAt: -0.5, start: controller, optimizer, seed: 1 };
    const budget = { episodes: 4000 };
    const run = await evolve({ ...options, budget, evaluator: open({ export: "stages" }) });
    expect(run.history.at(-1).stage).toBe(2);
    expect(run).toEqual(await evolve({ ...options, budget }));
  });

  it("calls a problem's fitness, and a function from a CommonJS module", async () => {
    const states = { kind: "calls", jobs: [[{ x: 1 }, { y: 0.25 }]] };
    expect(await outcomesOf(open({ export: "problem" }), states, tasks.problem)).toEqual([0.75]);
    const common = open({ module: new URL("../common.cjs", module), export: "double" });
    const values = { kind: "calls", jobs: [[2], [-Infinity]] };
    expect(await outcomesOf(common, values, (value) => 2 * value)).toEqual([4, -Infinity]);
  });

  it("counts steps, and cuts episodes off, as one thread does", async () => {
    const played = async (evaluator, maxSteps) => {
      const reports = [];
      const report = (job, outcome, steps) => (reports[job] = [outcome, steps]);
      await evaluator.run({ ...episodes(count(9)), maxSteps }, { subject: task, report });
      return reports;
    };
    const evaluator = open({ count: 1, verify: false });
    for (const maxSteps of [0, 1]) {
      expect(await played(evaluator, maxSteps)).toEqual(await played(inProcess(), maxSteps));
    }
  });

  it("uses each of its threads", async () => {
    const evaluator = open({ export: "whereabouts", count: 3, verify: false });
    const ids = await outcomesOf(evaluator, episodes(count(50)), tasks.whereabouts);
    expect(new Set(ids).size).toBe(3);
  });

  it("serves several runs at once", async () => {
    const evaluator = open();
    const batches = [0, 1, 2].map((run) => episodes(count(300).map((seed) => 3 * seed + run)));
    const all = (where) => Promise.all(batches.map((batch) => outcomesOf(where, batch, task)));
    expect(await all(evaluator)).toEqual(await all(inProcess()));
  });
});

describe("many short batches", () => {
  it.each([2, 3])(
    "keep each candidate's weights apart, on %i threads that two runs use",
    async (threads) => {
      const evaluator = open({ count: threads, verify: false });
      const run = async (where, seed) => {
        const random = createRandom(seed);
        const all = [];
        for (let turn = 0; turn < 150; turn++) {
          const jobs = count(1 + random.below(300)).map((seed) => {
            const freeWeights = Float64Array.from(controller.weights, () => random.normal());
            return { controller, freeWeights, seed };
          });
          all.push(await outcomesOf(where, { kind: "episodes", stage: 0, jobs }, task));
        }
        return JSON.stringify(all);
      };
      const both = (where) => Promise.all([run(where, 1), run(where, 2)]);
      expect(await both(evaluator)).toEqual(await both(inProcess()));
    },
  );
});

describe("failures", () => {
  const around = (seed) => episodes([...count(700), seed, ...count(50)]);

  it("gives an error its message, stack, cause, seed and place in the batch", async () => {
    const evaluator = open({ export: "faulty" });
    const error = await outcomesOf(evaluator, around(SEEDS.throws), faulty).catch((error) => error);
    expect(error).toMatchObject({
      message: "The episode with seed 1001 failed: the engine fell off",
      seed: SEEDS.throws,
      job: 700,
      cause: { name: "RangeError", code: "E_ENGINE" },
    });
    expect(error.stack).toMatch(/at breakDown .*tasks\.mjs:\d+/);
  });

  it.each([
    ["exits", /thread ended .*code: 3/],
    ["stray", /thread ended .*the engine fell off/],
    ["nan", /returned NaN/],
    ["spins", /time limit of 1000 ms/],
    ["waits", /time limit of 1000 ms/],
  ])("names the seed that %s, and works afterwards", async (fault, message) => {
    const evaluator = open({ export: "faulty", count: 1, timeLimit: 1000 });
    await expect(outcomesOf(evaluator, around(SEEDS[fault]), faulty)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      seed: SEEDS[fault],
      job: 700,
    });
    expect(await outcomesOf(evaluator, episodes([5, 6]), faulty)).toEqual([5, 6]);
  });

  it("reports slow jobs as they end, even after fast ones, and aborts a job that spins", async () => {
    const evaluator = open({ export: "faulty", count: 1, verify: false });
    await outcomesOf(evaluator, episodes(count(1000)), faulty);
    const stop = new AbortController();
    const reported = [];
    const report = (job) => reported.push(job) === 2 && setTimeout(() => stop.abort(), 50);
    const batch = episodes([SLOW_SEEDS, SLOW_SEEDS, SEEDS.spins]);
    await evaluator.run(batch, { subject: faulty, signal: stop.signal, report });
    expect(reported).toEqual([0, 1]);
    expect(await outcomesOf(evaluator, episodes([5]), faulty)).toEqual([5]);
  });

  it("tells the next batch of a thread that ended while it was idle", async () => {
    const evaluator = open({ export: "faulty", count: 1, verify: false });
    const play = (seed) => outcomesOf(evaluator, episodes([seed]), faulty);
    await play(SEEDS.later);
    await new Promise((resolve) => setTimeout(resolve, 500));
    await expect(play(5)).rejects.toThrow(/thread ended .*the engine fell off/);
    expect(await play(5)).toEqual([5]);
  });

  it("names an argument that cannot be sent, and works afterwards", async () => {
    const evaluator = open({ export: "echo", count: 1 });
    const call = (...values) =>
      outcomesOf(evaluator, { kind: "calls", jobs: values.map((value) => [value]) }, tasks.echo);
    await expect(call(1, () => 2)).rejects.toThrow(/\(\) => 2 could not be cloned/);
    expect(await call(3)).toEqual([3]);
  });

  it("fails a run that is closed under it, and any later one", async () => {
    const evaluator = open({ export: "faulty" });
    const run = () => outcomesOf(evaluator, episodes([SEEDS.spins]), faulty);
    await Promise.all([expect(run()).rejects.toThrow(/has been closed/), evaluator.close()]);
    await expect(run()).rejects.toThrow(/has been closed/);
  });
});

describe("refusals", () => {
  const wider = { ...task, sensors: { x: { ...task.sensors.x, max: 2 } } };

  it.each([
    [{ export: "taks" }, task, /"taks" of .*with spaces.* is missing. Did you mean "task"/],
    [{ module: "no such file.mjs" }, task, /no such file.mjs could not be loaded/],
    [{ export: "SLOW_SEEDS" }, task, /is 2000; expected a task/],
    [{ export: "follow" }, task, /another task: it is a function, but the run has a task/],
    [{ export: "stages" }, task, /another task: it is a list of 3 tasks/],
    [{}, wider, /another task: the sensor "x" is real\(-1, 2\) in the run's task/],
  ])("refuses %o", async (options, subject, message) => {
    const evaluator = open({ count: 1, ...options });
    await expect(outcomesOf(evaluator, episodes(count(9)), subject)).rejects.toThrow(message);
  });

  it("refuses the export itself, once this thread has changed a setting", async () => {
    const options = { task: tasks.adjustable, episodes: 4, seed: 1 };
    const evaluator = open({ export: "adjustable", count: 1 });
    await evaluate(controller, { ...options, evaluator });
    tasks.settings.reward = 2;
    await expect(evaluate(controller, { ...options, evaluator })).rejects.toThrow(
      /another task: the episode with seed \d+ gave 1 as its fitness there, but 2 here/,
    );
  });

  it("names a bad option", () => {
    expect(() => threads({})).toThrow(/"module" is missing/);
    expect(() => threads({ module: new URL("data:,") })).toThrow(/path or file: URL/);
    expect(() => threads({ module, count: 0 })).toThrow(/"count" is 0/);
    expect(() => threads({ module, timelimit: 5 })).toThrow(/Did you mean "timeLimit"/);
  });
});

describe("a whole program", () => {
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd: new URL("testing", import.meta.url) });

  it.each(["close", "forget"])("ends by itself from CommonJS: %s", async (ending) => {
    expect(await node("program.cjs", ending)).toEqual({ stdout: "true\n", stderr: "" });
  });

  it("may be its own module, if threads skip the run", async () => {
    expect((await node("own-module.mjs", "--guarded")).stdout).toBe("7\n");
    await expect(node("own-module.mjs")).rejects.toThrow(/starts a run itself/);
  });

  it("may be given on the command line", async () => {
    const program = 'await import("./program.cjs")';
    expect((await node("--input-type=module", "-e", program)).stdout).toBe("true\n");
  });
});
