// Takes added terms out of sums, and lets the other numbers make up for them by least squares over the
// visited states, as in Hassibi and Stork's Optimal Brain Surgeon (1993).
import { indexOfHighest, mean } from "@hybrid/internal";
import { leastSquares } from "../../induce/regression";
import { remember } from "../../maps";
import type { NumberTerm, Term } from "../../syntax/tree";
import { type Draft, withReplacements } from "../draft";
import { usersTerms } from "../shortenings";
import { numberTerm } from "../terms";
import { changedSites, roundedTo, valueAt } from "./sites";
import { type Addend, type Sum, sumsOf } from "./sums";
import type { Visits } from "./visits";

type Replacements = Map<Term, Term | undefined>;

/** Digits that move a sum by less than this share of its reach are left out. */
const GRAIN: number = 0.005;

/** One sum's added terms, as they are taken out. */
class Pruner {
  readonly added: Addend[];
  /** The terms whose factors may make up for others: those that are not the user's any more. */
  readonly helpers: Addend[];
  /** Likewise the constants. */
  readonly shifts: Sum["shifts"];
  private readonly columns: Map<Addend, Float64Array> = new Map();

  constructor(
    draft: Draft,
    readonly sum: Sum,
  ) {
    const users = new Map(sum.sites.flatMap(({ at }) => [...usersTerms(draft, at)]));
    const isNew = (number: NumberTerm): boolean =>
      (users.get(number) as NumberTerm | undefined)?.value !== number.value;
    // The first term of a comparison sets its scale.
    const free = sum.addends.slice(sum.sites[0].term.kind === "compare" ? 1 : 0);
    this.helpers = free.filter(({ factors }) => factors.some(isNew));
    this.added = this.helpers.filter(({ terms }) => !users.has(terms[0]));
    this.shifts = sum.shifts.every(({ number }) => isNew(number)) ? sum.shifts : [];
  }

  /** The sum with other factors for some terms, and by what share of its reach that moves it. */
  refit(
    changes: ReadonlyMap<Addend, number>,
    others: readonly Addend[],
    shifts: Sum["shifts"],
  ): { terms: Replacements; error: number } {
    const { nearest, reach } = this.sum;
    const lost = new Float64Array(nearest.length);
    const terms: Replacements = new Map();
    for (const [addend, value] of changes) {
      const { factors } = addend;
      for (const [row, size] of this.columnOf(addend).entries())
        lost[row] += ((factors[0]?.value ?? 1) - value) * size;
      if (value === 0) for (const term of addend.terms) terms.set(term, undefined);
      else for (const factor of factors) terms.set(factor, numberTerm(value));
    }
    // With no constant to shift, each row comes with its mirror image, so that the fit needs none.
    const rows = (values: Float64Array): Float64Array =>
      shifts.length > 0 ? values : Float64Array.of(...values, ...values.map((value) => -value));
    const [columns, targets] = [others.map((each) => rows(this.columnOf(each))), rows(lost)];
    const fit = leastSquares(columns, new Float64Array(targets.length).fill(1), targets);
    const move = (number: NumberTerm, by: number, unit: number): void => {
      const grain = (GRAIN * reach) / unit;
      const value = roundedTo(number.value + by, grain);
      if (Math.abs(by) > grain && Number.isFinite(value)) terms.set(number, numberTerm(value));
    };
    for (const [at, { factors }] of others.entries()) {
      const unit = Math.abs(fit.means[at]) + fit.deviations[at];
      for (const factor of factors) move(factor, fit.factors[at], unit);
    }
    for (const { number, sign } of shifts) move(number, sign * fit.constant, 1);
    const error = mean(targets.map((target, at) => (target - fit.sums[at]) ** 2));
    return { terms, error: Math.sqrt(error) / reach || 0 };
  }

  without(gone: readonly Addend[], refits: boolean = true): ReturnType<Pruner["refit"]> {
    const others = this.helpers.filter((each) => refits && !gone.includes(each));
    return this.refit(new Map(gone.map((each) => [each, 0])), others, this.sum.shifts);
  }

  private columnOf(addend: Addend): Float64Array {
    return remember(this.columns, addend, () =>
      Float64Array.from(this.sum.nearest, (row) => addend.side * valueAt(addend.feature, row)),
    );
  }
}

function prunersOf(draft: Draft, visits: Visits): Pruner[] {
  return sumsOf(changedSites(draft, visits)).map((sum) => new Pruner(draft, sum));
}

/**
 * For each number of added terms, from none to all, the draft that keeps those that matter most. Without
 * `refits`, only constants make up for the others, since a fit to a few states can lead far astray.
 */
export function prunings(
  draft: Draft,
  visits: Visits,
  { refits = true }: { refits?: boolean } = {},
): (() => Draft)[] {
  const choicesOf = (pruner: Pruner, gone: readonly Addend[]) =>
    pruner.added
      .filter((each) => !gone.includes(each))
      .map((each) => ({
        pruner,
        gone: [...gone, each],
        ...pruner.without([...gone, each], refits),
      }));
  let choices = prunersOf(draft, visits).flatMap((pruner) => choicesOf(pruner, []));
  const taken = new Map<Pruner, Replacements>();
  const drafts = [() => draft];
  while (choices.length > 0) {
    const { pruner, gone, terms } =
      choices[indexOfHighest(choices.map(({ error }) => -error))] ?? choices[0];
    const all = [...taken.set(pruner, terms).values()];
    drafts.unshift(() => withReplacements(draft, new Map(all.flatMap((each) => [...each]))));
    choices = [...choices.filter((each) => each.pruner !== pruner), ...choicesOf(pruner, gone)];
  }
  return drafts;
}

/**
 * A draft with another factor for one term, if that is a new number. At zero the term goes, and the
 * rest of its sum makes up for it; otherwise only the numbers after it do. A term with no factor, such
 * as the first of a guessed comparison, is given as itself, and can only go.
 */
export function withFactor(
  draft: Draft,
  visits: Visits,
  factor: Term,
  value: number,
): Draft | undefined {
  for (const pruner of prunersOf(draft, visits)) {
    const { helpers, shifts, sum } = pruner;
    const bare = sum.addends.find(({ terms, factors }) => !factors[0] && terms.includes(factor));
    if (bare && sum.addends.length > 1)
      return withReplacements(draft, pruner.without([bare]).terms);
    const at = helpers.findIndex(({ factors }) => factors.some((each) => each === factor));
    if (at < 0) continue;
    const { terms } =
      value === 0
        ? pruner.without([helpers[at]])
        : pruner.refit(new Map([[helpers[at], value]]), helpers.slice(at + 1), shifts);
    return withReplacements(draft, terms);
  }
  return undefined;
}
