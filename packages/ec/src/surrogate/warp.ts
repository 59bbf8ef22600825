// A cone or a steep wall is a poor quadratic, but its square or its logarithm may be a good one. So
// the model fits a power of the fitness, chosen by its likelihood: Box and Cox, 1964.
import { exp, log } from "@hybrid/internal";

/** The model fits −loss^power, where the loss of a fitness is shift + (top − fitness) / unit. */
export interface Warp {
  readonly top: number;
  readonly unit: number;
  readonly shift: number;
  /** 0 stands for the logarithm. */
  readonly power: Power;
}

type Power = 0 | 0.5 | 1 | 2;

const POWERS: readonly Power[] = [0.5, 2, 0];
const SHIFT_FACTOR: number = 1.5;
const LEAST_SHIFT: number = 0.01;
const MOST_SHIFT: number = 10;

export const NO_WARP: Warp = { top: 0, unit: 1, shift: 0.3, power: 1 };

function lossOf({ top, unit, shift }: Warp, fitness: number): number {
  return shift + (top - fitness) / unit;
}

/** Keeps the sign, so that a prediction past the top still ranks first. */
function raise(loss: number, power: number): number {
  if (power === 0) return log(loss);
  if (power === 1) return loss;
  return power === 2 ? loss * Math.abs(loss) : Math.sign(loss) * Math.sqrt(Math.abs(loss));
}

/** What the model fits for a fitness. It is 0 at the top. */
export function warped(warp: Warp, fitness: number): number {
  return raise(warp.shift, warp.power) - raise(lossOf(warp, fitness), warp.power);
}

export function unwarped({ top, unit, shift, power }: Warp, value: number): number {
  const raised = raise(shift, power) - value;
  return top + unit * (shift - (power === 0 ? exp(raised) : raise(raised, 1 / power)));
}

/** The logarithm of how much a warp stretches the fitness, which its likelihood must allow for. */
export function logStretch(warp: Warp, fitness: readonly number[]): number {
  const { power } = warp;
  if (power === 1) return 0;
  const logLosses = fitness.reduce((sum, each) => sum + log(lossOf(warp, each)), 0);
  return fitness.length * log(power || 1) + (power - 1) * logLosses;
}

/** The last warp and a few like it. `turn` picks which other power is among them. */
export function nearbyWarps(warp: Warp, turn: number): Warp[] {
  const other = { ...warp, power: POWERS[turn % POWERS.length] };
  if (warp.power === 1) return [warp, other];
  const shifts = [warp.shift * SHIFT_FACTOR, warp.shift / SHIFT_FACTOR]
    .filter((shift) => shift >= LEAST_SHIFT && shift <= MOST_SHIFT)
    .map((shift) => ({ ...warp, shift }));
  return [warp, { ...warp, power: 1 }, ...shifts, other];
}
