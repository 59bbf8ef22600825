// The genetic algorithm of Ventura and Martinez: m parents breed m children, and m survivors are
// selected from both. The paper leaves the operators open; these work on numbers rather than bits.
import type { Optimizer, Random, SearchSpace } from "@hybrid/core";
import { finiteNumber, log, parseOptions, rankDescending, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { createScratch, type Scratch } from "./cma-es/scratch";
import { type Range, rangeOf } from "./range";
import type { ConstrainedOptimizer } from "./scores";

/** Options of {@link geneticAlgorithm}. */
export interface GeneticAlgorithmOptions {
  /** How many survive each generation, and how many children they have. Default: 50. */
  populationSize?: number;
  /** The chance that a child has two parents rather than one. Default: 0.9. */
  crossoverRate?: number;
  /** The chance that each of a child's variables mutates. Default: 1 / n for n variables, and at most 1 / 2. */
  mutationRate?: number;
}

type Settings = GeneticAlgorithmOptions & { crossoverRate: number };

interface GeneticState {
  readonly ranges: readonly Range[];
  readonly steps: Float64Array;
  readonly noisy: boolean;
  isConstrained?: boolean;
  /** Best first. There are none before the first generation. */
  survivors: Float64Array[];
  /** The survivors' fitness. Empty while it does not compare with a child's: they are scored again. */
  fitness: number[];
  /** At first a random population; from then on, arrays that are bred into again and again. */
  children: Float64Array[];
}

/** A child's variable may lie this share of its parents' distance beyond either (BLX-α). */
const BLEND_REACH: number = 0.5;

/**
 * A limit makes a ridge, which blends of single variables fall off. So under limits most children lie
 * on the line through their parents, up to this many times their distance beyond either.
 */
const LINE_REACH: number = 2;
const LINE_RATE: number = 0.9;

const MOST_HALVINGS: number = 16;

const sortable: Scratch = /* @__PURE__ */ createScratch();

/** Moves each variable to the nearest value that it may take. */
function confine(members: Float64Array[], ranges: readonly Range[]): Float64Array[] {
  for (let index = 0; index < ranges.length; index++) {
    const { lower, upper, isInteger } = ranges[index];
    for (let at = 0; at < members.length; at++) {
      const member = members[at];
      if (isInteger) member[index] = Math.floor(member[index] + 0.5);
      const value = member[index];
      if (value < lower) member[index] = lower;
      else if (value > upper) member[index] = upper;
    }
  }
  return members;
}

function firstState(space: SearchSpace, populationSize: number, random: Random): GeneticState {
  const { start, steps, noisy } = space;
  const ranges = Array.from(start, (_, index) => rangeOf(space, index));
  const children = Array.from({ length: populationSize }, (_, member) => {
    const child = start.slice();
    // The start is a member, since it may be better than anything a step away.
    for (let index = 0; member > 0 && index < child.length; index++)
      child[index] += steps[index] * random.normal();
    return child;
  });
  return { ranges, steps, noisy, survivors: [], fitness: [], children: confine(children, ranges) };
}

/** The better of two survivors drawn at random, which is the earlier: 1 − √u is the lesser of two draws. */
function tournament(survivors: readonly Float64Array[], random: Random): Float64Array {
  return survivors[(survivors.length * (1 - Math.sqrt(1 - random.uniform()))) | 0];
}

/**
 * A normal step. Half of them are shortened, by a random power of two, so that some suit whatever
 * scale the function has: Mühlenbein and Schlierkamp-Voosen's Breeder GA, 1993.
 */
function mutation(step: number, { isDiscrete }: Range, random: Random): number {
  const halvings = isDiscrete ? 0 : Math.max(0, random.below(2 * MOST_HALVINGS) - MOST_HALVINGS);
  return (step * random.normal()) / (1 << halvings);
}

function blend(
  child: Float64Array,
  mother: Float64Array,
  father: Float64Array,
  isOnLine: boolean,
  random: Random,
): void {
  const reach = isOnLine ? LINE_REACH : BLEND_REACH;
  for (let index = 0, draw = 0; index < child.length; index++) {
    // A draw has 32 bits, which is enough for three shares.
    if (index === 0 || !isOnLine)
      draw = index % 3 === 0 ? random.uniform() : 1024 * draw - ((1024 * draw) | 0);
    const share = draw * (1 + 2 * reach) - reach;
    child[index] = mother[index] + share * (father[index] - mother[index]);
  }
}

/** Draws the gaps between the variables that mutate, which takes fewer draws than one for each. */
function mutate({ children, steps, ranges }: GeneticState, rate: number, random: Random): void {
  if (rate === 0) return;
  const size = steps.length;
  const scale = 1 / Math.min(log(1 - rate), -Number.EPSILON);
  const gap = (): number => Math.floor(scale * log(1 - random.uniform()));
  for (let at = gap(); at < children.length * size; at += 1 + gap()) {
    const index = at % size;
    children[(at - index) / size][index] += mutation(steps[index], ranges[index], random);
  }
}

function breed(state: GeneticState, settings: Settings, random: Random): void {
  const { ranges, survivors, children } = state;
  const { crossoverRate, mutationRate = Math.min(1 / ranges.length, 1 / 2) } = settings;
  const lineRate = state.isConstrained ? LINE_RATE * crossoverRate : 0;
  for (const child of children) {
    const mother = tournament(survivors, random);
    const draw = random.uniform();
    if (draw < crossoverRate)
      blend(child, mother, tournament(survivors, random), draw < lineRate, random);
    else child.set(mother);
  }
  mutate(state, mutationRate, random);
  confine(children, ranges);
}

/** A child that ties with a survivor replaces it, so that the population can drift over a plateau. */
function select(state: GeneticState, scores: Float64Array): void {
  const { children, survivors, fitness } = state;
  const scored = scores.length > children.length ? children.concat(survivors) : children;
  // Children that cannot survive are left tied, which halves the work of sorting.
  const bar = fitness[children.length - 1] ?? -Infinity;
  const contest = sortable(scores.length);
  for (let at = 0; at < scores.length; at++)
    contest[at] = scores[at] < bar ? -Infinity : scores[at];
  const order = rankDescending(contest);
  // Survivors whose fitness is known are in order already, so the two lists are merged.
  const members = new Array<Float64Array>(order.length + fitness.length);
  const merged = new Array<number>(members.length);
  for (let place = 0, next = 0, known = 0; place < members.length; place++) {
    const isNext =
      next < order.length && !(known < fitness.length && fitness[known] > scores[order[next]]);
    members[place] = isNext ? scored[order[next]] : survivors[known];
    merged[place] = isNext ? scores[order[next++]] : fitness[known++];
  }
  const count = children.length;
  state.survivors = members.slice(0, count);
  state.fitness = state.noisy ? [] : merged.slice(0, count);
  state.children =
    members.length > count ? members.slice(count) : members.map((member) => member.slice());
}

function meanSurvivor({ survivors, ranges, steps }: GeneticState): Float64Array | undefined {
  if (survivors.length === 0) return undefined;
  const mean = steps.map((_, index) =>
    survivors.reduce((sum, member) => sum + member[index] / survivors.length, 0),
  );
  return confine([mean], ranges)[0];
}

/** A genetic algorithm, in which the survivors are the best of the parents and their children. */
export function geneticAlgorithm(options?: GeneticAlgorithmOptions): Optimizer {
  const settings = parseOptions(
    "geneticAlgorithm",
    {
      populationSize: v.optional(wholeNumber(2, 1_000_000), 50),
      crossoverRate: v.optional(finiteNumber(0, 1), 0.9),
      mutationRate: v.optional(finiteNumber(0, 1)),
    },
    options,
  );
  const optimizer: ConstrainedOptimizer<GeneticState> = {
    name: "geneticAlgorithm",
    settings,
    stateVersion: 2,
    init: (space, random) => firstState(space, settings.populationSize, random),
    ask(state, random) {
      const { survivors, fitness, children } = state;
      if (survivors.length > 0) breed(state, settings, random);
      return fitness.length > 0 ? children : children.concat(survivors);
    },
    tell(state, fitness, _, scores) {
      if (scores) state.isConstrained = true;
      select(state, fitness);
    },
    centre: meanSurvivor,
    forgetFitness(state) {
      state.fitness = [];
    },
  };
  return optimizer;
}
