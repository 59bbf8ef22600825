import { randomUUID } from "node:crypto";
import type { Slice, SliceResult } from "@hybrid/workers";
import { Connection } from "./connection";
import { JobQueue } from "./job-queue";
import { KnownWorkers, type RunSettings } from "./known-workers";
import { Patience, TICK_MS, type Trouble } from "./patience";
import { channelOf, decode, encode, type ToRun } from "./protocol";

/** A slice that awaits its reply. */
interface Pending {
  readonly slice: string;
  jobId: string;
  /** Whether its job has been seen in play since a worker last said that it held it. */
  isOrphaned?: boolean;
  /** How many checks in a row have not found its job. */
  misses: number;
  /** Why Redis turned its job down, as it does when it is full. */
  refusal?: Trouble;
  resolve(reply: SliceResult): void;
  reject(error: unknown): void;
}

/** A job leaves Redis just before its reply is sent, so one miss proves nothing. */
const MISSES_WHEN_LOST: number = 3;
/** An idle producer closes, so that a process can end without `close()`. */
const IDLE_MS: number = 1000;

/**
 * The run's side of the queue. It keeps each slice until the reply comes, and adds it again if
 * Redis has lost the job or the reply, so Redis needs no persistence.
 */
export class Producer {
  readonly workers: KnownWorkers = new KnownWorkers();
  closing: Promise<void> | undefined;
  private readonly id: string = randomUUID();
  private readonly settings: RunSettings;
  private readonly connection: Connection;
  private readonly queue: JobQueue;
  private readonly patience: Patience;
  private readonly timer: NodeJS.Timeout;
  private readonly pending: Map<string, Pending> = new Map();
  private listening: Promise<unknown> | undefined;
  private jobCount: number = 0;
  private idleMs: number = 0;
  private hasProgressed: boolean = false;
  private isChecking: boolean = false;
  private checkRefusal: Trouble | undefined;

  constructor(settings: RunSettings) {
    this.settings = settings;
    this.patience = new Patience("cluster", settings.onWarning);
    this.connection = new Connection(settings);
    this.connection.listener.on("message", (_, text) => this.receive(text));
    this.queue = new JobQueue(this.connection, settings.queue, channelOf(settings));
    this.timer = setInterval(() => this.tick(), TICK_MS);
    void this.check();
  }

  /** Has a worker play a slice. An abort withdraws it. */
  send(slice: Slice, signal: AbortSignal): Promise<SliceResult> {
    let pending: Pending;
    const abort = (): void => this.withdraw(pending, signal.reason);
    signal.addEventListener("abort", abort);
    this.idleMs = 0;
    return new Promise<SliceResult>((resolve, reject) => {
      pending = { slice: encode(slice), jobId: "", misses: 0, resolve, reject };
      void this.add(pending);
    }).finally(() => signal.removeEventListener("abort", abort));
  }

  /** Takes its jobs out of Redis, if Redis can be reached, and disconnects. */
  close(): Promise<void> {
    clearInterval(this.timer);
    this.closing ??= this.queue.close().finally(() => this.connection.close());
    return this.closing;
  }

  /** Resolves to the run's channel, once Redis will deliver what is sent there. */
  private async listen(): Promise<string> {
    const channel = channelOf(this.settings, this.id);
    this.listening ??= this.connection.listener.subscribe(channel);
    await this.listening.catch((error) => {
      this.listening = undefined;
      throw error;
    });
    return channel;
  }

  /** Each try has a new id, since what is left of a lost job would make Redis ignore the old one. */
  private async add(pending: Pending): Promise<void> {
    const jobId = `${this.id}-${this.jobCount++}`;
    this.pending.set(jobId, Object.assign(pending, { jobId, misses: 0, isOrphaned: false }));
    try {
      const replyTo = await this.listen();
      if (this.pending.has(jobId)) await this.queue.add(jobId, { replyTo, slice: pending.slice });
      pending.refusal = undefined;
    } catch (error) {
      pending.refusal = this.connection.troubleOf(error);
    }
  }

  private receive(text: string): void {
    try {
      const message = decode<ToRun>(text);
      if ("jobId" in message) {
        this.pending.get(message.jobId)?.resolve(message.reply);
        if (this.pending.delete(message.jobId)) this.hasProgressed = true;
      } else this.workers.hear(message);
    } catch (cause) {
      const message = "cluster: a worker's reply cannot be read. Run one version of Node on all.";
      this.failAll(new Error(message, { cause }));
    }
  }

  private withdraw(pending: Pending, reason: unknown): void {
    pending.reject(reason);
    if (this.pending.delete(pending.jobId)) void this.queue.remove(pending.jobId);
  }

  private failAll(error: Error): void {
    for (const pending of this.pending.values()) this.withdraw(pending, error);
  }

  private async restoreIfLost(pending: Pending, isHeld: boolean): Promise<void> {
    if (isHeld) {
      pending.isOrphaned = false;
      return;
    }
    const state = await this.queue.stateOf(pending.jobId);
    pending.isOrphaned ||= state === "active";
    pending.misses = state === "missing" ? pending.misses + 1 : 0;
    if (pending.misses < MISSES_WHEN_LOST || !this.pending.delete(pending.jobId)) return;
    await Promise.all([this.queue.remove(pending.jobId), this.add(pending)]);
  }

  /** Pings the workers, and looks for the jobs that none of them holds. */
  private async check(): Promise<void> {
    if (!(await this.connection.checkHealth()) || this.isChecking) return;
    this.isChecking = true;
    try {
      const ping = encode({ ping: await this.listen() });
      const channel = channelOf(this.settings);
      this.workers.subscribed = await this.connection.commands.publish(channel, ping);
      const held = this.workers.holders();
      await Promise.all(
        Array.from(this.pending, ([jobId, each]) => this.restoreIfLost(each, held.has(jobId))),
      );
      await this.queue.retryRemovals();
      this.checkRefusal = undefined;
    } catch (error) {
      this.checkRefusal = this.connection.troubleOf(error);
    }
    this.isChecking = false;
  }

  private explainWait(): Trouble {
    const pending = [...this.pending.values()];
    return (
      this.connection.trouble() ??
      this.checkRefusal ??
      pending.find(({ refusal }) => refusal)?.refusal ??
      this.workers.explainWait([...this.pending.keys()], {
        ...this.settings,
        server: this.connection.name,
        isAnyOrphaned: pending.some(({ isOrphaned }) => isOrphaned),
      })
    );
  }

  private tick(): void {
    const isIdle = this.pending.size === 0;
    const trouble = isIdle || this.hasProgressed ? undefined : this.explainWait();
    const error = this.patience.tick(trouble, this.settings.patience);
    if (error) this.failAll(error);
    this.hasProgressed = false;
    this.workers.tick();
    this.idleMs = isIdle ? this.idleMs + TICK_MS : 0;
    void (this.idleMs >= IDLE_MS ? this.close() : this.check());
  }
}
