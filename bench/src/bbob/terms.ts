// The transformations and sums that several BBOB functions share.
import { sum, type Vector } from "./instance";

/** T_osz: small, smooth irregularities. */
export function oscillate(value: number): number {
  if (value === 0) return 0;
  const log = Math.log(Math.abs(value));
  const [fast, slow] = value > 0 ? [10, 7.9] : [5.5, 3.1];
  return Math.sign(value) * Math.exp(log + 0.049 * (Math.sin(fast * log) + Math.sin(slow * log)));
}

/** T_asy: positive values grow faster than negative ones. */
export function skew(x: Vector, beta: number): number[] {
  return x.map((v, at) => (v > 0 ? v ** (1 + ((beta * at) / (x.length - 1)) * Math.sqrt(v)) : v));
}

/** Λ^α: scales from 1 to √α. */
export function stretch(x: Vector, alpha: number): number[] {
  return x.map((value, at) => value * alpha ** (at / (x.length - 1) / 2));
}

export function squares(x: Vector): number {
  return sum(x, (value) => value * value);
}

/** f_pen: the squared distance from the box. */
export function outside(x: Vector, reach: number = 5): number {
  return sum(x, (value) => Math.max(0, Math.abs(value) - reach) ** 2);
}

export function ripples(z: Vector): number {
  return 10 * sum(z, (value) => 1 - Math.cos(2 * Math.PI * value));
}

export function rastrigin(z: Vector): number {
  return ripples(z) + squares(z);
}

/** Rosenbrock's term for each pair of neighbours, with its optimum at `1 - offset`. */
export function valleys(x: Vector, offset: number): number[] {
  const z = x.map((value) => Math.max(1, Math.sqrt(x.length) / 8) * value + offset);
  return z.slice(1).map((next, at) => 100 * (z[at] ** 2 - next) ** 2 + (z[at] - 1) ** 2);
}
