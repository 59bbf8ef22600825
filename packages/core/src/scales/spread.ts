import { median } from "@hybrid/internal";
import type { Fields, Observation } from "../fields/fields";
import type { Scale } from "../fields/layout";

/** The value of each sensor at one step. */
export type State = Observation<Fields>;

/** The value of a sensor, or of one entry of a vector. */
export function readingOf(state: State, name: string, index?: number): unknown {
  return index === undefined ? state[name] : (state[name] as ArrayLike<number>)[index];
}

/** The values of a number sensor, or of one entry of a vector, over some states. */
export function readingsOf(states: readonly State[], name: string, index?: number): Float64Array {
  return Float64Array.from(states, (state) => readingOf(state, name, index) as number);
}

const FEW_DOZEN: number = 64;

/** A typical large distance of some values from a centre, which a few infinite or wild ones do not move. */
export function typicalSize(values: Float64Array, centre: number = 0): number {
  const sizes: number[] = [];
  const isLong = values.length > FEW_DOZEN;
  for (const value of values) {
    const size = Math.abs(value - centre);
    if (!(size > 0 && size < Infinity)) continue;
    // For a few dozen values, an insertion sort is several times as fast as a typed array's.
    let place = sizes.length;
    for (; !isLong && place > 0 && sizes[place - 1] > size; place--)
      sizes[place] = sizes[place - 1];
    sizes[place] = size;
  }
  const sorted = isLong ? Float64Array.from(sizes).sort() : sizes;
  return sorted[Math.floor(0.9 * (sizes.length - 1))] ?? 0;
}

/** Zero is kept as the centre of a sensor whose middle lies within this many spreads of it. */
const NEAR_ZERO: number = 5;

/** Where a sensor's values lie. Zero tends to mean something, such as the goal, even where poor play misses it. */
export function scaleOf(values: Float64Array): Scale {
  const [middle, spread] = [median(values), spreadOf(values)];
  if (Math.abs(middle) > NEAR_ZERO * spread) return { centre: middle, unit: spread };
  return { centre: 0, unit: typicalSize(values) };
}

/** About 1 for values spread evenly from −1 to 1, and 0 only for a constant. */
export function spreadOf(values: Float64Array): number {
  return typicalSize(values, median(values));
}
