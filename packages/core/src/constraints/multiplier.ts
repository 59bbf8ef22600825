// The augmented Lagrangian of one limit: a price for each unit of excess, which rises while the search
// is past the limit and falls while it is within. So nobody has to size a penalty.
import { clamp, exp, mean, median } from "@hybrid/internal";

export interface Multiplier {
  /** Running averages over generations: the middle candidate's excess, and how far candidates differ. */
  level: number;
  excessDeviation: number;
  fitnessDeviation: number;
  /** The price, where 1 makes the penalty vary as much as the fitness does. */
  factor: number;
  /** Of single episodes: their spread at the limit, and the least and the worst excess lately. */
  spread: number;
  least: number;
  worst: number;
}

/** The most that the logarithm of the factor moves in a generation, and how far it may go from 1. */
const GAIN: number = 0.1;
const LARGEST_FACTOR: number = 30;

export function firstMultiplier(): Multiplier {
  const unknown = { level: Number.NaN, excessDeviation: Number.NaN, fitnessDeviation: Number.NaN };
  return { ...unknown, factor: 1, spread: 0, least: 0, worst: -Infinity };
}

function averaged(old: number, latest: number, rate: number): number {
  return Number.isNaN(old) ? latest : old + rate * (latest - old);
}

/** From the median, so that equal values give exactly 0. */
function deviationOf(values: ArrayLike<number>): number {
  const middle = median(values);
  return mean(Array.from(values, (value) => Math.abs(value - middle)));
}

/** An excess that is plainly large: half the room within the limit, or part of an episode's spread. */
function scaleOf({ least, spread, excessDeviation }: Multiplier): number {
  const scale = Math.min(least < 0 ? -least / 2 : Infinity, 0.3 * spread || Infinity);
  return scale < Infinity ? scale : excessDeviation || 1;
}

/** Follows a generation, and returns the penalty for each candidate's excess. */
export function penaltiesOf(
  multiplier: Multiplier,
  excesses: readonly number[],
  fitness: Float64Array,
): number[] {
  const middle = median(excesses);
  multiplier.level = averaged(multiplier.level, middle, 0.5);
  multiplier.excessDeviation = averaged(multiplier.excessDeviation, deviationOf(excesses), 0.2);
  multiplier.fitnessDeviation = averaged(multiplier.fitnessDeviation, deviationOf(fitness), 0.2);
  const { level, excessDeviation, fitnessDeviation } = multiplier;
  const scale = scaleOf(multiplier);
  const factor = multiplier.factor * exp(GAIN * clamp(level / scale, -1, 1));
  multiplier.factor = clamp(factor, 1 / LARGEST_FACTOR, LARGEST_FACTOR);
  const price =
    excessDeviation > 0 ? (multiplier.factor * (fitnessDeviation || 1)) / excessDeviation : 0;
  // The slope is 0 well within the limit, the price at it, and twice that well past it.
  return excesses.map((excess) => {
    const own = Math.max(excess - middle + level, -scale);
    return price * (own < scale ? own + (own * own) / (2 * scale) : 2 * own - scale / 2);
  });
}
