import { createController } from "@hybrid/core";
// The built package, since its threads run built files.
import { remoteEvaluator, ThreadPool } from "@hybrid/workers";
import { afterAll, describe, expect, it, vi } from "vitest";
import { batchIn } from "../testing/batch-in";
import { fields, SEEDS, SLOW_SEEDS } from "../testing/with spaces/tasks.mjs";

const module = new URL("../testing/with spaces/tasks.mjs", import.meta.url).href;
const controller = createController({ ...fields, hidden: [], seed: 1 });
/** The threads' task without its waits, so that replays are quick. */
const subject = { ...fields, run: (_, { seed }) => seed };
const count = (length) => Array.from({ length }, (_, index) => index);

describe("two threads that share a slice", () => {
  const pool = new ThreadPool({ module, export: "faulty", count: 2 });
  afterAll(() => pool.close());

  /** The outcomes of each reply. Jobs are said to take 0.01 ms, so that the batch is one slice. */
  async function repliesTo(seeds) {
    const replies = [];
    function replyOf(result) {
      replies.push(result.outcomes);
      return { ...result, worker: "A thread", milliseconds: 0.01 * result.outcomes.length };
    }
    const transport = {
      name: "test",
      roundTripMs: 0.1,
      threads: () => 2,
      send: (...request) => pool.play(...request).then(replyOf),
      share: (...request) => pool.share(...request).map((result) => result.then(replyOf)),
    };
    const evaluator = remoteEvaluator(transport, {});
    for (const batch of [count(4), seeds]) {
      replies.length = 0;
      const outcomes = [];
      const jobs = batch.map((seed) => ({ controller, seed }));
      const report = (job, outcome) => (outcomes[job] = outcome);
      await evaluator.run({ kind: "episodes", stage: 0, jobs }, { subject, report });
      expect(outcomes).toEqual(batch);
    }
    return replies;
  }

  it("leave to one the jobs that the other is too slow to reach, and are verified on their own", async () => {
    const replies = await repliesTo([SLOW_SEEDS, ...count(99)]);
    expect(replies.slice(0, 2)).toEqual([count(99).slice(24), [SLOW_SEEDS]]);
  });

  it("send again the jobs that neither reached in time", async () => {
    const seeds = count(100).map((job) => (job === 0 || job === 25 ? SLOW_SEEDS : job));
    const replies = await repliesTo(seeds);
    expect(replies.slice(0, 2)).toEqual([[SLOW_SEEDS], [SLOW_SEEDS]]);
  });

  it.each(["throws", "exits"])("name the job that %s", async (fault) => {
    const seeds = [...count(90), SEEDS[fault], ...count(9)];
    await expect(repliesTo(seeds)).rejects.toMatchObject({ seed: SEEDS[fault], job: 90 });
  });
});

it("does not wait for a sharer that took no job", async () => {
  const play = async (slice) => {
    const outcomes = batchIn(slice).jobs.map(({ seed }) => seed);
    return { worker: "A thread", outcomes, milliseconds: 0.01 * outcomes.length };
  };
  const share = vi.fn((slice) => [new Promise(() => {}), play(slice)]);
  const transport = { name: "test", roundTripMs: 0.1, threads: () => 2, send: play, share };
  const outcomes = [];
  const jobs = count(200).map((seed) => ({ controller, seed }));
  await remoteEvaluator(transport, { verify: false }).run(
    { kind: "episodes", stage: 0, jobs },
    { subject, report: (job, outcome) => (outcomes[job] = outcome) },
  );
  expect(share).toHaveBeenCalled();
  expect(outcomes).toEqual(count(200));
});
