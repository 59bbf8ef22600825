// The matrix operations that CMA-ES spends its time in. A matrix is a flat array, row after row.

/** Which matrix of a product is lower triangular. Its upper half is never needed. */
export type Triangle = "left" | "result";

/**
 * Adds left · rightᵀ to `result`. The rows of `left` and `right` have `depth` entries each.
 * It works on blocks of 2 by 4 sums, which stay in registers and share their loads.
 */
export function addProduct(
  result: Float64Array,
  left: Float64Array,
  right: Float64Array,
  depth: number,
  triangle: Triangle,
): void {
  const rows = (left.length / depth) | 0;
  const columns = (right.length / depth) | 0;
  const isLeftTriangular = triangle === "left";
  for (let row = 0; row < rows; row += 2) {
    // A block that overhangs an edge repeats the last row there, and drops those sums.
    const next = Math.min(row + 1, rows - 1);
    const terms = isLeftTriangular ? next + 1 : depth;
    const end = isLeftTriangular ? columns : next + 1;
    const top = row * depth;
    const bottom = next * depth;
    for (let column = 0; column < end; column += 4) {
      const first = column * depth;
      const second = Math.min(column + 1, end - 1) * depth;
      const third = Math.min(column + 2, end - 1) * depth;
      const fourth = Math.min(column + 3, end - 1) * depth;
      let top0 = 0;
      let top1 = 0;
      let top2 = 0;
      let top3 = 0;
      let bottom0 = 0;
      let bottom1 = 0;
      let bottom2 = 0;
      let bottom3 = 0;
      for (let term = 0; term < terms; term++) {
        const above = left[(top + term) | 0];
        const below = left[(bottom + term) | 0];
        const a = right[(first + term) | 0];
        const b = right[(second + term) | 0];
        const c = right[(third + term) | 0];
        const d = right[(fourth + term) | 0];
        top0 += above * a;
        top1 += above * b;
        top2 += above * c;
        top3 += above * d;
        bottom0 += below * a;
        bottom1 += below * b;
        bottom2 += below * c;
        bottom3 += below * d;
      }
      const width = end - column;
      addFew(result, row * columns + column, width, top0, top1, top2, top3);
      if (next > row) {
        addFew(result, next * columns + column, width, bottom0, bottom1, bottom2, bottom3);
      }
    }
  }
}

function addFew(
  result: Float64Array,
  at: number,
  count: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  result[at] += a;
  if (count > 1) result[at + 1] += b;
  if (count > 2) result[at + 2] += c;
  if (count > 3) result[at + 3] += d;
}

/** A pivot that is this share of its diagonal entry has been lost to rounding. */
const SMALLEST_PIVOT: number = 1e-15;

/**
 * Writes the lower triangular `factor` with factor · factorᵀ = `matrix`, whose lower half is read.
 * They may be one array.
 * Returns false, leaving the factor unfinished, if the matrix is not positive definite.
 */
export function cholesky(factor: Float64Array, matrix: Float64Array, size: number): boolean {
  const last = size - 1;
  for (let column = 0; column < size; column++) {
    const own = column * size;
    let pivot = 0;
    // Four rows at a time, whose sums do not wait for each other. An overhang repeats the last row.
    for (let row = column; row < size; row += 4) {
      const first = row * size;
      const second = Math.min(row + 1, last) * size;
      const third = Math.min(row + 2, last) * size;
      const fourth = Math.min(row + 3, last) * size;
      let a = matrix[first + column];
      let b = matrix[second + column];
      let c = matrix[third + column];
      let d = matrix[fourth + column];
      for (let term = 0; term < column; term++) {
        const shared = factor[(own + term) | 0];
        a -= factor[(first + term) | 0] * shared;
        b -= factor[(second + term) | 0] * shared;
        c -= factor[(third + term) | 0] * shared;
        d -= factor[(fourth + term) | 0] * shared;
      }
      if (row === column) {
        if (!(a > SMALLEST_PIVOT * matrix[own + column])) return false;
        pivot = Math.sqrt(a);
      }
      factor[first + column] = a / pivot;
      factor[second + column] = b / pivot;
      factor[third + column] = c / pivot;
      factor[fourth + column] = d / pivot;
    }
    factor[own + column] = pivot;
  }
  return true;
}

/** Replaces `vector` with factor⁻¹ · vector, for a lower triangular `factor`. */
export function solveLower(factor: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    let rest = vector[row];
    for (let term = 0, at = row * size; term < row; term++) rest -= factor[at++] * vector[term];
    vector[row] = rest / factor[row * size + row];
  }
  return vector;
}

/** Replaces `vector` with factor⁻ᵀ · vector. After `solveLower`, that solves the factored system. */
export function solveUpper(factor: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let row = size - 1; row >= 0; row--) {
    const solved = vector[row] / factor[row * size + row];
    vector[row] = solved;
    for (let term = 0, at = row * size; term < row; term++) vector[term] -= factor[at++] * solved;
  }
  return vector;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
