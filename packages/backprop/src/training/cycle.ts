// One cycle of AdamW (Loshchilov and Hutter, 2019), over which the rate falls linearly to zero.
import { createRandom, deriveSeed } from "@hybrid/core";
import { noTotals, type Totals } from "../kernel/totals";
import type { Settings } from "../options";
import type { Model } from "./model";

/** Weights × examples in one call of the kernel: about a millisecond. */
const WORK_AT_ONCE: number = 4_000_000;
/** The least number of times that the rate falls in a cycle, and that soft units sharpen. */
const STAGES: number = 64;
const FAVOURED_STAGES: number = 48;
/** The times in a cycle that an approximate model is made exact again. */
const APPROXIMATIONS: number = 16;

/** How to train for one cycle. */
export interface Plan {
  readonly epochs: number;
  readonly rate: number;
  readonly decay: number;
  /** The miss past which a number's label pulls less. Infinity gives the squared error. */
  readonly knee: number;
}

/** How far a cycle has come. */
export interface Position {
  epoch: number;
  /** The examples done in this epoch, and their errors. */
  next: number;
  totals: Totals;
  /** Where an approximate model was last made exact, and in which part of the cycle. */
  approximation?: { part: number; weights: Float32Array };
}

/** Trains a model from the weights that it has, a moment at a time. */
export class Cycle {
  position: Position = { epoch: 0, next: 0, totals: noTotals() };
  private stage: number = -1;
  /** The address of this epoch's list of examples. */
  private order: number | undefined = undefined;

  constructor(
    readonly model: Model,
    readonly plan: Plan,
    readonly examples: Int32Array,
    private readonly settings: Settings,
  ) {
    model.trainer.decay = plan.decay;
    model.trainer.setKnee(plan.knee);
  }

  /** Trains for about a millisecond. Returns the errors of the training examples if an epoch ended. */
  advance(): Totals | undefined {
    const { model, position, settings } = this;
    const { epochs } = this.plan;
    const { next } = position;
    const count = this.examples.length;
    const progress = (position.epoch + next / count) / epochs;
    const stage = Math.floor(progress * STAGES);
    if (stage !== this.stage) this.enter(stage);
    // As in prioritised replay (Schaul and others, 2016), rare labels start out favoured, and end at
    // their true weight. A robust loss is there to pass over them.
    const favours = settings.epochs === undefined && this.plan.knee === Infinity;
    model.table.favourRare(favours ? Math.max(0, 1 - stage / FAVOURED_STAGES) : 0);
    this.order ??= this.shuffle();

    // A large batch takes several passes, and small ones run many to a call.
    const batchStart = next - (next % settings.batchSize);
    const batchSize = Math.min(settings.batchSize, count - batchStart);
    const rows = Math.min(model.trainer.rows, batchStart + batchSize - next);
    const most = Math.min(WORK_AT_ONCE / model.work, (epochs * count) / STAGES, count - next);
    const times = rows === batchSize ? Math.max(1, Math.floor(most / rows)) : 1;
    const job = next + rows === batchStart + batchSize ? "step" : "accumulate";
    // Adam ignores the gradient's scale, and plain descent follows the mean of its batch.
    const rate = this.plan.rate * (settings.method === "adam" ? 1 - progress : 1 / batchSize);
    model.trainer.run(job, position.totals, this.order + 4 * next, rows, times, rate);
    position.next += rows * times;
    if (position.next < count) return undefined;
    const { totals } = position;
    Object.assign(position, { epoch: position.epoch + 1, next: 0, totals: noTotals() });
    this.order = undefined;
    return totals;
  }

  private enter(stage: number): void {
    const { model, position } = this;
    model.sharpen(stage / (STAGES - 1));
    const part = Math.floor((stage * APPROXIMATIONS) / STAGES);
    if (model.isApproximate && part !== position.approximation?.part) {
      position.approximation = { part, weights: model.trainer.weights() };
      model.approximateAt(position.approximation.weights);
    } else if (position.approximation && this.stage < 0) {
      model.approximateAt(position.approximation.weights);
    }
    this.stage = stage;
  }

  /** Each epoch's order follows from its number alone, so that a run can resume anywhere. */
  private shuffle(): number {
    const random = createRandom(deriveSeed(this.settings.seed, this.position.epoch));
    return this.model.table.list(this.examples, random);
  }
}
