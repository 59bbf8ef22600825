// A failure that comes once in 100 episodes is too rare to tell candidates apart. So a search samples
// in two phases (Neyman's double sampling): one candidate tries each fresh seed, the seeds are grouped
// by the limit that they broke, and all candidates then meet a few of each group, weighted by its share.
import { indexOfHighest, total } from "@hybrid/internal";
import type { Outcome } from "../task/outcome";
import { excessOf, type Limit } from "./constraints";

/** The seeds that broke one limit, or that broke none. */
export interface Stratum {
  /** How many recent seeds belong here. Older ones count for less. */
  count: number;
  /** The latest of them, newest first. */
  seeds: number[];
}

/** Seeds for all candidates to meet, and the share of all episodes that each stands for. */
export interface Sample {
  readonly seeds: number[];
  readonly weights: number[];
}

const DECAY: number = 0.7;
const MOST_KEPT: number = 256;

/** A stratum for each limit, and a last one for the seeds that broke none. */
export function emptyStrata(limits: readonly Limit[]): Stratum[] {
  return Array.from({ length: limits.length + 1 }, () => ({ count: 0, seeds: [] }));
}

/** Files fresh seeds by their outcomes. One that broke several limits goes with the rarest. */
export function fileSeeds(
  strata: Stratum[],
  limits: readonly Limit[],
  seeds: readonly number[],
  outcomes: readonly Outcome[],
): void {
  const broken = limits.map((limit) => outcomes.map((outcome) => excessOf(limit, outcome) > 0));
  const rarity = broken.map((row) => -row.filter(Boolean).length);
  for (const stratum of strata) stratum.count *= DECAY;
  for (const [at, seed] of seeds.entries()) {
    const place = indexOfHighest(broken.map((row, limit) => (row[at] ? rarity[limit] : -Infinity)));
    const stratum = strata.at(place) as Stratum;
    stratum.count++;
    stratum.seeds.unshift(seed);
  }
  for (const { seeds } of strata) seeds.length = Math.min(seeds.length, MOST_KEPT);
}

/** The share of recent seeds in the smallest stratum. */
export function rarestShare(strata: readonly Stratum[]): number {
  const counts = strata.map(({ count }) => count);
  return Math.min(...counts.slice(0, -1)) / total(counts) || 0;
}

/** The latest seeds of each stratum: at most `size`, and fewer of one that has faded. */
export function sampleOf(strata: readonly Stratum[], size: number): Sample {
  const all = total(strata.map(({ count }) => count));
  const chosen = strata.map(({ count, seeds }) =>
    seeds.slice(0, Math.min(size, Math.ceil(2 * count))),
  );
  return {
    seeds: chosen.flat(),
    weights: chosen.flatMap((seeds, at) => seeds.map(() => strata[at].count / all / seeds.length)),
  };
}

/** The mean that a sample stands for. NaN marks a missing value, and comes back if all are. */
export function weightedMean(values: readonly number[], { weights }: Sample): number {
  let [sum, weight] = [0, 0];
  for (const [at, value] of values.entries()) {
    if (Number.isNaN(value)) continue;
    sum += weights[at] * value;
    weight += weights[at];
  }
  return sum / weight;
}
