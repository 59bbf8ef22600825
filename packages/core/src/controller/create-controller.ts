import { finiteNumber, parseOptions, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import type { Fields, Signature } from "../fields/fields";
import { inputLayout, outputLayout } from "../fields/layout";
import { checkSignature } from "../fields/signature";
import { createRandom, type Random } from "../support/random";
import {
  ACTIVATION_NAMES,
  type Activation,
  asWeight,
  type Controller,
  type DenseLayer,
  layerWeightCount,
  MAX_WEIGHTS,
  type Span,
  spanLength,
} from "./controller";

/** Options of {@link createController}. */
export interface ControllerOptions<Sensors extends Fields, Actions extends Fields>
  extends Signature<Sensors, Actions> {
  /** The size of each hidden layer; `[]` links the sensors straight to the actions. */
  hidden: readonly number[];
  seed: number;
  /** The hidden units' activation. Default: `"tanh"`. */
  activation?: Activation;
  /** The outputs' activation. Default: `"linear"`. */
  output?: Activation;
  /** With `false`, every bias is frozen at zero. Default: `true`. */
  bias?: boolean;
  /** Each hidden layer reads its own previous step; with none, the outputs do. Default: `false`. */
  recurrent?: boolean;
  /** The standard deviation of the first weights. Default: 1 / √fan-in. */
  spread?: number;
  /** The step size of every weight. Default: 1 / √fan-in, and three times that with no hidden layer. */
  step?: number;
}

/** Control takes high gains, which layers reach as a product. A single layer has further to go. */
const LINEAR_GAIN: number = 3;

/** A first weight with the standard deviation `spread`. */
export function randomWeight(random: Random, spread: number): number {
  return asWeight((2 * random.uniform() - 1) * Math.sqrt(3) * spread);
}

/** The weight size that keeps a unit's sum about as large as its inputs. */
export function fanInScale(fanIn: number): number {
  return 1 / Math.sqrt(Math.max(1, fanIn));
}

/** A fully linked network with random weights and zero biases. */
export function createController<Sensors extends Fields, Actions extends Fields>(
  options: ControllerOptions<Sensors, Actions>,
): Controller<Sensors, Actions> {
  const { hidden, seed, activation, output, bias, recurrent, spread, step } = parseOptions(
    "createController",
    {
      sensors: v.unknown(),
      actions: v.unknown(),
      hidden: v.array(wholeNumber(1), "a list of layer sizes, such as [8]"),
      seed: wholeNumber(),
      activation: v.optional(v.picklist(ACTIVATION_NAMES), "tanh"),
      output: v.optional(v.picklist(ACTIVATION_NAMES), "linear"),
      bias: v.optional(v.boolean(), true),
      recurrent: v.optional(v.boolean(), false),
      spread: v.optional(finiteNumber(0, 1e6)),
      step: v.optional(finiteNumber(0)),
    },
    withoutBehaviour(options),
  );
  checkSignature("createController", options);
  const { sensors, actions } = options;

  let reads: Span = [0, inputLayout(sensors).size];
  const layers = [...hidden, outputLayout(actions).size].map((size, index): DenseLayer => {
    const own: Span = [reads[1], reads[1] + size];
    const isHidden = index < hidden.length;
    const recalls: Span = recurrent && (isHidden || index === 0) ? own : [0, 0];
    const layer = { activation: isHidden ? activation : output, size, reads, recalls };
    reads = own;
    return { kind: "dense", ...layer };
  });
  const count = layers.reduce((sum, layer) => sum + layerWeightCount(layer), 0);
  if (count > MAX_WEIGHTS) {
    throw new RangeError(
      `createController: ${count} weights are past the limit of ${MAX_WEIGHTS}.`,
    );
  }

  const random = createRandom(seed);
  const weights: number[] = [];
  const steps: number[] = [];
  const labels: null[] = [];
  for (const layer of layers) {
    const fanIn = spanLength(layer.reads) + spanLength(layer.recalls);
    const scale = fanInScale(fanIn);
    const ownStep = step ?? (hidden.length > 0 ? scale : LINEAR_GAIN * scale);
    for (let unit = 0; unit < layer.size; unit++) {
      labels.push(null);
      weights.push(0);
      steps.push(bias ? ownStep : 0);
      for (let link = 0; link < fanIn; link++) {
        weights.push(randomWeight(random, spread ?? scale));
        steps.push(ownStep);
      }
    }
  }
  return { sensors, actions, layers, weights, steps, labels };
}

/** Lets a whole task be spread into the options, as in `{ ...task, hidden, seed }`. */
function withoutBehaviour(options: object): object {
  const {
    run: _run,
    deterministic: _deterministic,
    fitness: _fitness,
    close: _close,
    ...rest
  } = { ...options } as Record<string, unknown>;
  return rest;
}
