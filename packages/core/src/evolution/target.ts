// Decides whether `best` has reached a target, on episodes that did not choose it.
import { mean } from "@hybrid/internal";
import { compare } from "../loop/compare";
import type { Work } from "../loop/method";
import { playUpTo } from "./race-episodes";
import { freshScores, type Selection, type Stage, scoresOf } from "./selection";

/** Enough episodes to meet, 19 times in 20, a failure that comes once in 330. */
export const THOROUGH: number = 1000;
/** Long episodes are dear, so the check takes only as many as fill these steps, down to `FEWEST`. */
const THOROUGH_STEPS: number = 50_000;
const FEWEST: number = 32;
/** In standard errors: when the target is reached, and when more episodes are likely to show it. */
const SURE: number = 1.65;
const PROMISING: number = 0.8;
/** No sample proves that a best score never fails, so this share of the way from the start is let go. */
const TOLERANCE: number = 0.02;

/** The fewest episodes that can end a run, when episodes take so many steps. */
function thoroughLength(stepsPerEpisode: number): number {
  return Math.max(FEWEST, Math.min(Math.ceil(THOROUGH_STEPS / stepsPerEpisode), THOROUGH));
}

/** Plays `best` for as long as it looks like reaching the goal, and says whether it has. */
export function* hasReached(
  selection: Selection,
  goal: number,
  isFinal: boolean,
  stage: Stage,
): Work<boolean, never> {
  const { best, pastBests, raceNumber } = selection;
  if (goal === Infinity) return false;
  for (;;) {
    const scores = freshScores(selection);
    const fewest = isFinal ? thoroughLength(best.stepsPerEpisode) : FEWEST;
    // On differences, so that scores equal to the goal reach it despite rounding.
    if (compare(scores, goal).lead < 0) return false;
    const slack = TOLERANCE * Math.max(0, goal - mean(scoresOf(pastBests[0])) || 0);
    const { confidence, standardError } = compare(
      scores,
      goal - slack,
      selection.disasters.alone?.loss,
    );
    const isSteady = standardError === 0 && !selection.disasters.alone?.loss;
    const isEnough = scores.length >= fewest;
    if (isEnough && (confidence > SURE || isSteady)) return true;
    if (isEnough && (confidence < PROMISING || scores.length > best.foundAt + 4 * fewest))
      return false;
    const more = Math.min(
      Math.ceil(scores.length / 2),
      isEnough ? Infinity : fewest - scores.length,
    );
    yield* playUpTo(selection, [best], (best.scores[raceNumber]?.length ?? 0) + more, stage);
  }
}
