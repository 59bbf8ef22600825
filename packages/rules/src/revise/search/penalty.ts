// Steers a search that knows only fitness towards rules that keep some limits.
import type { Outcome } from "@hybrid/core";
import { boundedFitness, excessOf, fitnessOf, gatherEvidence, type Limit } from "@hybrid/core/kit";
import { mean, variance } from "@hybrid/internal";
import type { Job } from "./trials";

/** An episode that plainly breaks a limit loses this many times the size of the fitness. */
const PENALTY: number = 2;

/** Each episode's penalty, sized by some first ones. */
export function penaltyFor(
  limits: readonly Limit[],
  outcomes: readonly Outcome[],
): (outcome: Outcome) => number {
  const scores = outcomes.map(fitnessOf).filter(Number.isFinite);
  const size = Math.max(Math.abs(mean(scores)), Math.sqrt(variance(scores))) || 1;
  const units = gatherEvidence(limits, outcomes).map(({ isRate, squares, count }, at) =>
    isRate ? 1 : Math.max(Math.abs(limits[at].bound), Math.sqrt(squares / count)) || 1,
  );
  return (outcome) =>
    limits.reduce(
      (sum, limit, at) =>
        sum + (PENALTY * size * Math.max(0, excessOf(limit, outcome) || 0)) / units[at],
      0,
    );
}

/** Does some work on fitness less a penalty. */
export function* penalised<Result>(
  work: Job<Result>,
  penaltyOf: (outcome: Outcome) => number,
): Job<Result> {
  for (let next = work.next(); ; ) {
    if (next.done) return next.value;
    const results = yield next.value;
    const fitness = results?.fitness.map(
      (own, job) => boundedFitness(own) - penaltyOf(results.outcomes[job]),
    );
    next = work.next(results && { ...results, fitness });
  }
}
