// What the searches of an exact and of a noisy function have in common.
import type { Feasibility, Fields, Metrics, Optimizer, Values } from "@hybrid/core";
import type { Loop, MethodState, Results, Work } from "@hybrid/core/kit";
import type { Goal } from "./goal";
import type { Variables } from "./variables";

/** What `optimize` adds to a report of progress. `bestFitness` is what the function gave for `best`. */
export interface OptimizeReport<F extends Fields = Fields> {
  /** How many generations have been scored. */
  readonly generation: number;
  readonly best: Values<F>;
  /** With `constraints`: whether `best` meets them. */
  readonly feasible?: boolean;
}

/** What a search follows from, beside its seed. */
export interface Settings<F extends Fields> extends Goal {
  readonly variables: Variables<F>;
  readonly optimizer: Optimizer;
  readonly scoresStart: boolean;
  readonly budget: number;
  readonly reportsProgress: boolean;
}

/** The best so far. Its fitness is NaN until something has been scored. */
export interface Finding<F extends Fields> extends Partial<Feasibility> {
  readonly best: Values<F>;
  readonly metrics: Metrics;
  readonly standardError?: number;
}

export interface Search<F extends Fields> {
  readonly state?: MethodState;
  run(loop: Loop): Work<"target" | "converged" | "budget", OptimizeReport<F>>;
  /** It counts the scores of a batch that was cut short. */
  bestSoFar(unfinished?: Results): Finding<F>;
  hasReached(metrics: Metrics): boolean;
}

export function progressOf<F extends Fields>(
  generation: number,
  { best, metrics, feasible }: Finding<F>,
): { kind: "progress"; report: OptimizeReport<F> & { bestFitness: number } } {
  const report = { generation, best, bestFitness: metrics.fitness };
  return { kind: "progress", report: feasible === undefined ? report : { ...report, feasible } };
}
