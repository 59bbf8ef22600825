// Constrained problems with best known values: three designs from engineering that the defaults were
// tuned on, and others that they were not. A point is feasible where every one of `limits` is at most 0.
import { type Fields, integer, real } from "@hybrid/ec";

export interface Design {
  readonly name: string;
  readonly isTuned?: boolean;
  readonly best: number;
  readonly variables: readonly Fields[string][];
  assess(x: readonly number[]): { cost: number; limits: number[] };
}

const reals = (count: number, min: number, max: number): Design["variables"] =>
  new Array(count).fill(real(min, max));

function vessel([shell, head, radius, length]: readonly number[]): ReturnType<Design["assess"]> {
  const volume = Math.PI * radius ** 2 * (length + (4 / 3) * radius);
  const material = 0.6224 * shell * radius * length + 1.7781 * head * radius ** 2;
  return {
    cost: material + shell ** 2 * (3.1661 * length + 19.84 * radius),
    limits: [0.0193 * radius - shell, 0.00954 * radius - head, 1_296_000 - volume],
  };
}

// biome-ignore format: a formula reads best on one line
export const DESIGNS: readonly Design[] = [
  {
    name: "Pressure vessel", isTuned: true, best: 6059.714335,
    // Plates come in sixteenths of an inch.
    variables: [integer(1, 99), integer(1, 99), ...reals(2, 10, 200)],
    assess: ([shell, head, ...rest]) => vessel([shell / 16, head / 16, ...rest]),
  },
  {
    name: "Pressure vessel, any plate", isTuned: true, best: 5885.332774,
    variables: [...reals(2, 0, 99), ...reals(2, 10, 200)],
    assess: vessel,
  },
  {
    name: "Spring", isTuned: true, best: 0.012665233,
    variables: [real(0.05, 2), real(0.25, 1.3), real(2, 15)],
    assess: ([d, D, coils]) => ({
      cost: (coils + 2) * D * d * d,
      limits: [
        1 - (D ** 3 * coils) / (71785 * d ** 4),
        (4 * D * D - d * D) / (12566 * (D * d ** 3 - d ** 4)) + 1 / (5108 * d * d) - 1,
        1 - (140.45 * d) / (D * D * coils),
        (d + D) / 1.5 - 1,
      ],
    }),
  },
  {
    name: "Speed reducer", isTuned: true, best: 2994.471066,
    variables: [real(2.6, 3.6), real(0.7, 0.8), integer(17, 28), ...reals(2, 7.3, 8.3), real(2.9, 3.9), real(5, 5.5)],
    assess: ([b, m, z, l1, l2, d1, d2]) => ({
      cost: 0.7854 * b * m * m * (3.3333 * z * z + 14.9334 * z - 43.0934) - 1.508 * b * (d1 * d1 + d2 * d2) +
        7.4777 * (d1 ** 3 + d2 ** 3) + 0.7854 * (l1 * d1 * d1 + l2 * d2 * d2),
      limits: [
        27 / (b * m * m * z), 397.5 / (b * m * m * z * z),
        (1.93 * l1 ** 3) / (m * z * d1 ** 4), (1.93 * l2 ** 3) / (m * z * d2 ** 4),
        Math.sqrt(((745 * l1) / (m * z)) ** 2 + 16.9e6) / (110 * d1 ** 3),
        Math.sqrt(((745 * l2) / (m * z)) ** 2 + 157.5e6) / (85 * d2 ** 3),
        (m * z) / 40, (5 * m) / b, b / (12 * m), (1.5 * d1 + 1.9) / l1, (1.1 * d2 + 1.9) / l2,
      ].map((ratio) => ratio - 1),
    }),
  },
  {
    name: "Welded beam", best: 1.724852,
    variables: [real(0.1, 2), ...reals(2, 0.1, 10), real(0.1, 2)],
    assess([h, l, t, b]) {
      const radius = Math.hypot(l, h + t) / 2;
      const direct = 6000 / (Math.SQRT2 * h * l);
      const torsion = (6000 * (14 + l / 2) * radius) / (2 * Math.SQRT2 * h * l * (l * l / 12 + (h + t) ** 2 / 4));
      const shear = Math.sqrt(direct ** 2 + (direct * torsion * l) / radius + torsion ** 2);
      const buckling = ((4.013 * 30e6 * t * b ** 3) / 6 / 196) * (1 - (t / 28) * Math.sqrt(30 / 48));
      return {
        cost: 1.10471 * h * h * l + 0.04811 * t * b * (14 + l),
        limits: [shear - 13600, 504000 / (b * t * t) - 30000, h - b, 0.125 - h, 2.1952 / (t ** 3 * b) - 0.25, 6000 - buckling],
      };
    },
  },
  // The rest are from the CEC 2006 suite.
  {
    name: "g04", best: -30665.538672,
    variables: [real(78, 102), real(33, 45), ...reals(3, 27, 45)],
    assess([a, b, c, d, e]) {
      const u = 85.334407 + 0.0056858 * b * e + 0.0006262 * a * d - 0.0022053 * c * e;
      const v = 80.51249 + 0.0071317 * b * e + 0.0029955 * a * b + 0.0021813 * c * c;
      const w = 9.300961 + 0.0047026 * c * e + 0.0012547 * a * c + 0.0019085 * c * d;
      return {
        cost: 5.3578547 * c * c + 0.8356891 * a * e + 37.293239 * a - 40792.141,
        limits: [u - 92, -u, v - 110, 90 - v, w - 25, 20 - w],
      };
    },
  },
  {
    name: "g06", best: -6961.813876,
    variables: [real(13, 100), real(0, 100)],
    assess: ([a, b]) => ({
      cost: (a - 10) ** 3 + (b - 20) ** 3,
      limits: [100 - (a - 5) ** 2 - (b - 5) ** 2, (a - 6) ** 2 + (b - 5) ** 2 - 82.81],
    }),
  },
  {
    name: "g07", best: 24.306209,
    variables: reals(10, -10, 10),
    assess: ([a, b, c, d, e, f, g, h, i, j]) => ({
      cost: a * a + b * b + a * b - 14 * a - 16 * b + (c - 10) ** 2 + 4 * (d - 5) ** 2 + (e - 3) ** 2 +
        2 * (f - 1) ** 2 + 5 * g * g + 7 * (h - 11) ** 2 + 2 * (i - 10) ** 2 + (j - 7) ** 2 + 45,
      limits: [
        4 * a + 5 * b - 3 * g + 9 * h - 105, 10 * a - 8 * b - 17 * g + 2 * h, -8 * a + 2 * b + 5 * i - 2 * j - 12,
        3 * (a - 2) ** 2 + 4 * (b - 3) ** 2 + 2 * c * c - 7 * d - 120, 5 * a * a + 8 * b + (c - 6) ** 2 - 2 * d - 40,
        a * a + 2 * (b - 2) ** 2 - 2 * a * b + 14 * e - 6 * f, (a - 8) ** 2 / 2 + 2 * (b - 4) ** 2 + 3 * e * e - f - 30,
        -3 * a + 6 * b + 12 * (i - 8) ** 2 - 7 * j,
      ],
    }),
  },
  {
    name: "g09", best: 680.630057,
    variables: reals(7, -10, 10),
    assess: ([a, b, c, d, e, f, g]) => ({
      cost: (a - 10) ** 2 + 5 * (b - 12) ** 2 + c ** 4 + 3 * (d - 11) ** 2 + 10 * e ** 6 + 7 * f * f + g ** 4 - 4 * f * g - 10 * f - 8 * g,
      limits: [
        2 * a * a + 3 * b ** 4 + c + 4 * d * d + 5 * e - 127, 7 * a + 3 * b + 10 * c * c + d - e - 282,
        23 * a + b * b + 6 * f * f - 8 * g - 196, 4 * a * a + b * b - 3 * a * b + 2 * c * c + 5 * f - 11 * g,
      ],
    }),
  },
  {
    name: "g10", best: 7049.248021,
    variables: [real(100, 10000), ...reals(2, 1000, 10000), ...reals(5, 10, 1000)],
    assess: ([a, b, c, d, e, f, g, h]) => ({
      cost: a + b + c,
      limits: [
        0.0025 * (d + f) - 1, 0.0025 * (e + g - d) - 1, 0.01 * (h - e) - 1, -a * f + 833.33252 * d + 100 * a - 83333.333,
        -b * g + 1250 * e + b * d - 1250 * d, -c * h + 1250000 + c * e - 2500 * e,
      ],
    }),
  },
];
