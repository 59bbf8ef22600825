// Neuroevolution with 1,000 networks to a generation and 200 passes for each, breeding included.
import { createRandom, defineTask, evolve, vector } from "@hybrid/core";
import { esp } from "@hybrid/esp";
import { runGeneticSearch } from "../genetic-search";
import type { Job } from "../job";
import { type BrainNetwork, brainNetwork, type Shape } from "../peers";
import { randomInputs, sigmoidController } from "./forward";

const PASSES: number = 200;

function scorer(
  inputs: Float32Array[],
): (forward: (input: Float32Array) => ArrayLike<number>) => number {
  return (forward) => {
    let miss = 0;
    for (let pass = 0; pass < PASSES; pass++) {
      const input = inputs[pass % inputs.length];
      miss += Math.abs(forward(input)[0] - Math.abs(input[0]));
    }
    return -miss;
  };
}

function overwrite({ weights, biases }: BrainNetwork, genes: number[]): void {
  let next = 0;
  for (let layer = 1; layer < weights.length; layer++) {
    for (const row of [...weights[layer], biases[layer]]) {
      for (let at = 0; at < row.length; at++) row[at] = genes[next++];
    }
  }
}

function neuroevolution(shape: Shape): Job {
  const [inputs, hidden, outputs] = shape;
  const score = scorer(randomInputs(inputs));
  const task = defineTask({
    sensors: { x: vector(inputs, -1, 1) },
    actions: { y: vector(outputs, 0, 1) },
    deterministic: true,
    run: (act) => score(act.raw),
  });
  const start = sigmoidController(task.sensors, hidden, task.actions);
  return {
    ...{ work: `evolve with esp, ${shape.join("-")}`, units: "networks" },
    peer: "genetic-search, brain.js",
    ours: () => async () => {
      const optimizer = esp({ subpopulationSize: 100, trialsPerNeuron: 10 });
      return (await evolve({ task, start, optimizer, seed: 1, budget: { generations: 5 } }))
        .episodes;
    },
    theirs() {
      const network = brainNetwork(shape);
      const random = createRandom(1);
      const problem = {
        ...{ size: start.weights.length, reach: 1, populationSize: 1000 },
        score(genes: number[]): number {
          overwrite(network, genes);
          return score((input) => network.run(input));
        },
      };
      return () => runGeneticSearch(problem, 5, () => random.uniform());
    },
  };
}

export const evolveJobs: Job[] = [neuroevolution([11, 13, 5]), neuroevolution([9, 17, 3])];
