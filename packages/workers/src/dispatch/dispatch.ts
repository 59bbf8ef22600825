import type { Batch, BatchContext } from "@hybrid/core";
import { errorOf } from "../slices/failure";
import { unpackOutcomes } from "../slices/outcomes";
import { createShare, type Range, takenOf } from "../slices/share";
import { packSlice, partOf } from "../slices/slice";
import type { JobSampler } from "../verify/job-sampler";
import type { Verifier } from "../verify/verifier";
import { Backlog, type Deal, type JobTimer } from "./backlog";
import type { Reply, Transport } from "./transport";

/** What is known of one subject, or one task of a list. */
export interface Profile {
  readonly description: string;
  readonly timeLimit: number | undefined;
  readonly timer: JobTimer;
  readonly verify: { sampler: JobSampler; verifier: Verifier } | undefined;
}

/** One slice in play and one packed and waiting, so that a worker that ends soon has another. */
const SLICES_PER_THREAD: number = 2;
/** How soon a thread that opens during slow jobs gets work. */
const REFILL_MS: number = 500;

function indicesOf(runs: readonly Range[], offset: number): number[] {
  const indices: number[] = [];
  for (const [start, end] of runs)
    for (let job = start; job < end; job++) indices.push(offset + job);
  return indices;
}

/** Sends a batch out in slices until each job is reported, one fails, or `stop` aborts. */
export function dispatch(
  transport: Transport,
  batch: Batch,
  { report, call = batch }: BatchContext,
  { description, timeLimit, timer, verify }: Profile,
  stop: AbortSignal,
): Promise<void> {
  const backlog = new Backlog(batch.jobs.length, transport.roundTripMs);

  const send = (part: Batch): Promise<Reply> =>
    transport.send(packSlice(part, description, timeLimit), stop);

  /** Reports what a worker played of the slice from `start` to `end`, once its sample is verified. */
  async function receive(reply: Reply, start: number, end: number): Promise<void> {
    const { worker, steps, milliseconds, failure, runs = [[0, end - start]] } = reply;
    const taken = indicesOf(runs, start);
    const outcomes = unpackOutcomes(reply.outcomes);
    const elapsedMs = (milliseconds + transport.roundTripMs) / transport.threads();
    const sample = verify?.sampler.choose(reply, outcomes, call, elapsedMs);
    if (sample?.fair.length || sample?.notable.length) {
      const part = { ...batch, jobs: taken.map((job) => batch.jobs[job]) } as Batch;
      await verify?.verifier.check(sample, { batch: part, reply, outcomes, signal: stop, send });
    }
    stop.throwIfAborted();
    for (let at = 0; at < outcomes.length; at++)
      report(taken[at], outcomes[at], steps?.[at], reply.decisions?.[at]);
    if (failure) throw errorOf(failure, batch, start, worker);
    timer.add(outcomes.length, milliseconds);
    // Only its last run can be unfinished.
    if (outcomes.length < taken.length)
      backlog.add([taken[outcomes.length], taken[taken.length - 1] + 1]);
  }

  async function play([start, end, sharers]: Deal): Promise<void> {
    const part = partOf(batch, start, end);
    if (sharers === 1) return receive(await send(part), start, end);
    const share = createShare(sharers);
    const slice = { ...packSlice(part, description, timeLimit), share };
    const join = async (): Promise<void> => receive(await transport.send(slice, stop), start, end);
    await Promise.all(Array.from({ length: sharers }, join));
    backlog.add([start + takenOf(share, end - start), end]);
  }

  let refill: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    let sent = 0;
    const fill = (): void => {
      const threads = transport.threads();
      for (; sent < SLICES_PER_THREAD * threads && !backlog.isEmpty && !stop.aborted; sent++) {
        play(backlog.take(threads, timer.mean, transport.mostSharers)).then(onPlayed, reject);
      }
      if (sent === 0) resolve();
    };
    const onPlayed = (): void => {
      sent--;
      fill();
    };
    stop.addEventListener("abort", () => resolve());
    refill = setInterval(fill, REFILL_MS);
    fill();
  }).finally(() => clearInterval(refill));
}
