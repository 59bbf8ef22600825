import { createRequire } from "node:module";
import { createRandom } from "@hybrid/core";
import { cmaEs, geneticAlgorithm, type Optimizer, optimize, vector } from "@hybrid/ec";
import { runGeneticSearch } from "../genetic-search";
import type { Job, Work } from "../job";
import { callPycma, pycmaFault } from "../pycma";

const REACH: number = 5;
const POPULATION: number = 100;
const GENERATIONS: number = 100;

export function sphere(x: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < x.length; index++) sum += x[index] * x[index];
  return sum;
}

export function rosenbrock(x: readonly number[]): number {
  return x
    .slice(1)
    .reduce((sum, next, i) => sum + 100 * (x[i] ** 2 - next) ** 2 + (1 - x[i]) ** 2, 0);
}

function search(
  optimizer: Optimizer,
  size: number,
  reach: number,
  evaluations: number,
  cost: typeof sphere = sphere,
): Work {
  let seed = 0;
  return async () => {
    const result = await optimize({
      variables: { x: vector(size, -reach, reach) },
      minimize: ({ x }) => cost(x),
      optimizer,
      start: { x: new Array(size).fill(3) },
      step: 2,
      seed: seed++,
      budget: { evaluations },
    });
    return result.evaluations;
  };
}

function geneticSearchWork(size: number): Work {
  const random = createRandom(1);
  const score = (genes: number[]): number => -sphere(genes);
  const problem = { size, reach: REACH, populationSize: POPULATION, score };
  return () => runGeneticSearch(problem, GENERATIONS, () => random.uniform());
}

/** geneticalgorithm scores survivors again, so this counts the children that it breeds. */
function geneticalgorithmWork(size: number): Work {
  const create: (settings: object) => { evolve(): void } = createRequire(import.meta.url)(
    "geneticalgorithm",
  );
  const random = createRandom(1);
  const draw = (): number => REACH * (2 * random.uniform() - 1);
  return () => {
    let children = 0;
    const peer = create({
      population: Array.from({ length: POPULATION }, () => Array.from({ length: size }, draw)),
      populationSize: POPULATION,
      fitnessFunction: (genes: number[]) => -sphere(genes),
      mutationFunction(genes: number[]) {
        children++;
        genes[random.below(size)] += draw() / 10;
        return genes;
      },
      crossoverFunction(mother: number[], father: number[]) {
        children++;
        for (let at = random.below(size); at < size; at++) mother[at] = father[at];
        return [mother];
      },
    });
    for (let generation = 0; generation < GENERATIONS; generation++) peer.evolve();
    return POPULATION + children;
  };
}

const GENETIC_PEERS = {
  "genetic-search": geneticSearchWork,
  geneticalgorithm: geneticalgorithmWork,
};

/** Both sides hold 100 members, of which 50 survive a generation and 50 are new. */
function genetic(size: number, peer: keyof typeof GENETIC_PEERS): Job {
  const populationSize = POPULATION / 2;
  return {
    work: `optimize, genetic algorithm, ${size} variables`,
    ...{ peer, units: "candidates" },
    ours: () =>
      search(geneticAlgorithm({ populationSize }), size, REACH, populationSize * GENERATIONS),
    theirs: () => GENETIC_PEERS[peer](size),
  };
}

function pycmaWork(call: string, size: number, evaluations: number): Job["theirs"] {
  return async () =>
    (await pycmaFault()) ??
    (() => callPycma<{ units: number; seconds: number }>(call, { size, evaluations }));
}

/** Both sides have a full covariance, the active update, the same population, no bounds and no surrogate. */
function cma(size: number): Job {
  const evaluations = 200 * Math.min(size, 25);
  return {
    work: `optimize, CMA-ES, ${size} variables`,
    ...{ peer: "pycma", units: "evaluations" },
    ours: () =>
      search(cmaEs({ covariance: "full", surrogate: false }), size, Infinity, evaluations),
    theirs: pycmaWork("speed", size, evaluations),
  };
}

/** Both sides model the function, and neither has converged when the evaluations are spent. */
function surrogate(size: number): Job {
  const evaluations = 50 * size;
  return {
    work: `optimize, CMA-ES with a surrogate, ${size} variables`,
    ...{ peer: "pycma's lq-CMA-ES", units: "evaluations" },
    ours: () => search(cmaEs(), size, Infinity, evaluations, rosenbrock),
    theirs: pycmaWork("surrogateSpeed", size, evaluations),
  };
}

export const optimizeJobs: Job[] = [
  genetic(10, "genetic-search"),
  genetic(10, "geneticalgorithm"),
  genetic(13, "geneticalgorithm"),
  cma(10),
  cma(13),
  cma(100),
  cma(117),
  surrogate(10),
];
