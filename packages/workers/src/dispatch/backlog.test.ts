import fc from "fast-check";
import { expect, it } from "vitest";
import { Backlog, JobTimer } from "./backlog";

function sizes(jobs, threads, jobMs, roundTripMs) {
  const backlog = new Backlog(jobs, roundTripMs);
  const all = [];
  while (!backlog.isEmpty) {
    const { start, end } = backlog.take(threads, jobMs);
    all.push(end - start);
  }
  return all;
}

it("deals each job once, whatever the timings and whatever comes back unplayed", () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(0, 1e-3, 1, 1e4), fc.nat());
  const deal = (jobs, steps) => {
    const backlog = new Backlog(jobs, 0.1);
    const played = new Array(jobs).fill(0);
    for (let turn = 0; !backlog.isEmpty; turn++) {
      const [threads, jobMs, cut] = steps[turn] ?? [2, 1, -1];
      const { start, end } = backlog.take(threads, jobMs);
      const reached = cut < 0 ? end : start + (cut % (end - start + 1));
      for (let job = start; job < reached; job++) played[job]++;
      backlog.add(reached, end);
    }
    expect(played).toEqual(new Array(jobs).fill(1));
  };
  fc.assert(fc.property(fc.nat(300), fc.array(step), deal), { seed: 1 });
});

it("halves slices towards the end, but not below what a round trip is worth", () => {
  expect(sizes(32, 2, 5, 0.1)).toEqual([8, 8, 4, 4, 2, 2, 1, 1, 1, 1]);
  expect(sizes(32, 2, 5, 1.5)).toEqual([8, 8, 8, 8]);
  expect(sizes(8, 4, 0.01, 0.1)).toEqual([8]);
});

it("has up to four threads share a short batch, if they can", () => {
  const deal = (threads, canShare) => new Backlog(600, 0.05).take(threads, 0.01, canShare);
  expect(deal(2, true)).toEqual({ start: 0, end: 600, sharers: 2 });
  expect(deal(6, true)).toEqual({ start: 0, end: 400, sharers: 4 });
  expect(deal(2, false)).toEqual({ start: 0, end: 150, sharers: 1 });
});

it("sends slow jobs, and jobs not yet timed, one by one", () => {
  expect(sizes(5, 1, 400, 0.1)).toEqual([1, 1, 1, 1, 1]);
  expect(sizes(3, 1, new JobTimer().mean, 0.1)).toEqual([1, 1, 1]);
});
