// JavaScript that repeats the kernel's float32 operations in the same order, on one buffer:
//
//   | activations | the previous step's, if any are recalled | constants, weights | lists of addresses |
import {
  type Controller,
  type DenseLayer,
  isRecurrent,
  type Layer,
  layerSize,
  layerWeightCount,
  networkInputCount,
  networkWeightCount,
} from "../controller/controller";
import { literal } from "../fields/codec-source";
import { shortWeight } from "../saving/serialize";
import {
  activationRoutine,
  constantValues,
  denseRoutine,
  selectRoutine,
  sparseRoutine,
} from "./network-routines";

/** More sums than this no longer stay in registers. */
const WIDEST: number = 8;
/** A buffer of asm.js is a power of two, and at least this long. */
const LEAST_BYTES: number = 65536;

class NetworkPrinter {
  readonly weights: number[] = constantValues();
  readonly lists: number[] = [];
  readonly routines: Set<string> = new Set();
  readonly calls: string[] = [];

  constructor(
    private readonly size: number,
    private readonly firstWeight: number,
    private readonly firstList: number,
  ) {}

  layer(layer: Layer, start: number, weights: readonly number[]): void {
    const units = [start, start + layerSize(layer)];
    const [w, p] = [this.firstWeight + this.weights.length, this.firstList + this.lists.length];
    if (layer.kind === "dense") {
      this.dense(layer, start, weights);
    } else {
      for (const [unit, reads] of layer.reads.entries()) {
        const recalls = layer.kind === "sparse" ? layer.recalls[unit] : [];
        this.lists.push(4 * (reads.length + recalls.length));
        for (const at of [...reads, ...recalls.map((at) => this.size + at)])
          this.lists.push(4 * at);
      }
      for (const weight of weights) this.weights.push(weight);
      if (layer.kind === "sparse") this.call(sparseRoutine(), ...units, w, p);
      else this.call(selectRoutine(), ...units, p);
    }
    if (layer.kind !== "select" && layer.activation !== "linear") {
      this.call(activationRoutine(layer.activation, this.firstWeight), ...units);
    }
  }

  /** A block of units has a row of biases, then a row of weights for each position that it reads. */
  private dense(
    { size, reads, recalls }: DenseLayer,
    start: number,
    weights: readonly number[],
  ): void {
    const rows = weights.length / size;
    const spans = [...reads, this.size + recalls[0], this.size + recalls[1]];
    for (let first = 0; first < size; ) {
      const width = Math.min(WIDEST, size - first);
      const end = size - ((size - first) % width);
      const w = this.firstWeight + this.weights.length;
      this.call(denseRoutine(width), start + first, start + end, w, ...spans);
      for (; first < end; first += width) {
        for (let row = 0; row < rows; row++) {
          for (let unit = first; unit < first + width; unit++)
            this.weights.push(weights[unit * rows + row]);
        }
      }
    }
  }

  private call(routine: string, ...positions: number[]): void {
    this.routines.add(routine);
    const name = routine.slice("function ".length, routine.indexOf("("));
    this.calls.push(`  ${name}(${positions.map((position) => 4 * position).join(", ")});`);
  }
}

/** Declares the array `x`, and `forward()`, which fills in its first `size` entries after the inputs. */
export function networkSource(controller: Controller): { source: string; size: number } {
  const { layers } = controller;
  let [start, next] = [networkInputCount(controller), 0];
  const size = layers.reduce((sum, layer) => sum + layerSize(layer), start);
  const firstWeight = isRecurrent(layers) ? 2 * size : size;
  const firstList = firstWeight + constantValues().length + networkWeightCount(controller);
  const printer = new NetworkPrinter(size, firstWeight, firstList);
  for (const layer of layers) {
    const count = layerWeightCount(layer);
    printer.layer(layer, start, controller.weights.slice(next, next + count));
    [start, next] = [start + layerSize(layer), next + count];
  }
  const { weights, lists, routines, calls } = printer;
  let bytes = LEAST_BYTES;
  while (bytes < 4 * (firstList + lists.length)) bytes *= 2;
  const functions = [...routines, `function forward() {\n${calls.join("\n")}\n}`].join("\n");
  const source = `const x = new Float32Array(${bytes / 4});
x.set(${literal(weights.map(shortWeight))}, ${firstWeight});
${lists.length > 0 ? `new Int32Array(x.buffer).set(${literal(lists)}, ${firstList});\n` : ""}
const forward = (function (stdlib, foreign, buffer) {
  "use asm";
  var f = stdlib.Math.fround;
  var x = new stdlib.Float32Array(buffer);
  var lists = new stdlib.Int32Array(buffer);
${functions.replace(/^/gm, "  ")}
  return forward;
})({ Math, Float32Array, Int32Array }, null, x.buffer);`;
  return { source, size };
}
