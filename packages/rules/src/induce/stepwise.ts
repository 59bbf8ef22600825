// Stepwise regression (Efroymson, 1960): a sum gains its most promising term while that pays, and
// tries to do without its weakest.
import { indexOfHighest } from "@hybrid/internal";
import { printTerm } from "../syntax/print-rules";
import type { Term } from "../syntax/tree";
import type { Addend } from "./linear-form";
import { type Fit, type Problem, regress } from "./regression";
import type { Site } from "./site";

/** More rows than this add little to a fit, and an even sample of them stands in. */
const MOST_ROWS: number = 1200;
/** So many terms in a row may be added at a loss, since some pay only together. */
const PATIENCE: number = 3;
/** Of more sensors than this, a sum tries only those that promised most at its first step. */
const SHORTLIST: number = 24;

/** At most `MOST_ROWS` indices, evenly spread. */
export function thinned(count: number): Int32Array {
  const length = Math.min(count, MOST_ROWS);
  return new Int32Array(length).map((_, at) => Math.floor((at * count) / length));
}

/**
 * Fits sums that start from the features of `addends`.
 * @param offer Takes a fit, whose factors belong to the addends that have a feature. Returns its worth.
 */
export function stepwise(
  { state, head }: Site,
  problem: Problem,
  addends: readonly Addend[],
  offer: (addends: readonly Addend[], fit: Fit) => number,
): void {
  const columns = new Map<Term, Float64Array>();
  const columnOf = (term: Term): Float64Array => {
    if (!columns.has(term)) columns.set(term, state.predictions.values(term, problem.rows));
    return columns.get(term) as Float64Array;
  };
  const fitOf = (own: readonly Addend[], start?: Fit): Fit | undefined =>
    regress(
      problem,
      own.flatMap(({ feature }) => (feature ? [columnOf(feature)] : [])),
      start,
    );
  let newest: Addend | undefined;
  const offerFewer = (own: readonly Addend[], fit: Fit): void => {
    const varying = own.filter(({ feature }) => feature);
    const weakest = indexOfHighest(
      fit.factors.map((factor, at) => -Math.abs(factor * fit.deviations[at])),
    );
    if (weakest < 0 || varying[weakest] === newest) return;
    const fewer = own.filter((addend) => addend !== varying[weakest]);
    const refit = fitOf(fewer, fit);
    if (refit) offer(fewer, refit);
  };
  const used = new Set(addends.map(({ feature }) => feature && printTerm(feature)));
  let pool = state.features.for(head).filter(({ isAddend, text }) => isAddend && !used.has(text));
  let [own, fit, best, losing] = [addends, fitOf(addends), -Infinity, 0];
  while (fit) {
    const worth = offer(own, fit);
    if (own === addends || worth > best) offerFewer(own, fit);
    losing = worth > best || worth === -Infinity ? 0 : losing + 1;
    best = Math.max(best, worth);
    if (losing >= PATIENCE || pool.length === 0) return;
    const { promise } = fit;
    const promises = pool.map(({ term }) => promise(columnOf(term)) || 0);
    const [next, ...rest] = [...pool.keys()]
      .sort((a, b) => promises[b] - promises[a])
      .map((at) => pool[at]);
    pool = rest.slice(0, SHORTLIST);
    const last = own.findLastIndex(({ feature, side }) => feature && side > 0);
    newest = { feature: state.predictions.terms.copyOf(next.term), factor: 0, side: 1 };
    own = own.toSpliced(last + 1, 0, newest);
    fit = fitOf(own, fit);
  }
}
