import { type Fields, type OptimizeResult, type Optimizer, optimize } from "@hybrid/ec";
import type { Design } from "./problems";

/** Searches until a feasible point is within 0.1% of the best known value, or for 5,000 evaluations. */
export function solve(
  design: Design,
  optimizer: Optimizer,
  seed: number,
): Promise<OptimizeResult<Fields>> {
  const { variables, assess, best } = design;
  const { limits } = assess(variables.map(() => 1));
  return optimize({
    variables: { ...variables } as unknown as Fields,
    minimize(values) {
      const { cost, limits } = assess(Object.values(values) as number[]);
      return { fitness: cost, ...limits };
    },
    constraints: Object.fromEntries(limits.map((_, at) => [at, { max: 0 }])),
    target: best + 0.001 * Math.abs(best),
    budget: { evaluations: 5000 },
    optimizer,
    seed,
  });
}
