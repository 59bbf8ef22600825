// One Python process: its frames, what it prints, and every way in which it can end.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Frame, FrameReader, jsonOf, KINDS } from "./frames";

const SCRIPT: string = fileURLToPath(new URL("./python/hybrid_server.py", import.meta.url));
const DEFAULT_VARIABLES = {
  // A pool of threads in each process would spin on the cores that the others need.
  OMP_NUM_THREADS: "1",
  // Otherwise the order of a set of strings differs from one process to the next.
  PYTHONHASHSEED: "0",
  PYTHONIOENCODING: "utf-8",
} as const;
const TICK_MS: number = 100;
const TIME_TO_CLOSE_MS: number = 5000;
const LAST_WORDS_MS: number = 500;
const KEPT_CHARACTERS: number = 4000;

interface Waiter {
  resolve(frame: Frame): void;
  reject(error: Error): void;
}

export class Server {
  /** The longest wait for a frame, in milliseconds. */
  timeLimit: number = Infinity;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly reader: FrameReader = new FrameReader();
  /** The only thing that keeps Node alive, and only while something waits for Python. */
  private readonly clock: NodeJS.Timeout;
  private readonly ended: Promise<void>;
  private waiter: Waiter | undefined;
  /** Counted in ticks, so that a process that was suspended has not waited meanwhile. */
  private waited: number = 0;
  private printed: string = "";
  private reason: string | undefined;
  private failure: Error | undefined;

  /** `name` starts the message of each error. */
  constructor(
    python: string,
    private readonly name: string,
    cwd: string,
  ) {
    const env = { ...DEFAULT_VARIABLES, ...process.env };
    const child = spawn(python, ["-u", SCRIPT], { cwd, env, windowsHide: true });
    this.child = child;
    this.clock = setInterval(() => this.tick(), TICK_MS).unref();
    this.ended = this.end().then((how) => {
      const words = this.printed.trim() && `\nIts last output:\n${this.printed.trim()}`;
      this.failure ??= new Error(`${name}: ${this.reason ?? how}${words}`);
      clearInterval(this.clock);
      this.waiter?.reject(this.failure);
    });
    // A write fails only when Python has ended, which is reported in its own right.
    child.stdin.on("error", () => {});
    child.stdout.on("data", (chunk: Buffer) => this.take(chunk));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.print(text));
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) {
      (handle as Socket).unref();
    }
  }

  /** Whether the program proved to be a Python that can run the server. */
  get hasAnswered(): boolean {
    return this.reader.isGreeted;
  }

  send(frame: Buffer): void {
    this.child.stdin.write(frame);
  }

  /** The next frame: at once if it is here, and otherwise a promise of it. */
  receive(): Frame | Promise<Frame> {
    const frame = this.nextFrame();
    if (frame) return frame;
    if (this.failure) return Promise.reject(this.failure);
    this.waited = 0;
    this.clock.ref();
    return new Promise((resolve, reject) => {
      this.waiter = { resolve, reject };
    });
  }

  /** Lets Python close the environment, and resolves once the process is gone. */
  async close(): Promise<void> {
    this.reason ??= "It was closed.";
    this.child.stdin.end();
    const timer = setTimeout(() => this.child.kill("SIGKILL"), TIME_TO_CLOSE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  private nextFrame(): Frame | undefined {
    const frame = this.reader.next();
    if (frame?.kind !== KINDS.failure) return frame;
    const { summary, traceback } = jsonOf<{ summary: string; traceback?: string }>(frame);
    this.failure = new Error(`${this.name}: ${summary}${traceback ? `\n${traceback}` : ""}`);
    void this.close();
    return undefined;
  }

  private take(chunk: Buffer): void {
    this.reader.add(chunk);
    const { waiter } = this;
    const frame = waiter && this.nextFrame();
    if (!frame) return;
    this.waiter = undefined;
    this.clock.unref();
    waiter.resolve(frame);
  }

  private print(text: string): void {
    const words = text.replaceAll("\0", "");
    this.printed = (this.printed + words).slice(-KEPT_CHARACTERS);
    if (words && this.hasAnswered) process.stderr.write(words);
  }

  private tick(): void {
    this.waited += TICK_MS;
    if (!this.waiter || this.waited <= this.timeLimit || this.reason) return;
    this.reason = `Python gave no answer for ${this.timeLimit} ms, and was ended. If it is only slow, raise "timeLimit".`;
    this.child.kill("SIGTERM");
    void this.close();
  }

  /** Resolves, once the process has ended, to a sentence on how. */
  private async end(): Promise<string> {
    const { child } = this;
    const drained = new Promise((resolve) => child.once("close", resolve));
    const how = await new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(`Python could not be run (${message}).`));
      child.once("exit", (code, signal) =>
        resolve(`Python ended, with ${signal ? `the signal ${signal}` : `exit code ${code}`}.`),
      );
    });
    // A process that the environment started may hold the pipes open.
    await Promise.race([drained, sleep(LAST_WORDS_MS, undefined, { ref: false })]);
    child.stdout.destroy();
    child.stderr.destroy();
    return how;
  }
}
