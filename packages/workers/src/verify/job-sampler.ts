import type { Outcome } from "@hybrid/core";
import { fitnessOf } from "@hybrid/core/kit";
import { indexOfHighest } from "@hybrid/internal";
import type { SliceResult } from "../slices/slice";

/** Jobs to replay, by their place in a reply. */
export interface Sample {
  /** Those chosen whatever their outcome, which are a fair sample. */
  readonly fair: number[];
  /** Those chosen for their outcome or their time. */
  readonly notable: number[];
}

/** The fair sample may take this share of a run's time, and this much more for each worker. */
const TIME = { share: 0.01, extraMs: 25 } as const;
/** It never holds more than this share of the jobs. */
const LARGEST_SHARE: number = 0.25;
/** What a replay costs even if its job takes no time. */
const OVERHEAD_MS: number = 0.01;
/** Quick jobs are replayed several at a time: one alone, from a cold cache, costs twice as much. */
const LEAST_SPENT_MS: number = 0.4;
/** The best job of a reply is replayed once a call has had this many jobs, and at each doubling. */
const FIRST_MILESTONE: number = 32;

/**
 * Chooses the jobs to replay, all through a run: a copy of a task may differ only where good
 * controllers go. Each notable job at least doubles a count, a range or a time, so they are few.
 */
export class JobSampler {
  /** What each worker's fair sample may still spend. */
  private readonly credits: Map<string, { milliseconds: number; jobs: number }> = new Map();
  private readonly calls: WeakMap<object, { jobs: number; milestone: number }> = new WeakMap();
  /** The range of each metric's outliers so far. */
  private readonly ranges: Map<string, { low: number; high: number }> = new Map();
  private slowestMs: number = 0;
  private offset: number = 0;

  /** `elapsedMs` is the reply's part of the run's time, which all the threads share. */
  choose(
    reply: SliceResult,
    outcomes: readonly Outcome[],
    call: object,
    elapsedMs: number,
  ): Sample {
    if (outcomes.length === 0) return { fair: [], notable: [] };
    const isFirst = !this.credits.has(reply.worker) || !this.calls.has(call);
    const fair = this.spread(outcomes.length, this.afford(reply, outcomes.length, elapsedMs));
    if (isFirst && fair.length === 0) fair.push(0);
    const notable = this.outliers(outcomes);
    if (this.passesMilestone(call, outcomes.length))
      notable.push(Math.max(0, indexOfHighest(outcomes.map(fitnessOf))));
    if (reply.slowest && reply.slowest.milliseconds > 2 * this.slowestMs) {
      this.slowestMs = reply.slowest.milliseconds;
      notable.push(reply.slowest.job);
    }
    if (notable.length === 0) return { fair, notable };
    return { fair, notable: [...new Set(notable)].filter((job) => !fair.includes(job)) };
  }

  private afford({ worker, milliseconds }: SliceResult, jobs: number, elapsedMs: number): number {
    const credit = this.credits.get(worker) ?? { milliseconds: TIME.extraMs, jobs: 0 };
    this.credits.set(worker, credit);
    const cost = milliseconds / jobs + OVERHEAD_MS;
    credit.milliseconds += TIME.share * elapsedMs;
    credit.jobs = (credit.jobs % 1) + LARGEST_SHARE * jobs;
    if (credit.milliseconds < LEAST_SPENT_MS) return 0;
    const count = Math.floor(Math.min(credit.milliseconds / cost, credit.jobs));
    credit.milliseconds -= count * cost;
    return count;
  }

  /** Steps of the golden ratio cover a slice evenly, and fall in with no pattern of seeds. */
  private spread(jobs: number, count: number): number[] {
    const chosen: number[] = [];
    for (let part = 0; part < count; part++) {
      this.offset = (this.offset + 0.618_033_988_75) % 1;
      chosen.push(Math.floor(((part + this.offset) * jobs) / count));
    }
    return chosen;
  }

  private passesMilestone(call: object, jobs: number): boolean {
    const count = this.calls.get(call) ?? { jobs: 0, milestone: FIRST_MILESTONE };
    this.calls.set(call, count);
    count.jobs += jobs;
    if (count.jobs < count.milestone) return false;
    count.milestone = 2 * count.jobs;
    return true;
  }

  private outliers(outcomes: readonly Outcome[]): number[] {
    const jobs: number[] = [];
    for (let job = 0; job < outcomes.length; job++) {
      const outcome = outcomes[job] as number | Record<string, number>;
      if (typeof outcome === "number") {
        if (this.widens("fitness", outcome)) jobs.push(job);
      } else for (const name in outcome) if (this.widens(name, outcome[name])) jobs.push(job);
    }
    return jobs;
  }

  /** Whether a value is outside its metric's range by more than the range's width. It then joins it. */
  private widens(name: string, value: number): boolean {
    // An infinity counts once, and leaves the range of the finite values alone.
    const key = Number.isFinite(value) ? name : `${name} ${value}`;
    const range = this.ranges.get(key);
    if (range && !(value < 2 * range.low - range.high || value > 2 * range.high - range.low)) {
      return false;
    }
    const { low = value, high = value } = range ?? {};
    this.ranges.set(key, { low: Math.min(low, value), high: Math.max(high, value) });
    return true;
  }
}
