import type { Batch, BatchContext, Outcome } from "@hybrid/core";
import { errorOf } from "../slices/failure";
import { unpackOutcomes } from "../slices/outcomes";
import type { Range } from "../slices/share";
import { packSlice, partOf, type Slice } from "../slices/slice";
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

/** A slice that is out: its jobs, the replies that are still to come, and how far they have got. */
interface Sent {
  readonly start: number;
  readonly end: number;
  replies: number;
  reached: number;
}

/** One slice in play and one packed and waiting, so that a worker that ends soon has another. */
const SLICES_PER_THREAD: number = 2;

function indicesOf(runs: readonly Range[], offset: number): number[] {
  const indices: number[] = [];
  for (let run = 0; run < runs.length; run++)
    for (let job = runs[run][0]; job < runs[run][1]; job++) indices.push(offset + job);
  return indices;
}

function reportAll(
  { report }: BatchContext,
  jobs: readonly number[],
  outcomes: readonly Outcome[],
  { steps, decisions }: Reply,
): void {
  for (let at = 0; at < outcomes.length; at++)
    report(jobs[at], outcomes[at], steps?.[at], decisions?.[at]);
}

/** Sends one batch out in slices, until each job is reported, one fails, or it is aborted. */
export class Dispatch {
  private readonly backlog: Backlog;
  private slicesOut: number = 0;
  private resolve: () => void = () => {};
  private reject: (error: unknown) => void = () => {};

  constructor(
    private readonly transport: Transport,
    private readonly batch: Batch,
    private readonly context: BatchContext,
    private readonly profile: Profile,
    private readonly stop: AbortController,
  ) {
    this.backlog = new Backlog(batch.jobs.length, transport.roundTripMs);
  }

  run(): Promise<void> {
    const done = new Promise<void>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
      this.fill();
    });
    const { refillMs } = this.transport;
    if (refillMs === undefined) return done;
    const refill = setInterval(() => this.fill(), refillMs);
    return done.finally(() => clearInterval(refill));
  }

  /** Withdraws the slices that are out. `run` resolves without waiting for them. */
  abort(): void {
    this.resolve();
    this.stop.abort();
  }

  private fill(): void {
    const { transport, backlog, profile } = this;
    if (this.stop.signal.aborted) return;
    const threads = transport.threads();
    while (this.slicesOut < SLICES_PER_THREAD * threads && !backlog.isEmpty)
      this.send(backlog.take(threads, profile.timer.mean, transport.share !== undefined));
    if (this.slicesOut === 0) this.resolve();
  }

  private pack(part: Batch): Slice {
    return packSlice(part, this.profile.description, this.profile.timeLimit);
  }

  private send({ start, end, sharers }: Deal): void {
    const { transport, stop } = this;
    const slice = this.pack(partOf(this.batch, start, end));
    const replies =
      transport.share && sharers > 1
        ? transport.share(slice, sharers, stop.signal)
        : [transport.send(slice, stop.signal)];
    const sent: Sent = { start, end, replies: replies.length, reached: start };
    this.slicesOut++;
    for (const reply of replies) reply.then((each) => this.receive(each, sent)).catch(this.reject);
  }

  /** Reports what a worker played of a slice, once its sample is verified. */
  private async receive(reply: Reply, sent: Sent): Promise<void> {
    const { transport, batch, context, profile, backlog } = this;
    const taken = indicesOf(reply.runs ?? [[0, sent.end - sent.start]], sent.start);
    const outcomes = unpackOutcomes(reply.outcomes);
    const elapsedMs = (reply.milliseconds + transport.roundTripMs) / transport.threads();
    const sample = profile.verify?.sampler.choose(
      reply,
      outcomes,
      context.call ?? batch,
      elapsedMs,
    );
    if (sample?.fair.length || sample?.notable.length) {
      const { signal } = this.stop;
      await profile.verify?.verifier.check(sample, {
        jobAt: (place) => partOf(batch, taken[place], taken[place] + 1),
        reply,
        outcomes,
        signal,
        send: (part) => transport.send(this.pack(part), signal),
      });
    }
    if (this.stop.signal.aborted) return;
    reportAll(context, taken, outcomes, reply);
    if (reply.failure) throw errorOf(reply.failure, batch, sent.start, reply.worker);
    profile.timer.add(outcomes.length, reply.milliseconds);
    const end = taken.length > 0 ? taken[taken.length - 1] + 1 : sent.start;
    // Only its last run can be unfinished.
    if (outcomes.length < taken.length) backlog.add(taken[outcomes.length], end);
    sent.reached = Math.max(sent.reached, end);
    if (--sent.replies > 0) return;
    backlog.add(sent.reached, sent.end);
    this.slicesOut--;
    this.fill();
  }
}
