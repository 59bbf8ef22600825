// What runs inside a worker thread.
import { workerData } from "node:worker_threads";
import type { Evaluator, JobError, Subject } from "@hybrid/core";
import { inProcess } from "@hybrid/core";
import { type Failure, failureOf } from "../slices/failure";
import { nextRun } from "../slices/share";
import { partOf, type SliceResult, unplayedSlice } from "../slices/slice";
import { subjectDifference } from "../verify/describe-subject";
import type { Assignment } from "./mailbox";
import { SliceRecord } from "./slice-record";
import { loadSubject, nameOf } from "./source";
import type { ThreadData } from "./thread-data";

let loaded: { subject: Subject; evaluator: Evaluator } | undefined;
let lastAccepted: string | undefined;

/** Has a thread play its share of a slice. With none, it only loads its source. */
export async function playSlice(posted?: Assignment): Promise<SliceResult> {
  const { hybridSource: source, status } = workerData as ThreadData;
  let record: SliceRecord | undefined;
  try {
    loaded ??= { subject: await loadSubject(source), evaluator: inProcess() };
    if (!posted) return unplayedSlice();
    const { subject, evaluator } = loaded;
    const { subject: wanted, batch, share } = posted;
    const difference = wanted !== lastAccepted && subjectDifference(wanted, subject);
    if (difference) {
      return unplayedSlice({ message: `${nameOf(source)} is another task: ${difference}` });
    }
    lastAccepted = wanted;
    record = new SliceRecord(status);
    const context = { subject, signal: record.overdue, report: record.report };
    while (!context.signal.aborted) {
      const run = nextRun(share, batch.jobs.length);
      if (!run) break;
      record.begin(run);
      await evaluator.run(partOf(batch, run[0], run[1]), context);
    }
    return record.end();
  } catch (error) {
    if (!record) return unplayedSlice(failureOf(error));
    const { job, cause } = error as Partial<JobError>;
    const failure: Failure =
      job === undefined ? failureOf(error) : failureOf(cause, record.start + job);
    return record.end(failure);
  }
}
