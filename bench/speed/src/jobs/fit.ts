// Both sides run plain gradient descent, with the activation and loss that the peer is fastest with.
// Our side times whole calls of `fit`, which check and encode the examples, and shuffle them in every
// epoch. The peers get their networks built and their examples encoded beforehand, and do not shuffle.
import { createRequire } from "node:module";
import { type FitOptions, fit } from "@hybrid/backprop";
import {
  type Activation,
  boolean,
  createController,
  createRandom,
  type Fields,
  vector,
} from "@hybrid/core";
import {
  defaultDevice,
  grad,
  init,
  jit,
  nn,
  numpy as np,
  type Array as Tensor,
  tree,
} from "@jax-js/jax";
import type { Job, Work } from "../job";
import type { Shape } from "../peers";

const RATE: number = 0.01;
/** The gun task's number of examples. */
const SMALL: Load = { examples: 250, epochs: 200 };
const LARGE: Load = { examples: 2048, epochs: 10 };

interface Load {
  readonly examples: number;
  readonly epochs: number;
}

/** An example as numbers. Its output is 1 for the largest of its first few inputs, and else 0. */
interface Sample {
  readonly input: number[];
  readonly output: number[];
}

function makeSamples([inputs, , outputs]: Shape, count: number): Sample[] {
  const random = createRandom(inputs);
  return Array.from({ length: count }, () => {
    const input = Array.from({ length: inputs }, () => 2 * random.uniform() - 1);
    const rivals = input.slice(0, outputs);
    return { input, output: rivals.map((value) => Number(value === Math.max(...rivals))) };
  });
}

function fitting(
  [inputs, hidden]: Shape,
  activation: Activation,
  actions: Fields,
  options: Omit<FitOptions, "start" | "seed"> & { epochs: number },
): Work {
  const sensors: Fields = { x: vector(inputs, -1, 1) };
  // One step size for all weights gives them one rate, as the peers have.
  const start = createController({
    sensors,
    actions,
    hidden: [hidden],
    activation,
    step: 1,
    seed: 1,
  });
  return async () => {
    await fit({ ...options, start, seed: 1, method: "sgd", rate: RATE });
    return options.examples.length * options.epochs;
  };
}

/** Sigmoid units and cross-entropy: synaptic's output error, target − output, is that loss's slope. */
function oneSampleAStep(shape: Shape): Job {
  const samples = (): Sample[] => makeSamples(shape, SMALL.examples);
  const byName = <T>(values: T[]): Record<string, T> =>
    Object.fromEntries(values.map((value, index) => [`y${index}`, value]));
  return {
    work: `fit, ${shape.join("-")}, one sample a step`,
    peer: "synaptic",
    units: "samples",
    ours() {
      const examples = samples().map(({ input, output }) => ({
        sensors: { x: input },
        actions: byName(output.map(Boolean)),
      }));
      const actions = byName(new Array(shape[2]).fill(boolean()));
      return fitting(shape, "sigmoid", actions, { examples, loss: "auto", epochs: SMALL.epochs });
    },
    theirs() {
      const { Architect, Trainer } = createRequire(import.meta.url)("synaptic");
      const trainer = new Trainer(new Architect.Perceptron(...shape));
      const set = samples();
      const options = { rate: RATE, iterations: SMALL.epochs, error: -1 };
      return () => set.length * trainer.train(set, options).iterations;
    },
  };
}

async function jaxWork(shape: Shape, samples: Sample[], batchSize: number): Promise<Work> {
  await init("wasm");
  defaultDevice("wasm");
  const [inputs, hidden, outputs] = shape;
  const random = createRandom(1);
  const matrix = (rows: number, columns: number): Tensor =>
    np
      .array(Float32Array.from({ length: rows * columns }, () => random.normal() / Math.sqrt(rows)))
      .reshape([rows, columns]);
  const batches = Array.from({ length: samples.length / batchSize }, (_, batch) => {
    const own = samples.slice(batch * batchSize, (batch + 1) * batchSize);
    return [np.array(own.map(({ input }) => input)), np.array(own.map(({ output }) => output))];
  });
  const loss = ([w1, b1, w2, b2]: Tensor[], x: Tensor, y: Tensor): Tensor => {
    const sums = np.matmul(nn.relu(np.matmul(x, w1).add(b1)), w2).add(b2);
    return np
      .square(sums.sub(y))
      .sum()
      .mul(0.5 / batchSize);
  };
  const step = jit((weights: Tensor[], x: Tensor, y: Tensor): Tensor[] => {
    const slopes = grad(loss)(tree.ref(weights), x, y);
    return weights.map((weight, index) => weight.sub(slopes[index].mul(RATE)));
  });
  let weights = [
    matrix(inputs, hidden),
    np.zeros([hidden]),
    matrix(hidden, outputs),
    np.zeros([outputs]),
  ];
  return async () => {
    for (const [x, y] of batches) weights = step(weights, x.ref, y.ref);
    await weights[0].blockUntilReady();
    return samples.length;
  };
}

/** ReLU units, linear outputs and the squared error. */
function inBatches(shape: Shape, batchSize: number): Job {
  const samples = (): Sample[] =>
    makeSamples(shape, batchSize * Math.round(LARGE.examples / batchSize));
  return {
    work: `fit, ${shape.join("-")}, batch ${batchSize}`,
    peer: "jax-js",
    units: "samples",
    ours() {
      const examples = samples().map(({ input, output }) => ({
        sensors: { x: input },
        actions: { y: output },
      }));
      const actions = { y: vector(shape[2], -1, 1) };
      return fitting(shape, "relu", actions, { examples, batchSize, epochs: LARGE.epochs });
    },
    theirs: () => jaxWork(shape, samples(), batchSize),
  };
}

export const fitJobs: Job[] = [
  oneSampleAStep([12, 10, 2]),
  oneSampleAStep([9, 13, 3]),
  inBatches([64, 128, 10], 32),
  inBatches([71, 117, 7], 29),
  inBatches([784, 128, 10], 64),
  inBatches([701, 139, 11], 61),
];
