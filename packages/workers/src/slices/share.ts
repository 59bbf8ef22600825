// Several threads play one slice, each taking its next jobs from a common counter. So they end
// together without a round trip, even if one wakes late or draws longer episodes.

/** The jobs from `start` up to, but not including, `end`. */
export type Range = readonly [start: number, end: number];

/** What the threads that share a slice know of each other. */
export interface Share {
  readonly threads: number;
  /** Shared memory: the first job that is not taken. */
  readonly next: Int32Array;
}

export function createShare(threads: number): Share {
  return { threads, next: new Int32Array(new SharedArrayBuffer(4)) };
}

/** How many of a slice's jobs have been taken. */
export function takenOf({ next }: Share, jobs: number): number {
  return Math.min(Atomics.load(next, 0), jobs);
}

/**
 * The jobs that fall to this thread, in runs that shorten: guided self-scheduling (Polychronopoulos
 * and Kuck, 1987). Neighbouring jobs share a policy, so single jobs would cost more.
 */
export function* runsOf(share: Share | undefined, jobs: number): Generator<Range> {
  if (!share) return yield [0, jobs];
  for (;;) {
    const size = Math.ceil((jobs - takenOf(share, jobs)) / (2 * share.threads));
    const start = Atomics.add(share.next, 0, size);
    if (start >= jobs) return;
    yield [start, Math.min(start + size, jobs)];
  }
}
