import { clamp } from "@hybrid/internal";
import type { Range } from "../slices/share";

/** A slice's jobs, and how many threads are to share them. */
export interface Deal {
  readonly start: number;
  readonly end: number;
  readonly sharers: number;
}

interface Wave {
  /** The threads that have no part of it yet. */
  threads: number;
  /** The jobs for each. */
  readonly size: number;
  /** Whether it is too short to halve. Only sharing can then make its threads end together. */
  readonly isShort: boolean;
}

/** Outcomes come back a slice at a time, so this is about the most that a stop loses on a thread. */
const LONGEST_SLICE_MS: number = 250;
/** A slice is halved only while it outlasts this many round trips, which holds their cost to 5%. */
const TRIPS_PER_SLICE: number = 20;
/** Threads that can share a slice do so once each has less than this left to do. */
const SHARED_MS: number = 8;
/** Each thread that shares a slice unpacks all of it. */
const MOST_SHARERS: number = 4;
/** The weight that earlier slices keep in the mean as each new one arrives. */
const MEMORY: number = 0.8;

/** The mean time of recent jobs. */
export class JobTimer {
  private milliseconds: number = 0;
  private jobs: number = 0;

  add(jobs: number, milliseconds: number): void {
    this.milliseconds = MEMORY * this.milliseconds + milliseconds;
    this.jobs = MEMORY * this.jobs + jobs;
  }

  /** Until a job has been timed, it is taken to be slow. */
  get mean(): number {
    return this.jobs > 0 ? this.milliseconds / this.jobs : LONGEST_SLICE_MS;
  }
}

/**
 * The jobs of a batch that are still to send, dealt by factoring (Hummel, Schonberg and Flynn,
 * 1992): each wave shares half of what is left among the threads, so that they all end together.
 */
export class Backlog {
  private readonly ranges: Range[] = [];
  private readonly roundTripMs: number;
  private wave: Wave = { threads: 0, size: 0, isShort: false };
  private jobs: number = 0;

  constructor(jobs: number, roundTripMs: number) {
    this.roundTripMs = roundTripMs;
    this.add(0, jobs);
  }

  get isEmpty(): boolean {
    return this.jobs === 0;
  }

  /** Adds jobs, to go out next. */
  add(start: number, end: number): void {
    if (start === end) return;
    this.ranges.push([start, end]);
    this.jobs += end - start;
  }

  /** The next slice, of a backlog that is not empty. */
  take(threads: number, jobMs: number, canShare: boolean = false): Deal {
    if (this.wave.threads === 0) this.wave = this.planWave(threads, jobMs, canShare);
    const { size, isShort } = this.wave;
    const sharers = isShort && canShare ? Math.min(this.wave.threads, MOST_SHARERS) : 1;
    this.wave.threads -= sharers;
    const [start, end] = this.ranges.pop() as Range;
    const cut = Math.min(start + sharers * size, end);
    this.jobs -= end - start;
    this.add(cut, end);
    return { start, end: cut, sharers: Math.min(sharers, cut - start) };
  }

  private planWave(threads: number, jobMs: number, canShare: boolean): Wave {
    const trips = (this.jobs * jobMs) / this.roundTripMs;
    const slices = clamp(Math.floor(trips), 1, threads);
    const shortMs = canShare ? SHARED_MS : 2 * TRIPS_PER_SLICE * this.roundTripMs;
    const isShort = this.jobs * jobMs < slices * shortMs;
    const share = Math.ceil(this.jobs / (threads > 1 && !isShort ? 2 * slices : slices));
    const size = clamp(Math.floor(LONGEST_SLICE_MS / jobMs), 1, share);
    return { threads: slices, size, isShort };
  }
}
