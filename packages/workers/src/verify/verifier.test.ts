import { createController, createRandom, inProcess, real } from "@hybrid/core";
import { describe, expect, it } from "vitest";
import { remoteEvaluator } from "../dispatch/remote-evaluator";
import { batchIn } from "../testing/batch-in";
import { Verifier } from "./verifier";

const fields = { sensors: { x: real(0, 1) }, actions: { y: real(0, 1) } };
const controller = createController({ ...fields, hidden: [], seed: 1 });

/**
 * A run on workers that take turns in this thread, and say that each job took `jobMs`. The seeds
 * count up from 0, so a high one stands for a late generation. A copy is `(seed, act) => outcome`.
 */
function createRun(own, copies, { jobMs = () => 1000, ...options } = {}) {
  const taskOf = (copy) => ({ ...fields, run: (act, { seed }) => copy(seed, act) });
  let turn = 0;
  async function send(slice) {
    const place = turn++ % copies.length;
    const batch = batchIn(slice);
    const reply = { worker: `Worker ${place}`, outcomes: [], steps: [], milliseconds: 0 };
    const report = (job, outcome, steps) => {
      const milliseconds = jobMs(batch.jobs[job].seed);
      reply.outcomes.push(outcome);
      reply.steps.push(steps);
      reply.milliseconds += milliseconds;
      reply.slowest = { job, milliseconds };
    };
    await inProcess().run(batch, { subject: taskOf(copies[place]), report });
    return reply;
  }
  const evaluator = remoteEvaluator(
    { name: "test", roundTripMs: 0.1, threads: () => 8, send },
    options,
  );
  const subject = taskOf(own);
  return async (episodes, signal) => {
    const context = { subject, signal, call: {}, report() {} };
    for (let first = 0; first < episodes; first += 10) {
      const jobs = Array.from({ length: 10 }, (_, index) => ({ controller, seed: first + index }));
      await evaluator.run({ kind: "episodes", stage: 0, jobs }, context);
    }
  };
}

const plain = (seed) => seed % 2;
const flipped = (seed) => 1 - plain(seed);
const where = (test) => (seed) => (test(seed) ? flipped(seed) : plain(seed));
const fast = { jobMs: () => 0.01 };

function noisy(mean, seed) {
  const random = createRandom(seed);
  return () => mean + random.normal();
}

describe("a worker is refused whose copy differs", () => {
  it.each([
    ["from the start, in a short run of slow episodes", flipped, 10],
    ["only late in a run of slow episodes", where((seed) => seed > 100), 200],
    ["for a while between two doublings", where((seed) => seed > 2100), 4000],
    ["in one outlier", (seed) => (seed === 77 ? -5 : plain(seed)), 100],
    ["in one episode in 50, of fast ones", where((seed) => seed % 50 === 49), 2000, fast],
    [
      "in its one slow episode",
      where((seed) => seed === 77),
      100,
      { jobMs: (seed) => (seed === 77 ? 9000 : 1000) },
    ],
  ])("%s", async (_, copy, episodes, options) => {
    await expect(createRun(plain, [copy], options)(episodes)).rejects.toThrow(
      /^Worker 0 has another task: the episode with seed \d+ gave -?\d as its fitness there, but \d here/,
    );
  });

  it("from those of the other workers, at each try", async () => {
    const run = createRun(plain, [plain, plain, plain, plain, plain, flipped]);
    await expect(run(10)).rejects.toThrow(/^Worker 5 has another task/);
    await expect(run(10)).rejects.toThrow(/^Worker 5 has another task/);
  });

  it("since an earlier call", async () => {
    let own = plain;
    const run = createRun((seed) => own(seed), [plain]);
    await run(10);
    own = flipped;
    await expect(run(10)).rejects.toThrow(/has another task/);
  });

  it("in a metric, even beside one that does not repeat", async () => {
    const time = noisy(0, 1);
    const crashing = (crashed) => () => ({ fitness: 1, time: time(), crashed });
    await expect(createRun(crashing(true), [crashing(false)])(10)).rejects.toThrow(
      /gave 0 as its crashed there, but 1 here/,
    );
  });

  it("in lacking a metric, or in its steps", async () => {
    const richer = () => ({ fitness: 0, laps: 2 });
    await expect(createRun(richer, [() => 0])(10)).rejects.toThrow(/nothing as its laps there/);
    const acting = (_, act) => 0 * act({ x: 0 }).y;
    await expect(createRun(acting, [() => 0])(10)).rejects.toThrow(/its number of steps/);
  });

  it("in running at all", async () => {
    const run = createRun(() => JSON.parse(""), [plain]);
    await expect(run(10)).rejects.toThrow(/ran there, but fails here \(Unexpected end/);
  });

  it("in failing here three times, which ends its tries", async () => {
    let calls = 0;
    const run = createRun((seed) => (calls++ < 3 ? JSON.parse("") : plain(seed)), [plain]);
    await expect(run(10)).rejects.toThrow(/the episode with seed 0 ran there, but fails here/);
  });

  it("in a job that follows a passing failure here", async () => {
    let calls = 0;
    const own = (seed) => (calls++ === 0 ? JSON.parse("") : plain(seed));
    const verifier = new Verifier({ ...fields, run: (_, { seed }) => own(seed) });
    const check = verifier.check(
      { notable: [0], fair: [1, 2] },
      {
        reply: { worker: "Worker 0", steps: [0, 0, 0] },
        outcomes: [0, 1, 7],
        signal: new AbortController().signal,
        jobsAt: (seeds) => ({
          kind: "episodes",
          stage: 0,
          jobs: seeds.map((seed) => ({ controller, seed })),
        }),
        send: async () => ({ worker: "Worker 0", outcomes: [7], steps: [0] }),
      },
    );
    await expect(check).rejects.toThrow(/seed 2 gave 7 as its fitness there, but 0 here/);
  });

  it("on average, where the task has randomness of its own", async () => {
    await expect(createRun(noisy(0, 1), [noisy(1, 2)], fast)(2000)).rejects.toThrow(
      /the fitness was higher there than here in \d+ of \d+ jobs/,
    );
  });
});

describe("a worker is accepted", () => {
  const once = (seed, odd) => {
    let isSpent = false;
    return (each) => {
      if (each !== seed || isSpent) return plain(each);
      isSpent = true;
      return odd();
    };
  };

  it.each([
    ["whose task has randomness of its own", noisy(0, 1), noisy(0, 2)],
    ["that has a fluke", plain, once(77, () => -5)],
    ["when a fluke happens here", once(0, () => -5), plain],
    ["when the task fails here once", once(0, () => JSON.parse("")), plain],
    ["with another task, under verify: false", plain, flipped, { verify: false }],
  ])("%s", async (_, own, copy, options) => {
    await expect(createRun(own, [copy], { ...fast, ...options })(3000)).resolves.toBeUndefined();
  });

  it("after a replay that never ended", async () => {
    const stop = new AbortController();
    const run = createRun(
      once(0, () => new Promise(() => stop.abort())),
      [plain],
    );
    await run(10, stop.signal);
    await expect(run(10)).resolves.toBeUndefined();
  });
});

it("replays one job at a time", async () => {
  let [playing, most] = [0, 0];
  const own = async (seed) => {
    most = Math.max(most, ++playing);
    await new Promise(setImmediate);
    playing--;
    return plain(seed);
  };
  await createRun(own, [plain, plain, plain])(10);
  expect(most).toBe(1);
});

it("replays cost a long run on 8 threads under 3% of its time", async () => {
  let replays = 0;
  const score = (seed) => Math.tan(seed);
  const counted = (seed) => ++replays && score(seed);
  await createRun(counted, [score])(10_000);
  expect(replays).toBeLessThan(0.03 * (10_000 / 8));
});
