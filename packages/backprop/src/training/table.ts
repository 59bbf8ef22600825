import type { Random } from "@hybrid/core";
import { pow } from "@hybrid/internal";
import type { Matrix } from "../examples/dataset";
import type { Split } from "../examples/split";
import type { Arrangement } from "../kernel/arrange";
import { type Heap, padded } from "../kernel/heap";
import type { Scaling } from "./scaling";

/** The examples in the kernel's memory. Each row holds the targets, the weight and the inputs. */
export class Table {
  private readonly address: number;
  private readonly width: number;
  /** The address of a list of rows. */
  private readonly order: number;
  private favoured: number = 0;

  constructor(
    private readonly heap: Heap,
    private readonly arrangement: Arrangement,
    private readonly split: Split,
    inputCount: number,
  ) {
    this.width = arrangement.inputColumn + padded(inputCount);
    this.address = heap.allocate(split.weights.length * this.width);
    this.order = heap.allocate(split.all.length);
  }

  /** Writes the weights, and the targets of outputs that run from `lowest` to 1. */
  writeTargets({ values, width }: Matrix, lowest: number): void {
    const rows = this.rows();
    for (const [row, weight] of this.split.weights.entries()) {
      for (let at = 0; at < width; at++) {
        const target = values[row * width + at];
        rows[row * this.width + at] = lowest === 0 ? (target + 1) / 2 : target;
      }
      rows[row * this.width + this.arrangement.weightColumn] = weight;
    }
  }

  writeInputs({ values, width }: Matrix, scaling: Scaling): void {
    const rows = this.rows();
    let to = this.arrangement.inputColumn;
    for (let from = 0; from < values.length; from += width, to += this.width) {
      rows.set(values.subarray(from, from + width), to);
      for (let at = 0; at < scaling.length; at++)
        rows[to + at] = (rows[to + at] - scaling[at].centre) / scaling[at].radius;
    }
  }

  /** At 0 a rare example has its true weight. At 1 each visit to it counts as a whole example. */
  favourRare(degree: number): void {
    if (degree === this.favoured) return;
    this.favoured = degree;
    const { weights, repeated } = this.split;
    const rows = this.rows();
    for (const row of repeated) {
      const weight = degree === 0 ? weights[row] : pow(weights[row], 1 - degree);
      rows[row * this.width + this.arrangement.weightColumn] = weight;
    }
  }

  /** Lists some examples, in place of the last list, shuffled if `random` is given. Returns its address. */
  list(examples: Int32Array, random?: Random): number {
    const order = this.heap.words(this.order, examples.length);
    for (let at = 0; at < order.length; at++)
      order[at] = this.address + 4 * this.width * examples[at];
    // `random.shuffle` meets every kind of array in a process, which costs a small network 5%.
    for (let last = order.length - 1; random && last > 0; last--) {
      const other = random.below(last + 1);
      const row = order[last];
      order[last] = order[other];
      order[other] = row;
    }
    return this.order;
  }

  private rows(): Float32Array {
    return this.heap.floats(this.address, this.split.weights.length * this.width);
  }
}
