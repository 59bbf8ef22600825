import { type Controller, createPolicy, type Evaluation, type Example } from "@hybrid/core";
import { agreementOf } from "@hybrid/rules";

/** Rules that are exactly right still differ from a log in the last bits of its numbers. */
export function withoutRounding({ mean, standardError }: Evaluation): Evaluation {
  if (Math.abs(mean.fitness) > 1e-12) return { mean, standardError };
  return { mean: { ...mean, fitness: 0 }, standardError: { ...standardError, fitness: 0 } };
}

/** How closely a controller does what some rows of a log did. */
export function agreement(controller: Controller, examples: readonly Example[]): Evaluation {
  const act = createPolicy(controller);
  return withoutRounding(
    agreementOf(
      controller.actions,
      examples.map(({ sensors }) => act(sensors)),
      examples,
    ),
  );
}

/** At most `count` entries of a list, evenly spaced. */
export function evenly<T>(list: readonly T[], count: number): T[] {
  const length = Math.min(count, list.length);
  const stride = (list.length - 1) / Math.max(1, length - 1);
  return Array.from({ length }, (_, at) => list[Math.round(at * stride)]);
}
