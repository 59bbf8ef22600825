import { afterEach, expect, it, vi } from "vitest";
import { awaitLetter } from "./await-letter";
import { HAS_LETTER } from "./thread-data";

afterEach(() => vi.restoreAllMocks());

/** Waits by a clock that gains 0.01 ms at each look. Returns the answer, and the time that it took. */
function wait({ letterAt = Infinity, finished = 2 }) {
  const status = new Int32Array(new SharedArrayBuffer(8));
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => {
    now += 0.01;
    if (now >= letterAt) status[HAS_LETTER] = 1;
    return now;
  });
  return [awaitLetter(status, { threads: 2, counts: Int32Array.of(0, finished) }), now];
}

it("takes a letter as it comes", () => {
  expect(wait({ letterAt: 0.5 })).toEqual([true, expect.closeTo(0.5, 1)]);
});

it("gives up after a few milliseconds, and lets go of its core meanwhile", () => {
  const sleep = vi.spyOn(Atomics, "wait");
  expect(wait({})).toEqual([false, expect.closeTo(4, 0)]);
  expect(sleep.mock.calls.length).toBeGreaterThan(20);
});

it("gives up soon if another sharer has not finished", () => {
  expect(wait({ letterAt: 0.5, finished: 1 })).toEqual([false, expect.closeTo(0.1, 1)]);
});
