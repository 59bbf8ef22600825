import { finiteNumber, isRecord, show, suggest } from "@hybrid/internal";
import * as v from "valibot";
import { boundedFitness, metricsOf, type Outcome } from "../task/outcome";

/** Bounds on the mean of one metric, both included. */
export interface Constraint {
  readonly min?: number;
  readonly max?: number;
}

/** Limits by the name of a metric, such as `{ crashed: { max: 0.01 } }`. A boolean counts as 0 or 1. */
export type Constraints = Readonly<Record<string, Constraint>>;

/** One bound. With `sign` −1 for a `min`, it holds while `sign * value <= sign * bound`. */
export interface Limit {
  readonly metric: string;
  readonly sign: 1 | -1;
  readonly bound: number;
}

/** The schema of a `constraints` option. An empty one is the same as none. */
export function constraintsOption(): v.GenericSchema<Constraints | undefined> {
  const expected = "{ min }, { max } or both";
  const constraint = v.pipe(
    v.strictObject({ min: v.optional(finiteNumber()), max: v.optional(finiteNumber()) }, expected),
    v.check(({ min, max }) => min !== undefined || max !== undefined, expected),
    v.check(({ min = -Infinity, max = Infinity }) => min <= max, '"min" to be at most "max"'),
  );
  return v.optional(
    v.pipe(
      v.custom<Constraints>(isRecord, "limits by metric, such as { crashed: { max: 0.01 } }"),
      v.record(v.string(), constraint),
      v.transform((given) => (Object.keys(given).length > 0 ? given : undefined)),
    ),
  );
}

/** Each bound on its own, in an order that does not depend on how they were written. */
export function limitsOf(constraints: Constraints): Limit[] {
  return Object.keys(constraints)
    .sort()
    .flatMap((metric) => {
      const { min, max } = constraints[metric];
      const lower: Limit[] = min === undefined ? [] : [{ metric, sign: -1, bound: min }];
      return max === undefined ? lower : [...lower, { metric, sign: 1, bound: max }];
    });
}

/** How far an outcome is past a limit: at most 0 within it, and NaN if it lacks the metric. */
export function excessOf({ metric, sign, bound }: Limit, outcome: Outcome): number {
  return sign * (boundedFitness(metricsOf(outcome)[metric]) - bound);
}

/** Refuses a limit on a metric that none of a run's first outcomes has. */
export function checkLimitedMetrics(
  call: string,
  limits: readonly Limit[],
  outcomes: readonly Outcome[],
): void {
  const known = [...new Set(outcomes.flatMap((outcome) => Object.keys(metricsOf(outcome))))];
  const missing = limits.find(({ metric }) => !known.includes(metric))?.metric;
  if (missing === undefined) return;
  throw new TypeError(
    `${call}: "constraints" has a limit on ${show(missing)}, but no such metric was returned beside "fitness". ${suggest(missing, known)}`,
  );
}
