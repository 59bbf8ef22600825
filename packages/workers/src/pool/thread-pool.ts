import { availableParallelism } from "node:os";
import { failureOf } from "../slices/failure";
import { type Slice, type SliceResult, unplayedSlice } from "../slices/slice";
import type { Posting } from "./mailbox";
import { Thread } from "./pool-thread";
import { writeVectors } from "./slice-memory";
import type { ThreadSettings } from "./thread-options";

/** One thread's part in a slice, from when it is asked for until its result. */
interface Turn {
  /** It counts the turns that have yet to give a result. */
  readonly posting: (Posting & { unanswered: number }) | undefined;
  readonly signal: AbortSignal | undefined;
  resolve(result: SliceResult): void;
  reject(why: unknown): void;
}

const CLOSED: string = "The threads have been closed.";

/**
 * Threads that play slices, watched from outside, so that none can hang or end the process. A
 * general pool costs the calling thread over twice as much for a slice, and the others wait for it.
 */
export class ThreadPool {
  private readonly threads: Map<Thread, Turn | undefined> = new Map();
  private idle: Thread[] = [];
  private waiting: Turn[] = [];
  /** Kept for later slices: shared memory is freed only once each thread has collected its garbage. */
  private readonly spareMemories: Float64Array[] = [];
  /** Each signal gets one listener for good, since adding one costs as much as sending a slice. */
  private readonly signals: WeakSet<AbortSignal> = new WeakSet();
  /** Why an idle thread ended, as when a timer threw there. The next turn is told. */
  private unheard: SliceResult | undefined;
  private isClosed: boolean = false;

  /** No thread starts until it is needed. */
  constructor(private readonly settings: ThreadSettings) {}

  /** Plays a slice, or with none only loads the source. An abort ends its thread, and rejects. */
  play(slice?: Slice, signal?: AbortSignal): Promise<SliceResult> {
    return this.request(slice && this.post(slice, 1), signal);
  }

  /** Has several threads play a slice between them, and gives the result of each. */
  share(slice: Slice, threads: number, signal?: AbortSignal): Promise<SliceResult>[] {
    const posting = this.post(slice, threads);
    const results: Promise<SliceResult>[] = [];
    while (results.length < threads) results.push(this.request(posting, signal));
    return results;
  }

  /** Ends the threads. The slices that they have not played are rejected. */
  async close(): Promise<void> {
    this.isClosed = true;
    const threads = [...this.threads.keys()];
    this.withdraw(() => true, new Error(CLOSED));
    await Promise.all(threads.map((thread) => thread.end()));
  }

  private post(slice: Slice, threads: number): Turn["posting"] {
    const memory = writeVectors(slice.vectors, this.spareMemories.pop());
    return { slice, memory, threads, unanswered: threads };
  }

  private request(posting: Turn["posting"], signal: AbortSignal | undefined): Promise<SliceResult> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      if (this.isClosed) throw new Error(CLOSED);
      if (signal && !this.signals.has(signal)) this.listenTo(signal);
      this.waiting.push({ posting, signal, resolve, reject });
      this.assign();
    });
  }

  private listenTo(signal: AbortSignal): void {
    this.signals.add(signal);
    signal.addEventListener("abort", () => {
      this.withdraw((turn) => turn.signal === signal, signal.reason);
      this.assign();
    });
  }

  private withdraw(isWithdrawn: (turn: Turn) => boolean, why: unknown): void {
    for (const turn of this.waiting.filter(isWithdrawn)) turn.reject(why);
    this.waiting = this.waiting.filter((turn) => !isWithdrawn(turn));
    for (const [thread, turn] of this.threads) {
      if (!turn || !isWithdrawn(turn)) continue;
      this.threads.delete(thread);
      void thread.end();
      turn.reject(why);
    }
  }

  /** The caller's core is always shared with the same thread, so that none of them has to move. */
  private hasSpareCore(): boolean {
    const cores = availableParallelism();
    const taken = [...this.threads.keys()].filter((thread) => thread.hasOwnCore).length;
    return this.settings.count <= cores && taken < cores - 1;
  }

  private startThread(): void {
    const { module, export: name } = this.settings;
    const onResult = (result: SliceResult): void => this.receive(thread, result);
    const thread = new Thread({ module, export: name }, this.hasSpareCore(), onResult);
    this.threads.set(thread, undefined);
    this.idle.push(thread);
  }

  /** Gives the waiting turns to idle threads, in order. */
  private assign(): void {
    while (this.waiting.length > 0) {
      const result = this.resultWithoutPlay(this.waiting[0]);
      if (!result && this.idle.length === 0) return;
      const turn = this.waiting.shift() as Turn;
      if (result) this.answer(turn, result);
      else this.start(turn, this.takeIdle());
    }
  }

  /** One that is awake goes first: a sleeper may wake on this core, and hold up the next one's letter. */
  private takeIdle(): Thread {
    const awake = this.idle.findIndex((thread) => thread.isAwake);
    return this.idle.splice(Math.max(0, awake), 1)[0];
  }

  /** A turn needs no thread if there is trouble to tell, or if another has seen its slice through. */
  private resultWithoutPlay({ posting }: Turn): SliceResult | undefined {
    if (posting && posting.unanswered < posting.threads) return { ...unplayedSlice(), runs: [] };
    try {
      while (this.threads.size < this.settings.count) this.startThread();
    } catch (cause) {
      return unplayedSlice(failureOf(cause));
    }
    const { unheard } = this;
    this.unheard = undefined;
    return unheard;
  }

  private start(turn: Turn, thread: Thread): void {
    this.threads.set(thread, turn);
    thread.play(turn.posting);
  }

  private answer({ posting, resolve }: Turn, result: SliceResult): void {
    // A thread that has failed may still be reading the memory.
    if (posting && !result.failure && --posting.unanswered === 0)
      this.spareMemories.push(posting.memory);
    resolve(result);
  }

  private receive(thread: Thread, result: SliceResult): void {
    const turn = this.threads.get(thread);
    if (thread.hasEnded) {
      this.threads.delete(thread);
      this.idle = this.idle.filter((other) => other !== thread);
    } else {
      this.threads.set(thread, undefined);
      this.idle.push(thread);
    }
    if (turn) this.answer(turn, result);
    else this.unheard ??= result;
    this.assign();
  }
}
