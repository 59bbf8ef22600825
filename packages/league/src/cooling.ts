// The rates of a search that must settle under noise.
import { pow } from "@hybrid/internal";

/** A rate's first value, and the power of time by which it falls. */
export interface Rate {
  readonly first: number;
  readonly power: number;
}

/** A rate stays near its first value for this many generations. */
const WARM: number = 30;

export function rateAt({ first, power }: Rate, generations: number): number {
  return first / pow(1 + generations / WARM, power);
}
