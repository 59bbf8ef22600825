import { mean, standardError } from "@hybrid/internal";
import { boundedFitness } from "../task/outcome";

/** How one player's scores stand to another's, or to a target. */
export interface Comparison {
  /** The mean difference. */
  readonly lead: number;
  readonly standardError: number;
  /** The lead in standard errors, once the disaster is counted against it. */
  readonly confidence: number;
  /** `"unsure"` unless the lead is two standard errors from zero. */
  readonly verdict: "better" | "worse" | "unsure";
}

const CLEAR: number = 2;

interface Estimate {
  readonly lead: number;
  readonly error: number;
  readonly inStandardErrors: number;
}

function estimateOf(differences: number[]): Estimate {
  const lead = mean(differences);
  const error = standardError(differences);
  return { lead, error, inStandardErrors: lead === 0 || differences.length < 2 ? 0 : lead / error };
}

/**
 * Compares scores with a rival's on the same seeds, in the same order, or with a target.
 *
 * A few episodes hide a rare failure, and make a small steady gain look certain. So to be better,
 * the scores must stay ahead even if their next episode loses `disaster`: the most that an episode
 * of this task is known to lose by bad luck.
 */
export function compare(
  scores: ArrayLike<number>,
  rival: ArrayLike<number> | number,
  disaster: number = 0,
): Comparison {
  const count = typeof rival === "number" ? scores.length : Math.min(scores.length, rival.length);
  const differences: number[] = [];
  for (let at = 0; at < count; at++) {
    const other = typeof rival === "number" ? rival : rival[at];
    differences.push(boundedFitness(scores[at]) - boundedFitness(other));
  }
  const { lead, error, inStandardErrors } = estimateOf(differences);
  if (disaster > 0) differences.push(lead - disaster);
  const confidence = disaster > 0 ? estimateOf(differences).inStandardErrors : inStandardErrors;
  const isWorse = inStandardErrors < -CLEAR;
  return {
    lead,
    standardError: error,
    confidence,
    verdict: confidence > CLEAR ? "better" : isWorse ? "worse" : "unsure",
  };
}
