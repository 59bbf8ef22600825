// What runs inside a worker thread.
import { type MessagePort, workerData } from "node:worker_threads";
import type { Evaluator, JobError, Outcome, Step, Subject } from "@hybrid/core";
import { inProcess } from "@hybrid/core";
import { type Failure, failureOf } from "../slices/failure";
import { packOutcomes } from "../slices/outcomes";
import { type Range, runsOf } from "../slices/share";
import { partOf, type Slice, type SliceResult, unpackSlice, unplayedSlice } from "../slices/slice";
import { subjectDifference } from "../verify/describe-subject";
import { loadSubject, nameOf, type Source } from "./source";

/** What a thread is started with. */
export interface ThreadData {
  readonly hybridSource: Source;
  /** Where slices arrive, and their results go. */
  readonly port: MessagePort;
  /** Shared memory, where the thread keeps the index of the job it is on, or else `NO_JOB`. */
  readonly progress: Int32Array;
}

export const NO_JOB: number = -1;

/** A slice that proves slower than its sender thought hands back what it has after this long. */
const DEADLINE_MS: number = 500;

let loaded: Promise<{ subject: Subject; evaluator: Evaluator }> | undefined;
let lastAccepted: string | undefined;
/** Kept for the next slice, since a signal takes as long to make as a short episode to play. */
let overdue: AbortController = new AbortController();

async function play(
  slice: Slice,
  progress: Int32Array,
  { subject, evaluator }: { subject: Subject; evaluator: Evaluator },
): Promise<SliceResult> {
  const batch = unpackSlice(slice);
  const outcomes: Outcome[] = [];
  if (overdue.signal.aborted) overdue = new AbortController();
  const began = performance.now();
  const steps: number[] = [];
  const decisions: Step[][] = [];
  let slowest: SliceResult["slowest"];
  const runs: Range[] = [];
  let [last, start, end] = [began, 0, 0];
  const report = (job: number, outcome: Outcome, stepCount?: number, sample?: Step[]): void => {
    const place = outcomes.push(outcome) - 1;
    if (stepCount !== undefined) steps.push(stepCount);
    if (sample) decisions.push(sample);
    progress[0] = start + job + 1 < end ? start + job + 1 : NO_JOB;
    const now = performance.now();
    if (now - last > (slowest?.milliseconds ?? 0))
      slowest = { job: place, milliseconds: now - last };
    if (now - began > DEADLINE_MS) overdue.abort();
    last = now;
  };
  let failure: Failure | undefined;
  const context = { subject, signal: overdue.signal, report };
  try {
    for ([start, end] of runsOf(slice.share, batch.jobs.length)) {
      runs.push([start, end]);
      progress[0] = start;
      await evaluator.run(partOf(batch, start, end), context);
      if (context.signal.aborted) break;
    }
  } catch (error) {
    const { job, cause } = error as Partial<JobError>;
    failure = job === undefined ? failureOf(error) : failureOf(cause, start + job);
  }
  progress[0] = NO_JOB;
  return {
    runs: slice.share && runs,
    outcomes: packOutcomes(outcomes),
    steps,
    decisions,
    milliseconds: last - began,
    slowest,
    failure,
  };
}

/** What a thread does with a slice. With none, it only loads its source. */
export async function playSlice(slice: Slice | undefined): Promise<SliceResult> {
  const { hybridSource: source, progress } = workerData as ThreadData;
  try {
    loaded ??= loadSubject(source).then((subject) => ({ subject, evaluator: inProcess() }));
    const own = await loaded;
    if (!slice) return unplayedSlice();
    const difference =
      slice.subject !== lastAccepted && subjectDifference(slice.subject, own.subject);
    if (difference) {
      return unplayedSlice({ message: `${nameOf(source)} is another task: ${difference}` });
    }
    lastAccepted = slice.subject;
    return await play(slice, progress, own);
  } catch (error) {
    return unplayedSlice(failureOf(error));
  }
}

/** Whether this thread is one of a `ThreadPool`. */
export function isPoolThread(): boolean {
  return (workerData as Partial<ThreadData> | null | undefined)?.hybridSource !== undefined;
}
