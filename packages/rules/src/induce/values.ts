// Finds the best value for a rule of a number.
import type { NumberField } from "@hybrid/core";
import { printTerm } from "../syntax/print-rules";
import type { Term } from "../syntax/tree";
import { pick } from "./dataset";
import { roundTo } from "./decimals";
import { type Addend, linearFormOf, sumTerm, withConstant } from "./linear-form";
import { type Loss, lossAt } from "./loss";
import { clip, type Line, rangeOf } from "./predictions";
import { type Fit, valueProblem } from "./regression";
import { Site, type State } from "./site";
import { isPlainSum, offerAddends, offerFlips, offerNames, offerNumbers } from "./small-edits";
import { stepwise, thinned } from "./stepwise";

/** Numbers are rounded so that each moves the value by about these shares of a usual error. */
const ROUNDINGS: readonly number[] = [8, 2, 0.5, 0.1];

/** The value of a rule for one entry of an action, judged on the rows that the rule decides. */
export class ValueSite extends Site {
  private readonly range: NumberField;

  constructor(
    state: State,
    line: Line,
    private readonly loss: Loss,
    private readonly rows: Int32Array,
  ) {
    const range = rangeOf(line.head) as NumberField;
    super(state, line, line.rule.value as Term, (term) => {
      const values = state.predictions.values(term, rows);
      let saving = 0;
      for (let at = 0; at < rows.length; at++)
        saving -= lossAt(loss, rows[at], clip(values[at], range));
      return saving;
    });
    this.range = range;
  }

  /** Sums of sensors, from the terms of `start` on. */
  offerSums(start: readonly Addend[]): this {
    const { targets, weights } = this.loss;
    const rows = thinned(this.rows.length).map((at) => this.rows[at]);
    const problem = valueProblem(
      rows,
      pick(targets, rows),
      pick(weights, rows),
      this.range,
      this.loss,
    );
    stepwise(this, problem, start, (addends, fit) => this.offerFit(addends, fit));
    return this;
  }

  offerEdits(): this {
    const term = this.best;
    const isPinned = this.state.features.isPinned(term);
    this.offerEach([
      () => offerFlips(this, "value"),
      () => !isPlainSum(term) && offerNames(this),
      () => offerNumbers(this, isPinned || !isPlainSum(term)),
      () => !isPinned && linearFormOf(term).length > 2 && this.offerSums([]),
      () => (isPinned ? offerAddends(this) : this.offerSums(linearFormOf(term))),
    ]);
    return this;
  }

  private offerFit(
    addends: readonly Addend[],
    { factors, constant, means, deviations }: Fit,
  ): number {
    const terms = ROUNDINGS.map((share) => {
      const slack = share * this.loss.usualError;
      let [at, level] = [-1, constant];
      const rounded = addends.map((addend) => {
        if (!addend.feature) return addend;
        const factor = nearby(factors[++at], slack / deviations[at], addend.factor);
        level += (factors[at] - factor) * means[at];
        return { ...addend, factor };
      });
      const written = addends.findLast(({ feature }) => !feature)?.factor ?? 0;
      const isFlat = factors.length === 0;
      return sumTerm(
        withConstant(rounded, nearby(isFlat ? clip(level, this.range) : level, slack, written), 1),
      );
    });
    const distinct = new Map(terms.map((term) => [printTerm(term), term]));
    return Math.max(...Array.from(distinct.values(), (term) => this.offer(term)));
  }
}

/** A number within `slack` of a value: the one that stands there now, or else a short one. */
function nearby(value: number, slack: number, present: number): number {
  if (Math.abs(present - value) <= slack) return present;
  let digits = 1;
  while (digits < 15 && Math.abs(roundTo(value, digits) - value) > slack) digits++;
  return roundTo(value, digits);
}
