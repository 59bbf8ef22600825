// The global one is behind a getter, which costs as much as reading the clock.
import { performance } from "node:perf_hooks";
import type { Outcome, Step } from "@hybrid/core";
import type { Failure } from "../slices/failure";
import { packOutcomes } from "../slices/outcomes";
import type { Range } from "../slices/share";
import { type SliceResult, WORKER_THREAD } from "../slices/slice";
import { NO_JOB, PRESENT_JOB } from "./thread-data";

/** A slice that proves slower than its sender thought hands back what it has after this long. */
const DEADLINE_MS: number = 500;

/** Kept for the next slice, since a signal takes as long to make as a short episode to play. */
let deadline: AbortController = new AbortController();

/** What a thread has played of a slice so far. It keeps the thread's status up to date. */
export class SliceRecord {
  /** Aborts once the slice has run for too long. */
  readonly overdue: AbortSignal;
  /** The first job of the run in play. */
  start: number = 0;
  private runEnd: number = 0;
  private readonly runs: Range[] = [];
  private readonly outcomes: Outcome[] = [];
  private readonly steps: number[] = [];
  private readonly decisions: Step[][] = [];
  private readonly began: number = performance.now();
  private last: number = this.began;
  private slowest: SliceResult["slowest"];

  constructor(private readonly status: Int32Array) {
    if (deadline.signal.aborted) deadline = new AbortController();
    this.overdue = deadline.signal;
  }

  begin(run: Range): void {
    this.runs.push(run);
    this.start = run[0];
    this.runEnd = run[1];
    this.status[PRESENT_JOB] = this.start;
  }

  /** Takes the outcome of a job, by its place in the run. */
  readonly report = (job: number, outcome: Outcome, steps?: number, decisions?: Step[]): void => {
    const place = this.outcomes.push(outcome) - 1;
    if (steps !== undefined) this.steps.push(steps);
    if (decisions) this.decisions.push(decisions);
    const next = this.start + job + 1;
    this.status[PRESENT_JOB] = next < this.runEnd ? next : NO_JOB;
    const now = performance.now();
    if (now - this.last > (this.slowest?.milliseconds ?? 0))
      this.slowest = { job: place, milliseconds: now - this.last };
    if (now - this.began > DEADLINE_MS) deadline.abort();
    this.last = now;
  };

  end(failure?: Failure): SliceResult {
    this.status[PRESENT_JOB] = NO_JOB;
    const { runs, steps, decisions, slowest } = this;
    const outcomes = packOutcomes(this.outcomes);
    const milliseconds = this.last - this.began;
    return {
      worker: WORKER_THREAD,
      runs,
      outcomes,
      steps,
      decisions,
      milliseconds,
      slowest,
      failure,
    };
  }
}
