// Finds the best condition for one place in a body, given what each row gains if it holds there.
import { indexOfHighest, rankDescending } from "@hybrid/internal";
import { conditionOn, denied, numberTerm } from "../revise/terms";
import { isEquality, type Operator, type Term } from "../syntax/tree";
import { bestCut, phrase } from "./best-cut";
import { pick } from "./dataset";
import { digitsOf, roundTo } from "./decimals";
import { type Addend, comparisonTerm, linearFormOf, withConstant } from "./linear-form";
import { type Gains, scaled } from "./loss";
import type { Line } from "./predictions";
import { boundaryProblem, type Fit, sumOf } from "./regression";
import { has } from "./row-sets";
import { Site, type State } from "./site";
import { isPlainSum, offerFlips, offerNames, offerNumbers, swap } from "./small-edits";
import { stepwise, thinned } from "./stepwise";
import { ALWAYS, NEVER } from "./term-columns";

/** How many of the features that a histogram favours get an exact threshold. */
const FINALISTS: number = 3;

const FACTOR_DIGITS: readonly number[] = [3, 2, 1];

/** The gains of a part of a body: it matters only where the rest leaves the outcome open. */
export function gainsOfPart({ predictions }: State, body: Term, part: Term, gains: Gains): Gains {
  const [on, off] = [ALWAYS, NEVER].map((truth) => predictions.holds(swap(body, part, truth)));
  return scaled(gains, (row) => has(on, row) - has(off, row));
}

export class ConditionSite extends Site {
  constructor(
    state: State,
    line: Line,
    term: Term,
    readonly gains: Gains,
  ) {
    super(state, line, term, (other) => {
      const holds = state.predictions.values(other, gains.rows);
      let saving = 0;
      for (let at = 0; at < holds.length; at++) saving += holds[at] * gains.gains[at];
      return saving;
    });
  }

  /** Tests of one feature. */
  offerTests(): this {
    const { features, predictions, prices } = this.state;
    const { rows, gains } = this.gains;
    const pool = features.for(this.head);
    const ranks = rankDescending(
      pool.map((each) => features.promise(each, this.gains, predictions)),
    );
    for (const { term, isNumber } of ranks.slice(0, FINALISTS).map((at) => pool[at])) {
      const copy = predictions.terms.copyOf(term);
      const cut = isNumber && bestCut(predictions.values(term, rows), gains, prices.digit);
      if (cut) this.offer(conditionOn(copy, ...phrase(cut)));
      if (isNumber) continue;
      this.offer(copy);
      this.offer(copy.kind === "compare" ? { ...copy, operators: ["!="] } : denied(copy));
    }
    return this;
  }

  /** Comparisons of several sensors, from those of `start` on. */
  offerSums(start?: Term & { kind: "compare" }): this {
    const sample = thinned(this.gains.rows.length);
    const rows = sample.map((at) => this.gains.rows[at]);
    const problem = boundaryProblem(rows, pick(this.gains.gains, sample));
    stepwise(this, problem, start ? linearFormOf(start) : [], (addends, fit) =>
      this.offerFit(addends, fit, start?.operators[0]),
    );
    return this;
  }

  /** Every edit of the condition that stands here. */
  offerEdits(isThorough: boolean): this {
    const { best: term, state } = this;
    const isPinned = state.features.isPinned(term);
    const isSum =
      term.kind === "compare" && term.operands.length === 2 && !isEquality(term) && !isPinned;
    const isPlain = isSum && isPlainSum(term);
    const attempts = [
      () => isSum && this.offerCut(linearFormOf(term), term.operators[0]),
      () => isThorough && offerFlips(this, "body"),
      () => !isSum && this.offerEnds(),
      () => isThorough && !isPlain && offerNames(this),
      () => isThorough && offerNumbers(this, !isPlain),
      () => !isPinned && !state.keepsLogic && this.offerTests(),
      () => isThorough && isSum && this.offerSums(term),
    ];
    this.offerEach(attempts);
    return this;
  }

  /** Each end of a range, or of a chain such as `1 < x < 5`. */
  private offerEnds(): void {
    const { predictions, prices } = this.state;
    for (const at of [0, 1, 2]) {
      const term = this.best;
      const isChain = term.kind === "compare" && !isEquality(term);
      if (
        (!isChain && term.kind !== "range") ||
        term.operands.length < 3 ||
        term.operands[at].kind !== "number"
      )
        continue;
      const isBelow = isChain ? term.operators[0].startsWith("<") === at > 0 : at === 2;
      const end = term.operands[at];
      const others = predictions.holds(swap(term, end, numberTerm(isBelow ? Infinity : -Infinity)));
      const { rows, gains } = scaled(this.gains, (row) => has(others, row));
      const cut = bestCut(
        predictions.values(term.operands[+isChain], rows),
        gains,
        prices.digit,
        isBelow,
      );
      const [, value] = cut ? phrase(cut, isChain ? term.operators[at >> 1] : "<=") : [];
      if (value !== undefined) this.offer(swap(term, end, numberTerm(value)));
    }
  }

  private columnsOf(addends: readonly Addend[]): Float64Array[] {
    return addends.flatMap(({ feature }) =>
      feature ? [this.state.predictions.values(feature, this.gains.rows)] : [],
    );
  }

  private offerCut(
    addends: readonly Addend[],
    written?: Operator,
    columns: Float64Array[] = this.columnsOf(addends),
  ): number {
    const { rows, gains } = this.gains;
    const factors = addends.flatMap(({ feature, factor, side }) =>
      feature ? [factor * side] : [],
    );
    const { digit } = this.state.prices;
    const cut = bestCut(sumOf(columns, factors, 0, rows.length), gains, digit);
    if (!cut) return -Infinity;
    const [operator, threshold] = phrase(cut, written);
    const term = comparisonTerm(withConstant(addends, -threshold, -1), operator);
    // The sums were added in another order, so rounding may yet move a row that lies on the threshold.
    return this.offer(
      term,
      threshold === cut.threshold ? cut.gain + digit * digitsOf(threshold) : undefined,
    );
  }

  /** A comparison means the same at any scale, so the user's first term keeps its factor. */
  private offerFit(
    addends: readonly Addend[],
    { factors, deviations }: Fit,
    written?: Operator,
  ): number {
    const varying = addends.filter(({ feature }) => feature);
    const strongest = indexOfHighest(
      factors.map((factor, at) => Math.abs(factor * deviations[at])),
    );
    const first = varying.findIndex((addend) => addend.written);
    const lead =
      first >= 0 &&
      Math.abs(factors[first] * deviations[first]) >
        0.05 * Math.abs(factors[strongest] * deviations[strongest])
        ? first
        : strongest;
    if (!factors[lead]) return -Infinity;
    const scale = ((varying[lead].factor || 1) * varying[lead].side) / factors[lead];
    const columns = this.columnsOf(addends);
    const { digit } = this.state.prices;
    let best = -Infinity;
    for (const digits of varying.length > 1 ? FACTOR_DIGITS : [1]) {
      const rounded = addends.map((addend) => {
        const at = varying.indexOf(addend);
        if (at === lead) return { ...addend, factor: addend.factor || 1 };
        return at < 0
          ? addend
          : { ...addend, factor: roundTo(scale * factors[at] * addend.side, digits) };
      });
      const order =
        first < 0 ? [lead, ...[...varying.keys()].filter((at) => at !== lead)] : undefined;
      const worth = order
        ? this.offerCut(
            order.map((at) => rounded[addends.indexOf(varying[at])]),
            written,
            order.map((at) => columns[at]),
          )
        : this.offerCut(rounded, written, columns);
      // Fewer digits save less than a term costs.
      if (worth < this.worth - 2 * digit * varying.length) return Math.max(best, worth);
      best = Math.max(best, worth);
    }
    return best;
  }
}
