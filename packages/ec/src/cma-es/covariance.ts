// The shape of the search distribution. The full form samples through a Cholesky factor instead of
// an eigendecomposition, which is far cheaper and needs only square roots.
import { addProduct, cholesky, dot } from "./matrix";
import { createScratch, type Scratch } from "./scratch";

interface DiagonalCovariance {
  readonly form: "diagonal";
  readonly variances: Float64Array;
}

export interface FullCovariance {
  readonly form: "full";
  /** Only the lower half counts. */
  readonly matrix: Float64Array;
  /** The Cholesky factor of a recent `matrix`. */
  readonly factor: Float64Array;
  /** The sum of the learning rates since the factor was made. */
  staleness: number;
}

export type Covariance = DiagonalCovariance | FullCovariance;

/** One update: C ← keep · C + pathWeight · path · pathᵀ + Σₖ weightsₖ · movesₖ · movesₖᵀ. */
export interface CovarianceUpdate {
  readonly keep: number;
  readonly path: Float64Array;
  readonly pathWeight: number;
  /** A row for each variable, and a column for each direction. */
  readonly moves: Float64Array;
  readonly weights: Float64Array;
  /** c₁ + c_μ. */
  readonly rate: number;
}

/** The factor is made again once staleness × size reaches this. So it costs O(n²) a sample. */
const STALEST: number = 0.7;

const weightedMoves: Scratch = /* @__PURE__ */ createScratch();

/** The identity. */
export function createCovariance(size: number, isDiagonal: boolean): Covariance {
  if (isDiagonal) return { form: "diagonal", variances: new Float64Array(size).fill(1) };
  const matrix = new Float64Array(size * size);
  for (let index = 0; index < size; index++) matrix[index * size + index] = 1;
  return { form: "full", matrix, factor: matrix.slice(), staleness: 0 };
}

export function varianceOf(covariance: Covariance, index: number, size: number): number {
  return covariance.form === "full"
    ? covariance.matrix[index * size + index]
    : covariance.variances[index];
}

/** Turns `normals`, a row for each direction, into `moves` with this covariance, a column for each. */
export function correlate(
  covariance: Covariance,
  normals: Float64Array,
  moves: Float64Array,
  size: number,
): void {
  if (covariance.form === "full") {
    addProduct(moves.fill(0), covariance.factor, normals, size, "left");
    return;
  }
  const count = (normals.length / size) | 0;
  for (let index = 0; index < size; index++) {
    const deviation = Math.sqrt(covariance.variances[index]);
    for (let direction = 0; direction < count; direction++) {
      moves[index * count + direction] = deviation * normals[direction * size + index];
    }
  }
}

function updateDiagonal({ variances }: DiagonalCovariance, update: CovarianceUpdate): boolean {
  const { keep, path, pathWeight, moves, weights } = update;
  const count = weights.length;
  for (let index = 0; index < path.length; index++) {
    let variance = keep * variances[index] + pathWeight * path[index] * path[index];
    for (let direction = 0; direction < count; direction++) {
      const move = moves[index * count + direction];
      variance += weights[direction] * move * move;
    }
    if (!(variance > 0)) return false;
    variances[index] = variance;
  }
  return true;
}

function updateFull(covariance: FullCovariance, update: CovarianceUpdate): boolean {
  const { keep, path, pathWeight, moves, weights, rate } = update;
  const { matrix, factor } = covariance;
  const size = path.length;
  const count = weights.length;
  const weighted = weightedMoves(moves.length);
  for (let row = 0; row < size; row++) {
    const pull = pathWeight * path[row];
    for (let column = 0, at = row * size; column <= row; column++, at++) {
      matrix[at] = keep * matrix[at] + pull * path[column];
    }
    for (let direction = 0, at = row * count; direction < count; direction++, at++) {
      weighted[at] = weights[direction] * moves[at];
    }
  }
  addProduct(matrix, weighted, moves, count, "result");
  covariance.staleness += rate;
  if (covariance.staleness * size < STALEST) return true;
  covariance.staleness = 0;
  return cholesky(factor, matrix, size);
}

/** Equation 47. Returns false if rounding has left the covariance unusable. */
export function updateCovariance(covariance: Covariance, update: CovarianceUpdate): boolean {
  return covariance.form === "full"
    ? updateFull(covariance, update)
    : updateDiagonal(covariance, update);
}

/**
 * Narrows the covariance where a fitness curves down more than on average, and widens it elsewhere.
 * `hessian` is the lower half of that curvature, in coordinates where the covariance is round. With a
 * `rate` below 1, the covariance stays positive definite.
 */
export function followCurvature(
  covariance: FullCovariance,
  hessian: Float64Array,
  rate: number,
): void {
  const { matrix, factor } = covariance;
  const size = Math.sqrt(hessian.length);
  let trace = 0;
  for (let row = 0; row < size; row++) {
    trace += hessian[row * size + row];
    for (let column = 0; column < row; column++) {
      hessian[column * size + row] = hessian[row * size + column];
    }
  }
  const weight = rate / Math.sqrt(dot(hessian, hessian));
  if (!(weight < Infinity && weight > 0)) return;
  const change = hessian.map(
    (entry, at) => weight * (entry - (at % (size + 1) ? 0 : trace / size)),
  );
  const half = new Float64Array(hessian.length);
  addProduct(half, factor, change, size, "left");
  addProduct(matrix, half, factor, size, "result");
  covariance.staleness = Infinity;
}

/** The covariance of a search that has a surrogate, which is never diagonal. */
export function asFull(covariance: Covariance): FullCovariance {
  return covariance as FullCovariance;
}
