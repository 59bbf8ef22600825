import type { Optimizer, Random } from "@hybrid/core";

/** A candidate's fitness, and then how far it is past each limit. All are finite. */
export type Scores = Float64Array;

/** The fitness of a candidate that is not allowed at all: −Infinity, made finite. */
export const FAILURE: number = -1e100;

export function hasFailed(scores: Scores): boolean {
  return scores[0] <= FAILURE;
}

/**
 * Under constraints, any optimizer gets a fitness that puts feasible candidates first. One that can
 * do better finds each candidate's scores in a further argument.
 */
export interface ConstrainedOptimizer<State = unknown> extends Optimizer<State> {
  tell(
    state: State,
    fitness: Float64Array,
    random: Random,
    scores?: readonly Scores[],
  ): ReturnType<Optimizer["tell"]>;
}
