import { availableParallelism } from "node:os";
import { createController } from "@hybrid/core";
// The built package, since its threads run built files.
import { ThreadPool } from "@hybrid/workers";
import { expect, it, onTestFinished, vi } from "vitest";
import { packSlice } from "../slices/slice";
import { faulty, fields, SEEDS } from "../testing/with spaces/tasks.mjs";
import { describeSubject } from "../verify/describe-subject";

const module = new URL("../testing/with spaces/tasks.mjs", import.meta.url).href;
const controller = createController({ ...fields, hidden: [], seed: 1 });

function sliceOf(...seeds) {
  const jobs = seeds.map((seed) => ({ controller, seed }));
  return packSlice({ kind: "episodes", stage: 0, jobs }, describeSubject(faulty, 0));
}

function open(count) {
  const pool = new ThreadPool({ module, export: "faulty", count });
  onTestFinished(() => pool.close());
  return pool;
}

it("gives no thread to a sharer once another has seen the slice through", async () => {
  const [first, second] = await Promise.all(open(1).share(sliceOf(4, 5, 6), 2));
  expect(first.outcomes).toEqual([4, 5, 6]);
  expect(second).toEqual({ worker: "A worker thread", outcomes: [], runs: [], milliseconds: 0 });
});

it("gives a slice to a thread that is awake before one that sleeps", async () => {
  const pool = open(2);
  await Promise.all([pool.play(), pool.play()]);
  const threads = [...pool.threads.keys()];
  for (const awake of [0, 0, 1, 1]) {
    for (const [at, thread] of threads.entries())
      vi.spyOn(thread, "isAwake", "get").mockReturnValue(at === awake);
    const result = pool.play(sliceOf(1));
    expect(pool.threads.get(threads[awake])).toBeDefined();
    await result;
  }
});

it("leaves a core to the caller, and none to each of too many threads", async () => {
  const cores = availableParallelism();
  for (const [count, owners] of [
    [cores, cores - 1],
    [cores + 1, 0],
  ]) {
    const pool = open(count);
    await pool.play();
    expect([...pool.threads.keys()].filter((thread) => thread.hasOwnCore)).toHaveLength(owners);
  }
});

it("withdraws the slices of an aborted signal, in play or waiting, and no others", async () => {
  const pool = open(1);
  const stop = new AbortController();
  await pool.play(sliceOf(1), stop.signal);
  const withdrawn = [SEEDS.spins, 2].map((seed) => pool.play(sliceOf(seed), stop.signal));
  const other = pool.play(sliceOf(3), new AbortController().signal);
  stop.abort("enough");
  await Promise.all(withdrawn.map((result) => expect(result).rejects.toBe("enough")));
  expect((await other).outcomes).toEqual([3]);
});
