import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { messageOf } from "@hybrid/internal";
import { type Failure, failureOf } from "../slices/failure";
import { type SliceResult, unplayedSlice } from "../slices/slice";
import { Outbox, type Posting } from "./mailbox";
import type { Source } from "./source";
import {
  HAS_LETTER,
  IS_AWAKE,
  NO_JOB,
  PRESENT_JOB,
  STATUS_LENGTH,
  type ThreadData,
} from "./thread-data";

const LONGEST_WATCH_MS: number = 250;

/**
 * One worker thread, which plays a slice at a time and keeps the process alive only meanwhile.
 * `onResult` is called with each result, and once more if the thread ends by itself.
 */
export class Thread {
  hasEnded: boolean = false;
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly outbox: Outbox = new Outbox();
  private readonly status: Int32Array = new Int32Array(new SharedArrayBuffer(4 * STATUS_LENGTH));
  private watcher: NodeJS.Timeout | undefined;

  constructor(
    source: Source,
    readonly hasOwnCore: boolean,
    private readonly onResult: (result: SliceResult) => void,
  ) {
    const { status } = this;
    status[PRESENT_JOB] = NO_JOB;
    const { port1, port2 } = new MessageChannel();
    const workerData: ThreadData = { hybridSource: source, port: port2, status, hasOwnCore };
    const file = new URL("./thread.js", import.meta.url);
    // A file as the entry point would refuse a program's `--input-type`.
    this.worker = new Worker(`import(${JSON.stringify(file)})`, {
      eval: true,
      workerData,
      transferList: [port2],
      // A module that reads its options from the command line must find the same ones.
      argv: process.argv.slice(2),
    });
    const onEnded = (cause: unknown): void =>
      this.fail({ ...failureOf(cause), message: `Its thread ended (${messageOf(cause)}).` });
    this.worker.on("error", onEnded);
    this.worker.on("exit", (code) => onEnded(new Error(`It exited with code: ${code}`)));
    this.port = port1.on("message", (result) => {
      if (this.hasEnded) return;
      clearInterval(this.watcher);
      this.worker.unref();
      onResult(result);
    });
    this.port.unref();
    this.worker.unref();
  }

  get isAwake(): boolean {
    return Atomics.load(this.status, IS_AWAKE) === 1;
  }

  /** With no posting, it only loads its source. */
  play(posting: Posting | undefined): void {
    try {
      this.port.postMessage(posting && this.outbox.write(posting));
    } catch (cause) {
      this.fail(failureOf(cause));
      return;
    }
    Atomics.store(this.status, HAS_LETTER, 1);
    this.worker.ref();
    const timeLimit = posting?.slice.timeLimit;
    this.watcher = timeLimit === undefined ? undefined : this.watch(timeLimit);
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    clearInterval(this.watcher);
    await this.worker.terminate();
  }

  /** Ends the thread, and blames the job that it is on. */
  private fail(failure: Failure): void {
    if (this.hasEnded) return;
    const job = Atomics.load(this.status, PRESENT_JOB);
    void this.end();
    this.onResult(unplayedSlice({ ...failure, job: job === NO_JOB ? undefined : job }));
  }

  /** Fails once one job has run for `limit` milliseconds. */
  private watch(limit: number): NodeJS.Timeout {
    let job = NO_JOB;
    let since = 0;
    const look = (): void => {
      const present = Atomics.load(this.status, PRESENT_JOB);
      if (present !== job) [job, since] = [present, performance.now()];
      else if (job !== NO_JOB && performance.now() - since >= limit)
        this.fail({ message: `It ran past the time limit of ${limit} ms.` });
    };
    return setInterval(look, Math.min(limit / 8, LONGEST_WATCH_MS));
  }
}
