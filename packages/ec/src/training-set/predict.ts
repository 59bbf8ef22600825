import { cholesky, dot, solveLower, solveUpper } from "../cma-es/matrix";
import type { ScaledSpace } from "./scaled-space";

/** A state with its control. */
export interface Pair {
  readonly state: Float64Array;
  readonly control: Float64Array;
}

// Prior variances, where the farthest neighbour is at distance 1. Level and slope are all but free,
// so a straight branch comes out exact. Curvature is held back, so that few labels give a plane.
const LEVEL: number = 1e7;
const SLOPE: number = 1e4;
const CURVATURE: number = 1;
const LABEL_NOISE: number = 0.02;

/**
 * The control at `state` by local quadratic regression on its neighbours, given nearest first.
 * It is solved in the dual form, whose cost grows only linearly with the number of sensors.
 */
export function predict(
  states: ScaledSpace,
  neighbours: readonly Pair[],
  state: Float64Array,
): Float64Array {
  const count = neighbours.length;
  const nearest = neighbours[0].control;
  const radius = states.distance(neighbours[count - 1].state, state);
  if (!(radius > 0 && radius < Infinity)) return nearest;
  const offsets = neighbours.map((neighbour) =>
    state.map((value, index) => (neighbour.state[index] - value) / states.units[index] / radius),
  );

  const covariance = new Float64Array(count * count);
  for (let row = 0; row < count; row++) {
    for (let column = 0; column <= row; column++) {
      const product = dot(offsets[row], offsets[column]);
      // What a quadratic leaves out grows with the cube of the distance.
      const noise = row === column ? LABEL_NOISE + product * product * product : 0;
      covariance[row * count + column] =
        LEVEL + SLOPE * product + CURVATURE * product * product + noise;
    }
  }
  const factor = new Float64Array(count * count);
  if (!cholesky(factor, covariance, count)) return nearest;
  const weights = solveUpper(factor, solveLower(factor, new Float64Array(count).fill(LEVEL)));

  return nearest.map((value, index) =>
    neighbours.reduce(
      (sum, { control }, row) => sum + weights[row] * (control[index] - value),
      value,
    ),
  );
}

export const MOST_NEIGHBOURS: number = 64;

/** The pairs that are nearest to a state, nearest first. A plain scan suits any number of sensors. */
export function nearest<P extends Pair>(
  states: ScaledSpace,
  pairs: readonly P[],
  state: Float64Array,
): P[] {
  const count = Math.min(8 + 4 * states.size, MOST_NEIGHBOURS);
  const found: P[] = [];
  const distances: number[] = [];
  for (const pair of pairs) {
    const distance = states.distance(pair.state, state);
    if (distance >= distances[count - 1]) continue;
    let place = Math.min(found.length, count - 1);
    for (; place > 0 && distances[place - 1] > distance; place--) {
      found[place] = found[place - 1];
      distances[place] = distances[place - 1];
    }
    found[place] = pair;
    distances[place] = distance;
  }
  return found;
}
