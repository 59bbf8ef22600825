// CMA-ES samples the whole line, which is folded into each variable's range. Folding needs no penalty,
// so it works under any fitness. Each fold is rounded off by a parabola, which turns an optimum on a
// bound into a smooth one.
import type { SearchSpace } from "@hybrid/core";
import { type Range, rangeOf } from "../range";

/** The parabola takes at most this share of the range at each end, and at most one step. */
const MARGIN_SHARE: number = 0.05;

export interface Folding extends Range {
  /** The line folds back this far outside each bound. */
  readonly margin: number;
}

export function foldingOf(space: SearchSpace, index: number): Folding {
  const { lower, upper, isInteger, isDiscrete } = rangeOf(space, index);
  const margin = isInteger ? 0.5 : Math.min(MARGIN_SHARE * (upper - lower), space.steps[index]);
  return { lower, upper, isInteger, isDiscrete, margin };
}

const known: WeakMap<SearchSpace, readonly Folding[]> = new WeakMap();

/** Each variable's folding. It follows from the space, and so is kept out of checkpoints. */
export function foldingsOf(space: SearchSpace): readonly Folding[] {
  let foldings = known.get(space);
  if (!foldings) {
    foldings = Array.from(space.start, (_, index) => foldingOf(space, index));
    known.set(space, foldings);
  }
  return foldings;
}

/** The mirror image of `point` that lies between the folds. */
function reflect(point: number, low: number, high: number): number {
  if (point >= low && point <= high) return point;
  const width = high - low;
  const beyond = (point < low ? low - point : point - high) % (2 * width);
  const inward = beyond > width ? 2 * width - beyond : beyond;
  return point < low ? low + inward : high - inward;
}

/** The value in the range that a point of the line stands for. */
export function fold(point: number, folding: Folding): number {
  const { lower, upper, margin, isInteger } = folding;
  if (point >= lower + margin && point <= upper - margin && !isInteger) return point;
  const low = lower - margin;
  const high = upper + margin;
  let value = reflect(point, low, high);
  if (isInteger) value = Math.floor(value + 0.5);
  else if (value < lower + margin) value = lower + (value - low) * ((value - low) / (4 * margin));
  else if (value > upper - margin) value = upper - (high - value) * ((high - value) / (4 * margin));
  return value > lower ? Math.min(value, upper) : lower;
}

/** A point of the line that stands for `value`. */
export function unfold(value: number, { lower, upper, margin, isInteger }: Folding): number {
  if (isInteger) return value;
  if (value < lower + margin)
    return lower - margin + 2 * margin * Math.sqrt((value - lower) / margin);
  if (value > upper - margin)
    return upper + margin - 2 * margin * Math.sqrt((upper - value) / margin);
  return value;
}

/** Of all the points of the line that stand for `value`, the nearest to `near`. */
export function unfoldNear(value: number, near: number, folding: Folding): number {
  const [low, high] = [folding.lower - folding.margin, folding.upper + folding.margin];
  const period = 2 * (high - low);
  const point = unfold(value, folding);
  return [point, 2 * low - point, 2 * high - point]
    .map((image) => image + period * Math.round((near - image) / period))
    .reduce((kept, image) => (Math.abs(image - near) < Math.abs(kept - near) ? image : kept));
}
