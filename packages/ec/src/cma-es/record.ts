// The best fitness of all an exact run's searches, which tells when more effort is wasted.
import type { SearchSpace } from "@hybrid/core";
import { type Distribution, deviationOf } from "./distribution";

export interface RunRecord {
  fitness: number;
  /** The evaluations since it was set. */
  age: number;
}

/** A generation's fitness differs by little more than rounding at this share of its size. */
const ROUNDING: number = 1e-14;
/** A search whose fitness differs by this share of what it lacks will not reach the record. */
const HOPELESS: number = 0.1;
/** In steps: a search that is wider than this may only be crossing a plain. */
const NARROW: number = 0.03;

export function startRecord(): RunRecord {
  return { fitness: -Infinity, age: 0 };
}

export function noteFitness(record: RunRecord, fitness: Float64Array): void {
  record.age += fitness.length;
  for (let at = 0; at < fitness.length; at++) {
    if (fitness[at] <= record.fitness) continue;
    record.fitness = fitness[at];
    record.age = 0;
  }
}

/** Whether a search, whose generation ranged from `top` to `bottom`, has nothing more to gain. */
export function hasSettled(
  record: RunRecord,
  top: number,
  bottom: number,
  { steps, integer }: SearchSpace,
  distribution: Distribution,
): boolean {
  const spread = top - bottom;
  return (
    spread > 0 &&
    spread < Math.max(ROUNDING * Math.abs(top), HOPELESS * (record.fitness - top)) &&
    steps.every((step, at) => integer?.[at] || deviationOf(distribution, at) < NARROW * step)
  );
}
