// How alike the model expects the scores at two points to be. It is the sum of a quadratic, which
// carries far, and a radial function for whatever a quadratic cannot fit.
import { pow } from "@hybrid/internal";
import { dot } from "../cma-es/matrix";

/** The prior variances of the terms, beside 1 for the radial function. A plane and a round bowl come first. */
const BOWL: number = 100;
const SQUARES: number = 0.1;
const PRODUCTS: number = 0.1;
/** The radial function falls to 0 at 1 / RATE times the points' median distance from the origin. */
const RATE: number = 0.04;

/** Points in a frame, a row for each, with each one's squared length. */
export interface Points {
  readonly rows: Float64Array;
  readonly squares: readonly number[];
}

/** The gradient and the lower half of the Hessian of a function at a point. */
export interface Derivatives {
  readonly gradient: Float64Array;
  readonly hessian: Float64Array;
}

/** Writes the kernel of `z` with each of the first `count` points, from the place `first` on. */
export function kernelRow(
  { rows, squares }: Points,
  z: Float64Array,
  count: number,
  into: Float64Array,
  first: number,
): void {
  const size = z.length;
  const own = dot(z, z);
  for (let row = 0, at = 0; row < count; row++) {
    let product = 0;
    let productOfSquares = 0;
    for (let index = 0; index < size; index++) {
      const term = rows[at++] * z[index];
      product += term;
      productOfSquares += term * term;
    }
    // Wendland's function, which is close to Matérn's 5/2 and needs no exponential. It is positive
    // definite in up to 55 dimensions.
    const r = RATE * Math.sqrt(Math.max(0, own + squares[row] - 2 * product));
    let fall = r < 1 ? 1 - r : 0;
    fall *= fall;
    fall *= fall;
    fall *= fall;
    fall *= fall;
    into[first + row] =
      BOWL * (1 + product + own * squares[row]) +
      SQUARES * productOfSquares +
      PRODUCTS * product * product +
      fall * fall * (1 + r * (32 + 341 * r));
  }
}

/** The derivatives at `z` of the sum of its kernels with the points, each times its weight. */
export function differentiate(
  { rows, squares }: Points,
  weights: Float64Array,
  z: Float64Array,
  withHessian: boolean = true,
): Derivatives {
  const size = z.length;
  const gradient = new Float64Array(size);
  const hessian = new Float64Array(withHessian ? size * size : 0);
  const gap = new Float64Array(size);
  for (let row = 0, own = 0; row < weights.length; row++, own += size) {
    const weight = weights[row];
    let product = 0;
    for (let index = 0; index < size; index++) {
      product += rows[own + index] * z[index];
      gap[index] = z[index] - rows[own + index];
    }
    const r = Math.min(1, RATE * Math.sqrt(dot(gap, gap)));
    const fall = 374 * RATE * RATE * weight * pow(1 - r, 30);
    const pull = -fall * (1 - r) * (1 + 31 * r);
    for (let index = 0; index < size; index++) {
      const x = rows[own + index];
      const curve = 2 * weight * (BOWL * squares[row] + SQUARES * x * x);
      const alongPoint = 2 * weight * PRODUCTS * x;
      const alongGap = 992 * RATE * RATE * fall * gap[index];
      gradient[index] +=
        weight * BOWL * x + alongPoint * product + curve * z[index] + pull * gap[index];
      if (!withHessian) continue;
      for (let other = 0, at = index * size; other <= index; other++, at++) {
        hessian[at] += alongPoint * rows[own + other] + alongGap * gap[other];
      }
      hessian[index * size + index] += curve + pull;
    }
  }
  return { gradient, hessian };
}
