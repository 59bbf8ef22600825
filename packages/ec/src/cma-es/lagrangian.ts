// Constraints by an augmented Lagrangian: Atamna, Auger and Hansen, "Augmented Lagrangian Constraint
// Handling for CMA-ES", 2016. It turns an optimum on the limits into the top of a smooth hill.
import { median, pow, variance } from "@hybrid/internal";
import { hasFailed, type Scores } from "../scores";

/** The term of one limit. It is 0 until candidates have differed in their excess. */
interface Term {
  /** γ: at the optimum, the fitness that a unit of excess would buy. */
  multiplier: number;
  /** μ: the weight of the squared excess. */
  penalty: number;
}

export interface Lagrangian {
  readonly terms: Term[];
  /** How much the fitness that the multipliers leave varied, when that last halved. */
  narrowest?: number;
}

/** At first a limit outweighs the fitness by this much, so that a feasible start is not thrown away. */
const FIRST_WEIGHT: number = 3;
/** d_γ: how slowly the multipliers follow the excess. */
const DAMPING: number = 5;
/** A penalty's weight beside the fitness, and the share of the way there that it goes in a generation. */
const WEIGHT: number = 3;
const FOLLOWING: number = 0.2;
/** With more variables than this, steps are short beside the way to go, and the weight falls. */
const FEW: number = 8;
/** While the median is this many deviations past a limit, its penalty rises instead. */
const FAR: number = 1;
const RISE: number = 1.2;
/** Where no point is feasible, a penalty would rise without end. */
const LARGEST_PENALTY: number = 1e90;

/** How fast a term grows with its excess. */
export function slopeOf({ multiplier, penalty }: Term, excess: number): number {
  return Math.max(0, multiplier + penalty * excess);
}

/** The fitness less each limit's term. */
export function meritOf({ terms }: Lagrangian, scores: Scores): number {
  let merit = scores[0];
  for (let limit = 0; limit < terms.length; limit++) {
    const { multiplier, penalty } = terms[limit];
    if (penalty === 0) continue;
    const excess = Math.max(scores[limit + 1], -multiplier / penalty);
    merit -= excess * (multiplier + (penalty * excess) / 2);
  }
  return merit;
}

function deviationOf(generation: readonly Scores[], measure: (scores: Scores) => number): number {
  return Math.sqrt(variance(generation.map(measure)));
}

/**
 * Follows a generation, whose median excess stands for that of the mean. The paper's penalties change
 * by fixed factors, too slowly for a fitness that shrinks by orders of magnitude. These follow the size
 * at which they vary as much, over a generation, as what the multipliers leave of the fitness.
 * Returns whether the search has closed in further, which on a limit its scores need not show.
 */
export function adaptLagrangian(
  lagrangian: Lagrangian,
  generation: readonly Scores[],
  size: number,
): boolean {
  const { terms, narrowest = Infinity } = lagrangian;
  const valid = generation.filter((scores) => !hasFailed(scores));
  if (valid.length < 2) return false;
  const unexplained = deviationOf(valid, (scores) =>
    terms.reduce((rest, { multiplier }, limit) => rest - multiplier * scores[limit + 1], scores[0]),
  );
  for (let limit = 0; limit < valid[0].length - 1; limit++) {
    terms[limit] ??= { multiplier: 0, penalty: 0 };
    const term = terms[limit];
    const excess = median(valid.map((scores) => scores[limit + 1]));
    const spread = deviationOf(valid, (scores) => scores[limit + 1]);
    const unit = Math.max(spread, excess);
    if (!(unit > 0)) continue;
    const fitting = (WEIGHT * Math.min(1, FEW / size) * (unexplained || 1)) / (unit * unit);
    if (term.penalty === 0)
      Object.assign(term, { multiplier: FIRST_WEIGHT * fitting * unit, penalty: fitting });
    else if (excess > FAR * spread) term.penalty *= RISE;
    else if (excess <= 0 || fitting > term.penalty)
      term.penalty *= pow(fitting / term.penalty, FOLLOWING);
    term.penalty = Math.min(term.penalty, LARGEST_PENALTY);
    term.multiplier = slopeOf(term, excess / DAMPING);
  }
  if (!(unexplained < narrowest / 2)) return false;
  lagrangian.narrowest = unexplained;
  return true;
}
