// Several threads play one slice, each taking its next jobs from a common counter. So they end
// together without a round trip, even if one wakes late or draws longer episodes.

/** The jobs from `start` up to, but not including, `end`. */
export type Range = readonly [start: number, end: number];

/** What the threads that play a slice know of each other. */
export interface Share {
  readonly threads: number;
  /** Shared memory, which starts at zero. */
  readonly counts: Int32Array;
}

const TAKEN_JOBS: number = 0;
const FINISHED_THREADS: number = 1;

/**
 * The next jobs for this thread, if any are left. The runs shorten: guided self-scheduling
 * (Polychronopoulos and Kuck, 1987). Neighbouring jobs share a policy, so single jobs would cost more.
 */
export function nextRun({ threads, counts }: Share, jobs: number): Range | undefined {
  const left = jobs - Atomics.load(counts, TAKEN_JOBS);
  if (left <= 0) return undefined;
  const size = threads === 1 ? left : Math.ceil(left / (2 * threads));
  const start = Atomics.add(counts, TAKEN_JOBS, size);
  return start < jobs ? [start, Math.min(start + size, jobs)] : undefined;
}

/** Notes that this thread is done with a slice. */
export function finishShare({ counts }: Share): void {
  Atomics.add(counts, FINISHED_THREADS, 1);
}

/** Whether any thread is not done with it. */
export function isInPlay({ threads, counts }: Share): boolean {
  return Atomics.load(counts, FINISHED_THREADS) < threads;
}
