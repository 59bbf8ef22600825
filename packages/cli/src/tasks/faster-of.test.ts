import { expect, test } from "vitest";
import { fasterOf } from "./faster-of";

/** Plays batches on a clock of its own, and counts the jobs that each place was given. */
async function play({
  here,
  there,
  batches = 300,
  size = 20,
  outcome = (seed) => seed,
  failAt = Infinity,
}) {
  const [counts, notes, outcomes] = [{ here: 0, there: 0 }, [], []];
  let time = 0;
  const place = (name, milliseconds) => ({
    async run({ jobs }, { report, signal }) {
      for (const [at, { seed }] of jobs.entries()) {
        if (signal?.aborted) return;
        if (name === "there" && counts.there === failAt) throw new Error("It cannot load.");
        time += milliseconds;
        counts[name]++;
        report(at, outcome(seed), 10);
      }
    },
  });
  const evaluator = fasterOf(
    place("here", here),
    async () => place("there", there),
    (note) => notes.push(note),
    () => time,
  );
  for (let batch = 0; batch < batches; batch++) {
    const jobs = Array.from({ length: size }, (_, at) => ({ seed: batch * size + at }));
    await evaluator.run(
      { kind: "episodes", jobs },
      { report: (job, value) => outcomes.push([batch * size + job, value]) },
    );
  }
  return {
    ...counts,
    notes,
    outcomes,
    expected: Array.from({ length: batches * size }, (_, at) => [at, at]),
  };
}

test.each([
  ["threads, where they are faster", { here: 10, there: 3 }, 0.9, 1],
  [
    "threads, from the middle of one long batch",
    { here: 10, there: 3, batches: 1, size: 2000 },
    0.9,
    1,
  ],
  ["this thread, where threads are slower", { here: 10, there: 20 }, 0.001, 0.1],
  [
    "this thread, where batches are too quick",
    { here: 0.4, there: 0.1, batches: 3000, size: 2 },
    0,
    0,
  ],
])("most jobs go to %s, and each is reported once", async (_, setting, least, most) => {
  const { here, there, outcomes, expected } = await play(setting);
  expect(there / (here + there)).toBeGreaterThanOrEqual(least);
  expect(there / (here + there)).toBeLessThanOrEqual(most);
  expect(outcomes).toEqual(expected);
});

test("if threads fail, the rest is played here", async () => {
  const { notes, outcomes, expected } = await play({ here: 10, there: 3, failAt: 25 });
  expect(outcomes).toEqual(expected);
  expect(notes).toEqual(["Playing on one thread. On threads: It cannot load."]);
});

test("a task that does not repeat itself stays here, since threads would change its results", async () => {
  let calls = 0;
  const { there, notes } = await play({ here: 10, there: 3, outcome: () => calls++ });
  expect(there).toBe(0);
  expect(notes).toEqual([expect.stringContaining("does not repeat itself")]);
});
