import {
  type Controller,
  createController,
  createPolicy,
  createRandom,
  type Fields,
  real,
  toModule,
  vector,
} from "@hybrid/core";
import { compiledC } from "../compiled-c";
import type { Job, Work } from "../job";
import { brainNetwork, type Forward, neatapticForward, type Shape } from "../peers";

const PASSES: number = 20_000;
/** Inputs vary, so that neither side gains from a branch that always goes one way. */
const DISTINCT_INPUTS: number = 64;

export function sigmoidController(sensors: Fields, hidden: number, actions: Fields): Controller {
  return createController({
    sensors,
    actions,
    hidden: [hidden],
    activation: "sigmoid",
    output: "sigmoid",
    seed: 1,
  });
}

export function randomInputs(length: number): Float32Array[] {
  const random = createRandom(length);
  return Array.from({ length: DISTINCT_INPUTS }, () =>
    Float32Array.from({ length }, () => 2 * random.uniform() - 1),
  );
}

/** One loop serves both sides, so that the engine treats them alike. */
function passes<Input>(forward: (input: Input) => object, inputs: Input[]): Work {
  return () => {
    let last: object | undefined;
    for (let pass = 0; pass < PASSES; pass++) last = forward(inputs[pass % DISTINCT_INPUTS]);
    return last ? PASSES : 0;
  };
}

function vectorController([inputs, hidden, outputs]: Shape): Controller {
  return sigmoidController({ x: vector(inputs, -1, 1) }, hidden, { y: vector(outputs, 0, 1) });
}

const PEERS = {
  neataptic: (shape: Shape) =>
    passes(
      neatapticForward(shape),
      randomInputs(shape[0]).map((inputs) => Array.from(inputs)),
    ),
  "brain.js": (shape: Shape) => {
    const network = brainNetwork(shape);
    const forward: Forward = (inputs) => network.run(inputs);
    return passes(forward, randomInputs(shape[0]));
  },
  C: (shape: Shape) => compiledC(vectorController(shape), shape, randomInputs(shape[0])),
};

function raw(shape: Shape, peer: keyof typeof PEERS): Job {
  return {
    ...{ work: `act.raw, ${shape.join("-")}`, peer, units: "passes" },
    ours: () => passes(createPolicy(vectorController(shape)).raw, randomInputs(shape[0])),
    theirs: () => PEERS[peer](shape),
  };
}

const POLICIES = {
  "act with names": createPolicy,
  toModule: async (controller: Controller) =>
    (
      await import(`data:text/javascript,${encodeURIComponent(toModule(controller))}`)
    ).createPolicy(),
};

function named(shape: Shape, call: keyof typeof POLICIES): Job {
  const [inputs, hidden, outputs] = shape;
  const byName = <T>(prefix: string, values: ArrayLike<T>): Record<string, T> =>
    Object.fromEntries(Array.from(values, (value, index) => [`${prefix}${index}`, value]));
  const reals = (prefix: string, count: number): Fields =>
    byName(prefix, new Array(count).fill(real(-1, 1)));
  return {
    ...{ work: `${call}, ${shape.join("-")}`, peer: "neataptic", units: "passes" },
    async ours() {
      const controller = sigmoidController(
        reals("sensor", inputs),
        hidden,
        reals("action", outputs),
      );
      return passes(
        await POLICIES[call](controller),
        randomInputs(inputs).map((values) => byName("sensor", values)),
      );
    },
    theirs: () => PEERS.neataptic(shape),
  };
}

export const forwardJobs: Job[] = [
  raw([6, 5, 1], "neataptic"),
  raw([5, 7, 2], "neataptic"),
  raw([11, 13, 5], "neataptic"),
  raw([9, 17, 3], "neataptic"),
  raw([64, 64, 8], "brain.js"),
  raw([71, 53, 9], "brain.js"),
  raw([11, 13, 5], "C"),
  raw([9, 17, 3], "C"),
  raw([64, 64, 8], "C"),
  raw([71, 53, 9], "C"),
  named([11, 13, 5], "act with names"),
  named([9, 17, 3], "act with names"),
  named([11, 13, 5], "toModule"),
  named([14, 11, 6], "toModule"),
];
