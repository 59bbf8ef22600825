// Enforced Subpopulations, in the six steps of Fan, Lau and Miikkulainen, "Utilizing Domain
// Knowledge in Neuroevolution" (2003), with Gomez's burst mutation and changes of network size.
import type { Optimizer, OptimizerRequest, Random, SearchSpace } from "@hybrid/core";
import { rankDescending, variance } from "@hybrid/internal";
import { type EspOptions, type EspSettings, espSettings } from "./esp-options";
import {
  type LesionTest,
  lesionedNetworks,
  resizeRequest,
  scoreLesions,
  startLesionTest,
} from "./lesion";
import { judgeProgress, type Progress, referenceNetworks, startProgress } from "./progress";
import { checkGenerationSize } from "./shared-options";
import {
  average,
  boundedCauchy,
  crossOver,
  indices,
  nudge,
  populate,
  scatter,
  select,
  startOf,
} from "./variation";

/** All that changes during a run of {@link esp}. */
export interface EspState {
  readonly space: SearchSpace;
  /** Row `i` holds neuron `i` of every subpopulation, each at its own variables. */
  neurons: Float64Array[];
  /** This generation's networks. The next one reuses their arrays. */
  readonly networks: Float64Array[];
  /** For each subpopulation, the neuron that each network took from it. */
  readonly lineups: Uint16Array[];
  /** The mean of each subpopulation's top quarter. */
  readonly centre: Float64Array;
  progress: Progress;
  /** Whether there has been a burst since the last gain or change of size. */
  hasBurst: boolean;
  /** While this is set, generations test lesions instead of breeding. */
  lesionTest?: LesionTest;
}

/** The variables of each subpopulation. Where there are no neurons, each variable stands alone. */
function subpopulationsOf({ groups, start }: SearchSpace): (readonly number[])[] {
  return groups?.map(({ variables }) => variables) ?? indices(start.length).map((at) => [at]);
}

/** Step 1: draw each subpopulation's neurons around the start. */
function generateSubpopulations(
  space: SearchSpace,
  settings: EspSettings,
  random: Random,
): EspState {
  const { subpopulationSize: size, trialsPerNeuron } = settings;
  const count = size * trialsPerNeuron;
  checkGenerationSize("esp", count, space);
  return {
    space,
    neurons: scatter(space, size, settings, random),
    networks: Array.from({ length: count }, () => new Float64Array(space.start.length)),
    lineups: subpopulationsOf(space).map(() => Uint16Array.from(indices(count), (at) => at % size)),
    centre: startOf(space),
    progress: startProgress(startOf(space)),
    hasBurst: false,
    lesionTest: undefined,
  };
}

/** Step 2: form each network from one random neuron of each subpopulation. */
function formNetworks({ space, neurons, networks, lineups }: EspState, random: Random): void {
  for (const lineup of lineups) random.shuffle(lineup);
  const subpopulations = subpopulationsOf(space);
  for (let index = 0; index < networks.length; index++) {
    const network = networks[index];
    for (let group = 0; group < subpopulations.length; group++) {
      const variables = subpopulations[group];
      const neuron = neurons[lineups[group][index]];
      for (let at = 0; at < variables.length; at++) network[variables[at]] = neuron[variables[at]];
    }
  }
}

/** Step 3: credit a network's fitness to its neuron. All play equally often, so sums rank as means. */
function creditNeuron(credit: Float64Array, neuron: number, fitness: number): void {
  credit[neuron] += fitness;
}

/** Step 4: repeat that for every trial of a subpopulation's neurons, and rank them. */
function rankNeurons(lineup: Uint16Array, fitness: Float64Array, credit: Float64Array): number[] {
  credit.fill(0);
  for (let trial = 0; trial < lineup.length; trial++) {
    creditNeuron(credit, lineup[trial], fitness[trial]);
  }
  return rankDescending(credit);
}

/** Step 5: replace a subpopulation's worse half with mutated offspring of its top quarter. */
function recombine(
  { space, neurons, centre }: EspState,
  variables: readonly number[],
  ranking: readonly number[],
  { mutationRate, mutationScale }: EspSettings,
  random: Random,
): void {
  const { parents, replaced } = select(ranking);
  average(space, neurons, parents, variables, centre);
  for (const child of replaced) {
    crossOver(neurons, parents, variables, neurons[child], random);
    if (random.uniform() >= mutationRate) continue;
    const variable = variables[random.below(variables.length)];
    nudge(space, neurons[child], variable, mutationScale * boundedCauchy(random), random);
  }
}

/** Takes each subpopulation through steps 3 to 5. */
function breed(
  state: EspState,
  fitness: Float64Array,
  settings: EspSettings,
  random: Random,
): void {
  const credit = new Float64Array(settings.subpopulationSize);
  const subpopulations = subpopulationsOf(state.space);
  for (let group = 0; group < subpopulations.length; group++) {
    const ranking = rankNeurons(state.lineups[group], fitness, credit);
    recombine(state, subpopulations[group], ranking, settings, random);
  }
}

/** Step 6: go on to the next generation. Stagnation gets a burst, and then a change of size. */
function iterate(
  state: EspState,
  fitness: Float64Array,
  settings: EspSettings,
  random: Random,
): OptimizerRequest | undefined {
  const { space, progress } = state;
  const patience = settings.burstAfter || Infinity;
  const verdict = judgeProgress(space, progress, generationOf(state), fitness, patience);
  if (verdict === "gained") state.hasBurst = false;
  if (verdict !== "stagnant") {
    breed(state, fitness, settings, random);
    return undefined;
  }
  burst(state, settings, random);
  // Where all networks score alike, no neuron would be missed, and that would say nothing.
  const shouldResize = settings.resize && state.hasBurst && variance(fitness) > 0;
  state.hasBurst = !shouldResize;
  if (!shouldResize) return undefined;
  state.lesionTest = startLesionTest(space);
  return state.lesionTest ? undefined : resizeRequest(space);
}

function generationOf({ space, networks, progress, centre, lesionTest }: EspState): Float64Array[] {
  if (lesionTest) return lesionedNetworks(space, lesionTest, progress.best);
  return networks.concat(referenceNetworks(space, progress, centre));
}

/** Refills each subpopulation with the best network's neuron, plus Cauchy noise on every weight. */
function burst(state: EspState, settings: EspSettings, random: Random): void {
  const { space, progress } = state;
  const noise = (): number => settings.burstScale * boundedCauchy(random);
  state.neurons = populate(space, progress.best, settings.subpopulationSize, noise, random);
  state.centre.set(progress.best);
}

/**
 * ESP: each neuron evolves in a subpopulation of its own, and is judged by the networks that it
 * takes part in. From compiled rules, this is RESP.
 */
export function esp(options?: EspOptions): Optimizer<EspState> {
  const settings = espSettings(options);
  return {
    name: "esp",
    settings,
    init: (space, random) => generateSubpopulations(space, settings, random),
    ask(state, random) {
      if (!state.lesionTest) formNetworks(state, random);
      return generationOf(state);
    },
    tell(state, fitness, random) {
      const { lesionTest } = state;
      if (!lesionTest) return iterate(state, fitness, settings, random);
      if (!scoreLesions(lesionTest, fitness)) return undefined;
      state.lesionTest = undefined;
      return resizeRequest(state.space, lesionTest);
    },
    centre: (state) => state.centre,
    reshape(state, space, origins, random) {
      // A new neuron keeps its first draw. The rest go on from the burst that came before.
      const next = generateSubpopulations(space, settings, random);
      const carry = (from: Float64Array, to: Float64Array): void => {
        for (let at = 0; at < origins.length; at++)
          if (origins[at] >= 0) to[at] = from[origins[at]];
      };
      for (const [row, neuron] of state.neurons.entries()) carry(neuron, next.neurons[row]);
      carry(state.centre, next.centre);
      carry(state.progress.best, next.progress.best);
      carry(state.progress.champion, next.progress.champion);
      next.progress.record = state.progress.record;
      return next;
    },
    forgetFitness(state) {
      state.progress = startProgress(state.progress.best);
      state.hasBurst = false;
      state.lesionTest = undefined;
    },
  };
}
