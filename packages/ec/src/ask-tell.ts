// How this package's own calls speak to an optimizer, which may be the user's.
import type { Optimizer, Random } from "@hybrid/core";
import { boundedFitness, checkCandidates } from "@hybrid/core/kit";
import type { ConstrainedOptimizer, Scores } from "./scores";

/** The next generation, checked. */
export function askOptimizer(
  optimizer: Optimizer,
  state: unknown,
  size: number,
  random: Random,
): readonly Float64Array[] {
  const candidates = optimizer.ask(state, random);
  checkCandidates(optimizer, candidates, size);
  return candidates;
}

/** Hands over a generation's fitness, made finite in place. Returns false if the optimizer is done. */
export function tellOptimizer(
  optimizer: ConstrainedOptimizer,
  state: unknown,
  fitness: Float64Array,
  random: Random,
  scores?: readonly Scores[],
): boolean {
  for (let index = 0; index < fitness.length; index++)
    fitness[index] = boundedFitness(fitness[index]);
  return optimizer.tell(state, fitness, random, scores)?.kind !== "stop";
}

/** What a resumed run's optimizer must share with the saved one's. */
export function optimizerIdentity({ name, settings = {} }: Optimizer): Record<string, unknown> {
  const options = Object.entries(settings).map(([key, value]) => [
    `the optimizer's "${key}"`,
    value,
  ]);
  return { "the optimizer": name, ...Object.fromEntries(options) };
}
