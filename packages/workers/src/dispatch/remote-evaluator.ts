import { setMaxListeners } from "node:events";
import type { Batch, BatchContext, Evaluator, Subject } from "@hybrid/core";
import { finiteNumber } from "@hybrid/internal";
import * as v from "valibot";
import { isPoolThread } from "../pool/thread-data";
import { describeSubject } from "../verify/describe-subject";
import { JobSampler } from "../verify/job-sampler";
import { Verifier } from "../verify/verifier";
import { JobTimer } from "./backlog";
import { Dispatch, type Profile } from "./dispatch";
import type { Transport } from "./transport";

/** An evaluator that holds threads or connections. */
export interface ClosableEvaluator extends Evaluator {
  /** Lets go of them. A call that is still using the evaluator fails. */
  close(): Promise<void>;
}

/** The options of every evaluator that has workers. */
export interface RemoteOptions {
  /** The milliseconds that one episode or score may take before the run fails. Default: no limit. */
  timeLimit?: number;
  /**
   * Replay a sample of each worker's jobs in this thread, all through the run, and refuse a worker
   * whose outcomes differ. Default: true.
   */
  verify?: boolean;
}

/** The schemas of {@link RemoteOptions}, to spread into a call's own. */
export function remoteOptions(): {
  [Name in keyof Required<RemoteOptions>]: v.GenericSchema<RemoteOptions[Name]>;
} {
  return { timeLimit: v.optional(finiteNumber(1)), verify: v.optional(v.boolean()) };
}

function createStop(): AbortController {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  return stop;
}

/** An evaluator that sizes slices by how long their jobs take, and sends them over a transport. */
export function remoteEvaluator(
  transport: Transport,
  { timeLimit, verify = true }: RemoteOptions,
): ClosableEvaluator {
  const profiles = new WeakMap<Subject, Profile[]>();
  const running = new Set<Dispatch>();
  const spareStops: AbortController[] = [];
  let closing: Promise<void> | undefined;

  function profileOf(subject: Subject, stage: number): Profile {
    const stages = profiles.get(subject) ?? [];
    profiles.set(subject, stages);
    stages[stage] ??= {
      description: describeSubject(subject, stage),
      timeLimit,
      timer: new JobTimer(),
      verify: verify ? { sampler: new JobSampler(), verifier: new Verifier(subject) } : undefined,
    };
    return stages[stage];
  }

  function checkOpen(): void {
    if (closing) throw new Error(`${transport.name}: this evaluator has been closed.`);
  }

  async function run(batch: Batch, context: BatchContext): Promise<void> {
    const { subject, signal } = context;
    if (isPoolThread()) {
      throw new Error(
        `${transport.name}: the module that workers load starts a run itself. Move the task to a file of its own.`,
      );
    }
    checkOpen();
    if (signal?.aborted) return;
    const profile = profileOf(subject, batch.kind === "episodes" ? batch.stage : 0);
    const stop = spareStops.pop() ?? createStop();
    const dispatch = new Dispatch(transport, batch, context, profile, stop);
    const abort = (): void => dispatch.abort();
    signal?.addEventListener("abort", abort);
    running.add(dispatch);
    try {
      await dispatch.run();
      if (!signal?.aborted) checkOpen();
    } catch (error) {
      abort();
      throw error;
    } finally {
      // Its replays may have failed or been cut short, so the next call checks every worker afresh.
      if (stop.signal.aborted) profiles.delete(subject);
      else if (transport.share) spareStops.push(stop);
      running.delete(dispatch);
      signal?.removeEventListener("abort", abort);
    }
  }

  function close(): Promise<void> {
    for (const dispatch of running) dispatch.abort();
    closing ??= transport.close();
    return closing;
  }

  return { run, close };
}
