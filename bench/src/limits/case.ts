import { type AnyTask, type Constraints, type Controller, createPolicy } from "@hybrid/core";

/** A task with limits, on which any controller's true means and the best possible fitness are known. */
export interface Case {
  readonly name: string;
  readonly task: AnyTask;
  readonly start: Controller;
  readonly constraints: Constraints;
  /** The true mean of each metric. */
  truth(controller: Controller): Record<string, number>;
  /** The highest mean fitness within the limits. */
  readonly optimum: number;
}

/** What a controller does when its one sensor, `x`, has this value. */
export function decide(controller: Controller, x: number = 0): Record<string, number> {
  return createPolicy(controller)({ x }) as Record<string, number>;
}
