// The 24 noiseless functions of Hansen, Finck, Ros and Auger, "Real-Parameter Black-Box Optimization
// Benchmarking 2009: Noiseless Functions Definitions". Here each has a least value of 0.
import {
  createInstance,
  type Instance,
  normals,
  rowsOf,
  sum,
  uniforms,
  type Vector,
} from "./instance";
import { oscillate, outside, rastrigin, ripples, skew, squares, stretch, valleys } from "./terms";

type Cost = (x: Vector) => number;
type Definition = (instance: Instance) => Cost;

const total = (terms: Vector): number => sum(terms, (term) => term);
const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

function schaffer(condition: number): Definition {
  return ({ shift, R, Q, size }) =>
    (x) => {
      const z = stretch(Q(skew(R(shift(x)), 0.5)), condition);
      const radii = z.slice(1).map((next, at) => Math.hypot(z[at], next));
      const waves = sum(radii, (s) => Math.sqrt(s) * (1 + Math.sin(50 * s ** 0.2) ** 2));
      return (waves / (size - 1)) ** 2 + 10 * outside(x);
    };
}

/** The numbers below `count`, in a random order. */
function permutation(count: number, seed: number): number[] {
  const draws = uniforms(count, seed);
  return range(count).sort((a, b) => draws[a] - draws[b]);
}

function gallagher(count: number, reach: number, firstCondition: number): Definition {
  return ({ size, seed, Q }) => {
    const others = permutation(count - 1, seed).map((rank) => 1000 ** (rank / (count - 2)));
    const peaks = rowsOf(uniforms(size * count, seed), size).map((draws, peak) => ({
      centre: Q(draws.map((draw) => (peak === 0 ? 0.8 : 1) * reach * (2 * draw - 1))),
      height: peak === 0 ? 10 : 1.1 + (8 * (peak - 1)) / (count - 2),
      scales: permutation(size, seed + 1000 * peak).map(
        (rank) => (others[peak - 1] ?? firstCondition) ** (rank / (size - 1) - 0.5),
      ),
    }));
    return (x) => {
      const z = Q(x);
      let highest = 0;
      for (const { centre, height, scales } of peaks) {
        let distance = 0;
        for (let at = 0; at < size; at++) distance += scales[at] * (z[at] - centre[at]) ** 2;
        highest = Math.max(highest, height * Math.exp(-distance / (2 * size)));
      }
      return oscillate(10 - highest) ** 2 + outside(x);
    };
  };
}

const WAVES = range(12).map((k) => ({ height: 0.5 ** k, rate: 2 * Math.PI * 3 ** k }));
const POWERS_OF_TWO: Vector = range(32).map((k) => 2 ** (k + 1));

function weierstrass(value: number): number {
  return WAVES.reduce((all, { height, rate }) => all + height * (1 + Math.cos(rate * value)), 0);
}

// biome-ignore format: a function reads best on few lines
const DEFINITIONS: Record<string, Definition> = {
  "Sphere": ({ shift }) => (x) => squares(shift(x)),
  "Separable ellipsoid": ({ shift }) => (x) => squares(stretch(shift(x).map(oscillate), 1e6)),
  "Separable Rastrigin": ({ shift }) => (x) => rastrigin(stretch(skew(shift(x).map(oscillate), 0.2), 10)),
  "Büche–Rastrigin": ({ optimum }) => (x) => {
    const z = x.map((value, at) => oscillate(value - (at % 2 ? optimum[at] : Math.abs(optimum[at]))));
    return rastrigin(stretch(z.map((v, at) => (v > 0 && at % 2 === 0 ? 10 * v : v)), 10)) + 100 * outside(x);
  },
  "Linear slope": ({ optimum }) => (x) =>
    total(stretch(x.map((value, at) => Math.max(0, 5 - Math.sign(optimum[at]) * value)), 100)),
  "Attractive sector": ({ shift, R, Q, optimum }) => (x) => {
    const z = R(stretch(Q(shift(x)), 10));
    return oscillate(squares(z.map((v, at) => (v * optimum[at] > 0 ? 100 * v : v)))) ** 0.9;
  },
  "Step ellipsoid": ({ shift, R, Q }) => (x) => {
    const z = stretch(Q(shift(x)), 10);
    const rounded = z.map((v) => (Math.abs(v) > 0.5 ? Math.round(v) : Math.round(10 * v) / 10));
    return 0.1 * Math.max(1e-4 * Math.abs(z[0]), squares(stretch(R(rounded), 100))) + outside(x);
  },
  "Rosenbrock": ({ optimum }) => (x) => total(valleys(x.map((v, at) => v - 0.75 * optimum[at]), 1)),
  "Rotated Rosenbrock": ({ Q }) => (x) => total(valleys(Q(x), 0.5)),
  "Ellipsoid": ({ shift, R }) => (x) => squares(stretch(R(shift(x)).map(oscillate), 1e6)),
  "Discus": ({ shift, R }) => (x) => sum(R(shift(x)), (v, at) => (at ? 1 : 1e6) * oscillate(v) ** 2),
  "Bent cigar": ({ shift, R }) => (x) => sum(R(skew(R(shift(x)), 0.5)), (v, at) => (at ? 1e6 : 1) * v * v),
  "Sharp ridge": ({ shift, R, Q }) => (x) => {
    const [along, ...across] = R(stretch(Q(shift(x)), 10));
    return along * along + 100 * Math.sqrt(squares(across));
  },
  "Different powers": ({ shift, R, size }) => (x) =>
    Math.sqrt(sum(R(shift(x)), (v, at) => Math.abs(v) ** (2 + (4 * at) / (size - 1)))),
  "Rastrigin": ({ shift, R, Q }) => (x) => rastrigin(R(stretch(Q(skew(R(shift(x)).map(oscillate), 0.2)), 10))),
  "Weierstrass": ({ shift, R, Q, size }) => (x) => {
    const z = R(stretch(Q(R(shift(x)).map(oscillate)), 0.01));
    return 10 * (sum(z, (v) => weierstrass(v + 0.5)) / size) ** 3 + (10 / size) * outside(x);
  },
  "Schaffer": schaffer(10),
  "Ill-conditioned Schaffer": schaffer(1000),
  "Griewank–Rosenbrock": ({ Q, size }) => (x) =>
    10 + (10 * sum(valleys(Q(x), 0.5), (s) => s / 4000 - Math.cos(s))) / (size - 1),
  "Schwefel": ({ size, seed }) => {
    const [signs, best] = [uniforms(size, seed).map((draw) => Math.sign(draw - 0.5)), 4.2096874633];
    return (x) => {
      const gaps = x.map((value, at) => 2 * signs[at] * value - best);
      const z = stretch(gaps.map((gap, at) => gap + 0.25 * (gaps[at - 1] ?? 0)), 10).map((v) => 100 * (v + best));
      const waves = sum(z, (v) => v * Math.sin(Math.sqrt(Math.abs(v))));
      return 0.01 * (418.9828872724339 - waves / size + outside(z, 500));
    };
  },
  "Gallagher, 101 peaks": gallagher(101, 5, Math.sqrt(1000)),
  "Gallagher, 21 peaks": gallagher(21, 4.9, 1000),
  "Katsuura": ({ shift, R, Q, size }) => (x) => {
    const teeth = R(stretch(Q(shift(x)), 100)).map((v) =>
      sum(POWERS_OF_TWO, (power) => Math.abs(power * v - Math.round(power * v)) / power));
    const product = teeth.reduce((all, tooth, at) => all * (1 + (at + 1) * tooth), 1);
    return (10 / size ** 2) * (product ** (10 / size ** 1.2) - 1) + outside(x);
  },
  "Lunacek": ({ R, Q, size, seed }) => {
    const signs = normals(size, seed).map(Math.sign);
    const depth = 1 - 0.5 / (Math.sqrt(size + 20) - 4.1);
    const decoy = -Math.sqrt((2.5 ** 2 - 1) / depth);
    return (x) => {
      const z = x.map((value, at) => 2 * signs[at] * value - 2.5);
      const funnels = Math.min(squares(z), size + depth * sum(z, (v) => (v + 2.5 - decoy) ** 2));
      return funnels + ripples(R(stretch(Q(z), 100))) + 1e4 * outside(x);
    };
  },
};

export const NAMES: readonly string[] = Object.keys(DEFINITIONS);

/** An instance of the function with this number, from 1 to 24. */
export function bbob(number: number, size: number, instance: number): Cost {
  return DEFINITIONS[NAMES[number - 1]](createInstance(number, size, instance));
}
