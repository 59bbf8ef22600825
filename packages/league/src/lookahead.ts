// The main search. Left to itself it follows noise, and the quirks of its latest opponents, far from
// any play that holds against strangers. So it runs in short legs, from slow weights that follow it part
// of the way: Chavdarova and others, "Taming GANs with Lookahead-Minmax", 2021.
import type { Controller } from "@hybrid/core";
import type { SearchSettings } from "@hybrid/core/kit";
import { total } from "@hybrid/internal";
import { blend, extendAverage } from "./blend";
import { type Learner, restartLearner, startLearner } from "./learner";
import { consistencyOf, isMostlyTied } from "./luck";

export interface Lookahead extends Learner {
  /** Where the present leg of the search began. */
  slow: Controller;
  /** A fading sum of the legs' directions, as in CMA-ES. By chance alone its length would be 1. */
  path: number[];
  /** A running mean of how far skill, and not luck, has decided its matches. */
  consistency: number;
  /** Whether most candidates have tied, in some generation of this leg. */
  hasTied: boolean;
  /** An average of its guesses, in which their noise and their circling cancel. */
  average: Controller;
}

/** The generations of a leg. */
const LEG: number = 4;
/** From this consistency on, a search has little noise to follow, and must narrow its steps to gain. */
const CONSISTENT: number = 0.25;
/** The most generations that the consistency covers. */
const MEMORY: number = 50;
/** The weight of the newest leg in the path. */
const PATH_RATE: number = 0.1;
/** The slow weights follow at least the first share of a leg. From the second on, they follow it all. */
const SHARE = { least: 0.25, free: 0.8 } as const;

export function startLookahead(
  settings: SearchSettings,
  from: Controller,
  stream: number,
): Lookahead {
  return {
    ...startLearner(settings, from, stream),
    slow: from,
    path: [],
    consistency: 0,
    hasTied: false,
    average: from,
  };
}

function squaredLength(vector: readonly number[]): number {
  return total(vector.map((value) => value * value));
}

/** Whether skill decides most of the matches of a search. */
export function isConsistent({ consistency }: Lookahead): boolean {
  return consistency >= CONSISTENT;
}

/** Adds a leg to the path, and returns how far the legs agree: about 0 if no more than by chance. */
function extendPath(main: Lookahead): number {
  const { latest, slow, path } = main;
  // The weights of a network that has changed its shape do not compare.
  if (latest.weights.length !== slow.weights.length) {
    main.path = [];
    return 1;
  }
  const move = latest.steps.map((step, at) =>
    step > 0 ? (latest.weights[at] - slow.weights[at]) / step : 0,
  );
  const gain = Math.sqrt((PATH_RATE * (2 - PATH_RATE)) / (squaredLength(move) || 1));
  main.path = move.map((value, at) => (1 - PATH_RATE) * (path[at] ?? 0) + gain * value);
  return squaredLength(main.path) - 1;
}

/**
 * Follows a generation of the main search. While its legs agree there is a slope to climb, and it runs
 * free. So it does where luck is slight, and on a plateau, which it must widen its steps to leave.
 */
export function followGeneration(
  settings: SearchSettings,
  main: Lookahead,
  { rows, fitness }: { rows: readonly Float64Array[]; fitness: Float64Array },
  stream: number,
): void {
  main.average = extendAverage(main.average, main.latest, main.age);
  main.hasTied ||= isMostlyTied(fitness);
  main.consistency += (consistencyOf(rows) - main.consistency) / Math.min(main.age, MEMORY);
  if (main.age % LEG !== 0) return;
  const agreement = extendPath(main);
  const isFree = agreement >= SHARE.free || isConsistent(main) || main.hasTied;
  main.hasTied = false;
  if (isFree) {
    main.slow = main.latest;
    return;
  }
  main.slow = blend(main.slow, main.latest, Math.max(SHARE.least, agreement));
  restartLearner(settings, main, main.slow, stream);
}
