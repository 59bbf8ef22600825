// An environment in Python, with `reset` and `step` as `fromEnvironment` calls them.
import type { Environment, Fields, Observation, Policy, Transition, Values } from "@hybrid/core";
import { playerBehind, withFreeWeights } from "@hybrid/core/kit";
import type { Codec } from "./codec";
import { jsonFrame, jsonOf, KINDS, numbersFrame } from "./frames";
import type { Server } from "./server";

/** A wrong guess costs a replay, so guessing pauses while more than this share of episodes had one. */
const MOST_WRONG: number = 0.1;

export class PythonEnvironment implements Environment<Fields, Fields> {
  private guess: { source: string; weights: readonly number[] } | undefined;
  private episodes: number = 0;
  private wrongGuesses: number = 0;
  private steps: number = 0;
  /** The steps that Python has played, which have been taken up to the byte `next`. */
  private rows: Buffer = Buffer.alloc(0);
  private next: number = 0;
  /** Set if the last of the rows ends the episode. */
  private info: Record<string, number> | undefined;

  constructor(
    private readonly server: Server,
    private readonly codec: Codec,
  ) {}

  previewPolicy(act: Policy): void {
    const isTrusted = this.wrongGuesses <= 1 + MOST_WRONG * this.episodes++;
    const { controller, freeWeights } = playerBehind(act) ?? {};
    const source = isTrusted && controller && this.codec.guessOf(controller);
    this.guess = undefined;
    if (!source) return;
    const { weights } = freeWeights ? withFreeWeights(controller, freeWeights) : controller;
    this.guess = { source, weights };
  }

  async reset(seed: number): Promise<[Observation<Fields>]> {
    await this.request(jsonFrame(KINDS.reset, { seed, ...this.guess }));
    this.steps = 0;
    this.next = this.codec.rowBytes;
    return [this.codec.observation(this.rows, 0)];
  }

  step(actions: Values<Fields>): Transition<Fields> | Promise<Transition<Fields>> {
    const numbers = this.codec.numbersOf(actions);
    return this.isPlayed(numbers) ? this.take() : this.play(numbers);
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private isPlayed(action: readonly number[]): boolean {
    return this.next < this.rows.length && this.codec.hasAction(this.rows, this.next, action);
  }

  private async play(action: readonly number[]): Promise<Transition<Fields>> {
    if (this.guess && this.next === this.rows.length) {
      await this.request(numbersFrame(KINDS.ahead, []));
      if (this.isPlayed(action)) return this.take();
    }
    this.guess = undefined;
    if (this.next < this.rows.length) {
      this.wrongGuesses++;
      await this.request(jsonFrame(KINDS.back, this.steps));
    }
    await this.request(numbersFrame(KINDS.step, action));
    return this.take();
  }

  private async request(request: Buffer): Promise<void> {
    this.server.send(request);
    let frame = await this.server.receive();
    this.info = undefined;
    if (frame.kind === KINDS.end) {
      const texts = Object.entries(jsonOf<Record<string, string>>(frame));
      this.info = Object.fromEntries(texts.map(([name, text]) => [name, Number(text)]));
      frame = await this.server.receive();
    }
    this.rows = frame.body;
    this.next = 0;
  }

  private take(): Transition<Fields> {
    const { codec, rows, next, info } = this;
    this.steps++;
    this.next += codec.rowBytes;
    const done = info !== undefined && this.next === rows.length;
    return {
      observation: codec.observation(rows, next),
      reward: codec.reward(rows, next),
      done,
      info,
    };
  }
}
