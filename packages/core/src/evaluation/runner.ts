import { isRecord, Pacer, wholeNumber, withMethods } from "@hybrid/internal";
import * as v from "valibot";
import { withFreeWeights } from "../controller/controller";
import { checkOutcome } from "../task/outcome";
import type { Batch, BatchContext, EpisodeBatch, Evaluator, Subject } from "./evaluator";
import { inProcess } from "./in-process";
import { withMatches } from "./match";

/** The options of every call that runs many episodes or scores many candidates. */
export interface RunnerOptions {
  /** Where the work runs. The result is the same on any. Default: this thread. */
  evaluator?: Evaluator;
  /** How many async episodes or scores may run at once in this thread. Default: 1. */
  concurrency?: number;
  /** Ends the call promptly. */
  signal?: AbortSignal;
}

type Optional<T> = v.GenericSchema<T | undefined>;

/** The schemas of {@link RunnerOptions}, to spread into a call's own. */
export function runnerOptions(): {
  [Name in keyof RunnerOptions]-?: Optional<RunnerOptions[Name]>;
} {
  return {
    evaluator: v.optional(withMethods<Evaluator>("an evaluator, such as threads()", "run")),
    concurrency: v.optional(wholeNumber(1)),
    signal: v.optional(withMethods<AbortSignal>("an AbortSignal", "addEventListener")),
  };
}

/** Runs a batch, and reports each job once. Resolves to false if an abort left some unreported. */
export type Runner = (batch: Batch, report: BatchContext["report"]) => Promise<boolean>;

/** Settles with the work, or at an abort: a job that is waiting on something must not delay a stop. */
function untilAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    // A turn of the event loop lets a job that has just ended be counted.
    const stop = (): unknown => setTimeout(resolve);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** Adds the controller that was playing, and any match, to an episode's error, out of sight of `console.log`. */
function withController(error: unknown, batch: Batch): unknown {
  const job =
    batch.kind === "episodes" && isRecord(error) ? batch.jobs[error.job as number] : undefined;
  if (!job) return error;
  const value = job.freeWeights ? withFreeWeights(job.controller, job.freeWeights) : job.controller;
  if (job.match) Object.defineProperty(error, "match", { value: job.match, configurable: true });
  return Object.defineProperty(error, "controller", { value, configurable: true });
}

function canTravel(batch: Batch): boolean {
  if (batch.kind === "calls") return true;
  return !batch.record && batch.jobs.every(({ controller }) => typeof controller !== "function");
}

/** An evaluator may pass on no decisions. Those of a sample are then found here, for the same result. */
function withSamples(evaluator: Evaluator, local: Evaluator, planned: EpisodeBatch): Evaluator {
  return {
    async run(batch, context) {
      const bare: Parameters<BatchContext["report"]>[] = [];
      await evaluator.run(batch, {
        ...context,
        report: (...result) => (result[3] ? context.report(...result) : bare.push(result)),
      });
      if (bare.length === 0) return;
      // Forgiving, since the simulator may exist only where the evaluator runs it.
      await local.run(
        { ...planned, forgiving: true, jobs: bare.map(([job]) => planned.jobs[job]) },
        {
          ...context,
          report: (at, _, __, decisions) =>
            context.report(bare[at][0], bare[at][1], bare[at][2], decisions),
        },
      );
    },
  };
}

/** The one way that the library's calls use an evaluator, so that each may trust what it reports. */
export function createRunner(call: string, subject: Subject, options: RunnerOptions): Runner {
  const { concurrency, signal } = options;
  if (options.evaluator && concurrency !== undefined) {
    throw new TypeError(
      `${call}: "concurrency" is for work in this thread. With an evaluator, set its own.`,
    );
  }
  const local = inProcess({ concurrency });
  const identity = { name: call };
  const pacer = new Pacer();

  return async (batch, onOutcome) => {
    if (pacer.due()) await pacer.pause();
    let missing = batch.jobs.length;
    if (missing === 0 || signal?.aborted) return missing === 0;
    const reported: boolean[] = new Array(missing).fill(false);
    let open = true;
    let evaluator = options.evaluator && canTravel(batch) ? options.evaluator : local;
    if (evaluator !== local && batch.kind === "episodes" && batch.sample)
      evaluator = withSamples(evaluator, local, batch);
    const report: BatchContext["report"] = (job, outcome, steps, decisions) => {
      if (!open || reported[job] !== false) return;
      onOutcome(job, evaluator === local ? outcome : checkOutcome(outcome), steps, decisions);
      reported[job] = true;
      missing--;
    };
    try {
      const sent = evaluator === local ? batch : withMatches(batch, subject);
      const work = evaluator.run(sent, { subject, call: identity, signal, report });
      await (signal ? untilAborted(Promise.resolve(work), signal) : work);
    } catch (error) {
      throw withController(error, batch);
    } finally {
      open = false;
    }
    if (missing > 0 && !signal?.aborted) {
      throw new Error(
        `${call}: the evaluator ended without reporting job ${reported.indexOf(false)}.`,
      );
    }
    return missing === 0;
  };
}
