import { createController, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { packSlice } from "../slices/slice";
import { batchIn } from "../testing/batch-in";
import { Inbox, Outbox } from "./mailbox";
import { writeVectors } from "./slice-memory";

const fields = { sensors: { x: real(0, 1) }, actions: { y: real(0, 1) } };
const [first, second] = [1, 2].map((seed) => createController({ ...fields, hidden: [], seed }));
const sliceOf = (...controllers) => {
  const freeWeights = (at) => Float64Array.of(at, controllers.length);
  const jobs = controllers.map((controller, seed) => ({
    controller,
    seed,
    freeWeights: freeWeights(seed),
  }));
  return packSlice({ kind: "episodes", stage: 0, jobs }, "a task");
};

/** Sends slices down one line, checks that each arrives whole, and returns their letters. */
function lettersOf(slices) {
  const [outbox, inbox] = [new Outbox(), new Inbox()];
  let memory = new Float64Array(0);
  return slices.map((slice) => {
    memory = writeVectors(slice.vectors, memory);
    const letter = structuredClone(outbox.write({ slice, memory, threads: 2 }));
    const posted = inbox.read(letter);
    expect(posted.batch).toEqual(batchIn(slice));
    expect(posted.subject).toBe(slice.subject);
    expect(posted.share).toEqual({ threads: 2, counts: Int32Array.of(0, 0) });
    posted.share.counts.fill(7);
    return letter;
  });
}

it("sends no text twice, and new memory only to grow", () => {
  const calls = packSlice({ kind: "calls", jobs: [[1]] }, "a function");
  const many = sliceOf(first, first, second, first, second);
  const letters = lettersOf([sliceOf(second), sliceOf(first), calls, many]);
  expect(letters[3].controllers).toEqual([1, 0]);
  expect(letters.map(({ subject }) => subject !== undefined)).toEqual([true, false, true, true]);
  expect(letters.map(({ memory }) => memory !== undefined)).toEqual([true, false, false, true]);
});

it("starts afresh once the thread holds too many texts, but not for one that is in use", () => {
  const long = { ...first, source: "#".repeat(2_000_000) };
  const letters = lettersOf([first, long, long, second, first].map((each) => sliceOf(each)));
  expect(letters.map(({ kept }) => kept)).toEqual([0, 1, 2, 0, 1]);
});

it("unpacks each controller once, however large those of one slice are together", () => {
  const large = [1, 2, 3].map((at) => ({ ...first, source: `${at}`.repeat(600_000) }));
  const [outbox, inbox, slice] = [new Outbox(), new Inbox(), sliceOf(...large)];
  const posting = { slice, memory: writeVectors(slice.vectors), threads: 1 };
  const [before, after] = [0, 1].map(() => inbox.read(outbox.write(posting)).batch.jobs);
  for (const at of large.keys()) expect(after[at].controller).toBe(before[at].controller);
});
