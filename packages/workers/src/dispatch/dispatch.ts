import type { Batch, BatchContext, Outcome } from "@hybrid/core";
import { errorOf } from "../slices/failure";
import { unpackOutcomes } from "../slices/outcomes";
import type { Range } from "../slices/share";
import { packSlice, partOf, type Slice, type SliceResult } from "../slices/slice";
import type { JobSampler } from "../verify/job-sampler";
import type { Verifier } from "../verify/verifier";
import { Backlog, type Deal, type JobTimer } from "./backlog";
import type { Transport } from "./transport";

/** What is known of one subject, or one task of a list. */
export interface Profile {
  readonly description: string;
  readonly timeLimit: number | undefined;
  readonly timer: JobTimer;
  readonly verify: { sampler: JobSampler; verifier: Verifier } | undefined;
}

/** A slice that is out. */
interface Sent {
  readonly start: number;
  readonly end: number;
  /** The replies that are still awaited. */
  replies: number;
  /** How many of its jobs the workers that have replied took. They take them in order. */
  taken: number;
}

/** A reply, with its outcomes unpacked, and the index in the batch of each job that it took. */
interface Received {
  readonly reply: SliceResult;
  readonly outcomes: readonly Outcome[];
  readonly jobs: readonly number[];
}

/** One slice in play and one packed and waiting, so that a worker that ends soon has another. */
const SLICES_PER_THREAD: number = 2;
/** How soon a thread that opens during slow jobs gets work. */
const REFILL_MS: number = 500;

function indicesOf(runs: readonly Range[], offset: number): number[] {
  const indices: number[] = [];
  for (let run = 0; run < runs.length; run++)
    for (let job = runs[run][0]; job < runs[run][1]; job++) indices.push(offset + job);
  return indices;
}

function reportAll({ report }: BatchContext, { reply, outcomes, jobs }: Received): void {
  const { steps, decisions } = reply;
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
    if (this.transport.share) return done;
    const refill = setInterval(() => {
      try {
        this.fill();
      } catch (error) {
        this.reject(error);
      }
    }, REFILL_MS);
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
    const sent: Sent = { start, end, replies: replies.length, taken: 0 };
    this.slicesOut++;
    for (const reply of replies) void this.receive(reply, sent);
  }

  /** Reports what a worker played of a slice, once its sample is verified. */
  private async receive(awaited: Promise<SliceResult>, sent: Sent): Promise<void> {
    try {
      const reply = await awaited;
      if (reply.runs?.length === 0 && !reply.failure) return this.count(0, sent);
      const jobs = indicesOf(reply.runs ?? [[0, sent.end - sent.start]], sent.start);
      const received: Received = { reply, outcomes: unpackOutcomes(reply.outcomes), jobs };
      const verified = this.verify(received);
      if (verified) await verified;
      this.accept(received, sent);
    } catch (error) {
      this.reject(error);
    }
  }

  /** Most replies of quick jobs have none to replay, and need no promise. */
  private verify({ reply, outcomes, jobs }: Received): Promise<void> | undefined {
    const { transport, batch, context, profile, stop } = this;
    const elapsedMs = (reply.milliseconds + transport.roundTripMs) / transport.threads();
    const sample = profile.verify?.sampler.choose(
      reply,
      outcomes,
      context.call ?? batch,
      elapsedMs,
    );
    if (!sample?.fair.length && !sample?.notable.length) return undefined;
    return profile.verify?.verifier.check(sample, {
      reply,
      outcomes,
      signal: stop.signal,
      jobsAt: (places) => ({ ...batch, jobs: places.map((at) => batch.jobs[jobs[at]]) }) as Batch,
      send: (part) => transport.send(this.pack(part), stop.signal),
    });
  }

  private accept(received: Received, sent: Sent): void {
    const { reply, outcomes, jobs } = received;
    if (this.stop.signal.aborted) return;
    reportAll(this.context, received);
    if (reply.failure) throw errorOf(reply.failure, this.batch, sent.start, reply.worker);
    if (outcomes.length > 0) this.profile.timer.add(outcomes.length, reply.milliseconds);
    // Only its last run can be unfinished.
    if (outcomes.length < jobs.length)
      this.backlog.add(jobs[outcomes.length], jobs[jobs.length - 1] + 1);
    this.count(jobs.length, sent);
  }

  /** A slice is over once its jobs are all taken, so a thread that is kept from its core delays nobody. */
  private count(jobs: number, sent: Sent): void {
    if (sent.replies === 0) return;
    sent.taken += jobs;
    sent.replies = sent.start + sent.taken < sent.end ? sent.replies - 1 : 0;
    if (sent.replies > 0) return;
    this.backlog.add(sent.start + sent.taken, sent.end);
    this.slicesOut--;
    this.fill();
  }
}
