/** Does a little work, from a few to some hundreds of milliseconds, and says how many units it did. */
export type Work = () => number | Promise<number>;

/**
 * For work that must time itself, such as another process's: the units, and the seconds they took.
 */
export type TimedWork = () => Promise<{ units: number; seconds: number }>;

/** One row of the table: the same work through our public call, and through the fastest peer's. */
export interface Job {
  /** Such as "act.raw, 11-13-5". */
  readonly work: string;
  readonly peer: string;
  /** What is counted, in the plural: "passes", "samples". */
  readonly units: string;
  /** Each sets its side up, untimed. */
  ours(): Work | Promise<Work>;
  /** Gives the reason as text if the peer cannot run here. */
  theirs(): Work | TimedWork | string | Promise<Work | TimedWork | string>;
}

/** A job's measured rates, in units a second. */
export interface Row extends Pick<Job, "work" | "peer" | "units"> {
  readonly ours: number;
  readonly theirs: number;
  readonly ratio: number;
}
