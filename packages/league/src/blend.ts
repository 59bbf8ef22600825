import type { Controller } from "@hybrid/core";
import { freeIndices, withFreeWeights } from "@hybrid/core/kit";

/** An average covers about one part in this many of the guesses so far, the latest. */
const FORGETTING: number = 4;

/** The controller that lies a share of the way between two. If their sizes differ, it is the second. */
export function blend(from: Controller, to: Controller, share: number): Controller {
  if (from.weights.length !== to.weights.length) return to;
  const means = freeIndices(to).map(
    (at) => share * to.weights[at] + (1 - share) * from.weights[at],
  );
  return withFreeWeights(to, means);
}

/** Takes a search's `count`th guess into the average of its guesses. */
export function extendAverage(average: Controller, guess: Controller, count: number): Controller {
  return blend(average, guess, FORGETTING / (count + FORGETTING - 1));
}
