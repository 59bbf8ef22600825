import { clamp, median } from "@hybrid/internal";

/** A value is wild if it is this many times further from the middle than four in five are. */
const WILD: number = 10;
const USUAL_SHARE: number = 0.8;

/** Values less their median, with wild ones drawn in, so that one crash penalty does not set a scale. */
export function deviationsOf(values: readonly number[]): number[] {
  const middle = median(values);
  const sizes = Float64Array.from(values, (value) => Math.abs(value - middle)).sort();
  const limit = WILD * sizes[Math.floor(USUAL_SHARE * sizes.length)] || Infinity;
  return values.map((value) => clamp(value - middle, -limit, limit));
}
