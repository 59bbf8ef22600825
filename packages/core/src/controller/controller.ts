import { clamp } from "@hybrid/internal";
import type { Fields, Signature } from "../fields/fields";
import { inputLayout } from "../fields/layout";
import { asParameter, computedInputs, type Program } from "../program/program";

export const ACTIVATION_NAMES = ["linear", "tanh", "sigmoid", "relu", "step"] as const;

/** What a unit does with its weighted sum. `"step"` gives 1 above zero, and 0 at or below it. */
export type Activation = (typeof ACTIVATION_NAMES)[number];

/** The positions from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** Units that all read one span of this step's activations, and one of the previous step's. */
export interface DenseLayer {
  readonly kind: "dense";
  readonly activation: Activation;
  readonly size: number;
  readonly reads: Span;
  readonly recalls: Span;
}

/** Units that each list the positions they read in this step, and in the previous one. */
export interface SparseLayer {
  readonly kind: "sparse";
  readonly activation: Activation;
  readonly reads: readonly (readonly number[])[];
  readonly recalls: readonly (readonly number[])[];
}

/**
 * Units with no weights, that each list positions as `[if, then, if, then, …, else]`. A unit copies
 * the `then` of its first `if` that is above ½. This gives exact priorities and overrides.
 */
export interface SelectLayer {
  readonly kind: "select";
  readonly reads: readonly (readonly number[])[];
}

export type Layer = DenseLayer | SparseLayer | SelectLayer;

/** What a unit stands for. Learning, `extend` and saving keep it. */
export interface UnitLabel {
  /** The kind of thing, such as `"head"`, `"rule"` or `"comparison"`. */
  readonly role: string;
  readonly text: string;
  /** A sealed unit never gains a link. */
  readonly sealed?: boolean;
}

/**
 * Rules, a network or both, with named sensors and actions: the one value that passes between all
 * packages. It is plain data, and no call changes one.
 *
 * The network is a single vector of activations: the inputs, then each layer's units in turn. The
 * last layer is the outputs.
 */
export interface Controller<Sensors extends Fields = Fields, Actions extends Fields = Fields>
  extends Signature<Sensors, Actions> {
  /** The operations of its rules, the network among them. Without one, the network decides alone. */
  readonly program?: Program;
  /** Empty if the program needs no network. */
  readonly layers: readonly Layer[];
  /**
   * The network's float32 values, unit by unit: the bias, the links that read, then the links that
   * recall. After them come the float64 values of the program's parameters.
   */
  readonly weights: readonly number[];
  /** For each weight, the size of a sensible change to it. Zero means frozen. */
  readonly steps: readonly number[];
  /** For each unit after the inputs, its label or null. */
  readonly labels: readonly (UnitLabel | null)[];
  /** The text that it was compiled from, if any. */
  readonly source?: string;
  /** The rules that its network was compiled from, for `toSource`. Any change to the network voids them. */
  readonly written?: Omit<Program, "parameters"> & { readonly digest: number };
}

/** The most weights that a controller may have. */
export const MAX_WEIGHTS: number = 20_000_000;

/** The number of units in a layer. */
export function layerSize(layer: Layer): number {
  return layer.kind === "dense" ? layer.size : layer.reads.length;
}

/** The number of positions in a span. */
export function spanLength(span: Span): number {
  return span[1] - span[0];
}

/** The number of weights in a layer, biases included. */
export function layerWeightCount(layer: Layer): number {
  if (layer.kind === "select") return 0;
  if (layer.kind === "dense") {
    return layer.size * (1 + spanLength(layer.reads) + spanLength(layer.recalls));
  }
  return layer.reads.reduce(
    (sum, reads, unit) => sum + 1 + reads.length + layer.recalls[unit].length,
    0,
  );
}

/** How many of a controller's `weights` are its network's. */
export function networkWeightCount({ weights, program }: Controller): number {
  return weights.length - (program?.parameters.length ?? 0);
}

/** The number of a network's inputs: those of the sensors, and those that the program computes. */
export function networkInputCount({
  sensors,
  program,
}: Pick<Controller, "sensors" | "program">): number {
  return inputLayout(sensors).size + computedInputs(program).length;
}

/** Whether a controller's actions depend on earlier steps, through its rules or recurrent links. */
export function hasMemory({ layers, program }: Controller): boolean {
  return Boolean(program?.registers.length) || isRecurrent(layers);
}

/** Whether any of these layers reads the previous step. */
export function isRecurrent(layers: readonly Layer[]): boolean {
  return layers.some((layer) =>
    layer.kind === "dense"
      ? spanLength(layer.recalls) > 0
      : layer.kind === "sparse" && layer.recalls.some((recalls) => recalls.length > 0),
  );
}

/**
 * Outputs run from this value to 1: a number's range maps onto that span, and a boolean is true
 * above its middle. A choice takes its highest output, and the first of equals.
 */
export function lowestOutput({ layers }: Controller): 0 | -1 {
  const last = layers.at(-1);
  if (!last || last.kind === "select") return -1;
  return last.activation === "linear" || last.activation === "tanh" ? -1 : 0;
}

const LARGEST_FLOAT32: number = 3.4028234663852886e38;

/** A number as a controller stores it: a finite float32. Adding zero turns −0, which JSON loses, into 0. */
export function asWeight(value: number): number {
  return Math.fround(clamp(value, -LARGEST_FLOAT32, LARGEST_FLOAT32)) + 0;
}

/** A value as a controller stores it at this index of its `weights`. */
export function storedWeight(controller: Controller, index: number, value: number): number {
  const at = index - networkWeightCount(controller);
  return controller.program && at >= 0
    ? asParameter(value, controller.program.parameters[at])
    : asWeight(value);
}

/** The indices of the weights that learning may change. */
export function freeIndices({ steps }: Controller): number[] {
  const indices: number[] = [];
  for (let index = 0; index < steps.length; index++) if (steps[index] > 0) indices.push(index);
  return indices;
}

/** The weights that a search may change, in order. */
export function freeWeightsOf(controller: Controller): Float64Array {
  const indices = freeIndices(controller);
  const free = new Float64Array(indices.length);
  for (let at = 0; at < free.length; at++) free[at] = controller.weights[indices[at]];
  return free;
}

/** A copy of `controller` whose free weights are `values`, in order, each kept in its range. */
export function withFreeWeights<C extends Controller>(controller: C, values: ArrayLike<number>): C {
  const { steps } = controller;
  const weights = controller.weights.slice();
  for (let index = 0, next = 0; index < steps.length; index++)
    if (steps[index] > 0) weights[index] = storedWeight(controller, index, values[next++]);
  return { ...controller, weights };
}
