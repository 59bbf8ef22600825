import { Pacer, parseOptions, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { checkOutcome, isPromiseLike, type Outcome } from "../task/outcome";
import type { Batch, BatchContext, Evaluator } from "./evaluator";
import { jobError, jobStarter } from "./jobs";
import type { Watch } from "./watch-policy";

/** Options of {@link inProcess}. */
export interface InProcessOptions {
  /** How many async jobs may run at once. Default: 1, which is safe for a simulator with shared state. */
  concurrency?: number;
}

/** What an episode of a batch is watched with. */
export function watchFor(batch: Batch): Watch | undefined {
  if (batch.kind === "calls") return undefined;
  return {
    steps: 0,
    agents: 0,
    maxSteps: batch.maxSteps ?? Infinity,
    decisions: batch.record || batch.sample ? [] : undefined,
    sample: batch.sample,
  };
}

function isCutOff(watch: Watch | undefined): boolean {
  return watch !== undefined && watch.steps > watch.maxSteps;
}

/** The default evaluator, which runs jobs in this thread. */
export function inProcess(options?: InProcessOptions): Evaluator {
  const { concurrency } = parseOptions(
    "inProcess",
    { concurrency: v.optional(wholeNumber(1), 1) },
    options,
  );
  const pacer = new Pacer();

  async function run(batch: Batch, { subject, signal, report }: BatchContext): Promise<void> {
    const start = jobStarter(batch, subject);
    const count = batch.jobs.length;
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < count && !signal?.aborted) {
        const job = next++;
        const watch = watchFor(batch);
        let outcome: Outcome = -Infinity;
        try {
          const result = start(job, watch);
          outcome = checkOutcome(isPromiseLike(result) ? await result : result);
        } catch (cause) {
          if (!isCutOff(watch) && !(batch.kind === "episodes" && batch.forgiving)) {
            next = count;
            throw jobError(batch, job, cause);
          }
        }
        report(job, isCutOff(watch) ? -Infinity : outcome, watch?.steps, watch?.decisions);
        if (pacer.due()) await pacer.pause();
      }
    };
    await (concurrency === 1
      ? lane()
      : Promise.all(Array.from({ length: Math.min(concurrency, count) }, lane)));
  }

  return { run };
}
