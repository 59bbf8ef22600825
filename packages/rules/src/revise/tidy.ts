// Makes a draft as plain as a judge allows: no change that does not pay, nothing dead, few digits.
import type { Work } from "@hybrid/core/kit";
import { digitsOf, roundTo } from "../induce/decimals";
import { type NumberTerm, type Term, termsOf } from "../syntax/tree";
import { changesOf } from "./changes";
import { checkedOf, type Draft, rulesOf, textOf, withNumbers, withReplacements } from "./draft";
import { mergers } from "./mergers";
import { restated } from "./restate";
import {
  isAlike,
  type NewNumber,
  newNumbers,
  type Observer,
  type Proposal,
  partings,
  undoings,
} from "./shortenings";
import { exponentOf, numberTerm } from "./terms";

export interface Judge<Own extends object = object> extends Observer {
  /**
   * Whether a plainer draft may take the present one's place. It is `"shorter"` if it has a change
   * or a part less, and `"rounder"` if numbers have fewer digits. Both drafts are valid.
   */
  accepts(plainer: Draft, present: Draft, how: "shorter" | "rounder"): Work<boolean, Own>;
  /** A draft with another value for a number, if new constants can wholly make up for that. */
  withOffset?(draft: Draft, number: NumberTerm, value: number): Draft | undefined;
}

const MOST_PASSES: number = 3;

function allNewNumbers(draft: Draft): NewNumber[] {
  return draft.lines.flatMap((_, at) => newNumbers(draft, at));
}

/** How many judgements tidying a draft takes, roughly. */
export function tidyingCost(draft: Draft): number {
  const sizes = new Set(allNewNumbers(draft).map(([{ value }]) => Math.abs(value)));
  return changesOf(draft).length + 2 * sizes.size;
}

/** A draft whose new numbers have at most so many digits. */
export function withDigits(draft: Draft, digits: number): Draft {
  const numbers = allNewNumbers(draft);
  return withNumbers(draft, new Map(numbers.map(([term]) => [term, roundTo(term.value, digits)])));
}

/** A draft in which some constants of sums and comparisons are zero, if those numbers are such. */
function withoutConstants(draft: Draft, numbers: readonly NumberTerm[]): Draft | undefined {
  const terms = new Map<Term, Term | undefined>();
  for (const term of rulesOf(draft).tree.rules.flatMap(termsOf)) {
    if (term.kind !== "sum" && term.kind !== "compare") continue;
    for (const number of numbers.filter((each) => term.operands.includes(each)))
      terms.set(number, term.kind === "sum" ? undefined : numberTerm(0));
  }
  return terms.size > 0 ? withReplacements(draft, terms) : undefined;
}

class Tidier<Own extends object> {
  constructor(
    public draft: Draft,
    private readonly judge: Judge<Own>,
  ) {}

  *offer(plainer: Draft | undefined, how: "shorter" | "rounder"): Work<boolean, Own> {
    yield;
    if (!plainer || textOf(plainer) === textOf(this.draft) || !checkedOf(plainer)) return false;
    if (!(yield* this.judge.accepts(plainer, this.draft, how))) return false;
    this.draft = plainer;
    return true;
  }

  *shorten(proposalsFor: (draft: Draft) => Proposal[]): Work<void, Own> {
    const tried = new Set<string>();
    for (let isOpen = true; isOpen; ) {
      isOpen = false;
      for (const [name, make] of proposalsFor(this.draft)) {
        if (tried.has(name)) continue;
        tried.add(name);
        isOpen = yield* this.offer(make(), "shorter");
        if (isOpen) break;
      }
    }
  }

  /** Gives the user's set points back, where the search has moved them along with a constant. */
  *restoreOffsets(): Work<void, Own> {
    for (let at = 0; at < allNewNumbers(this.draft).length; at++) {
      const [number, written] = allNewNumbers(this.draft)[at];
      const restored =
        written !== undefined && this.judge.withOffset?.(this.draft, number, written);
      if (restored && (yield* this.offer(restored, "rounder"))) at--;
    }
  }

  /**
   * Gives each new number the user's value, or else the fewest digits. Numbers of one size go together.
   * With `refits`, the numbers after a factor make up for its rounding.
   */
  *round(refits: boolean): Work<void, Own> {
    const done = new Set<number>();
    for (;;) {
      const { draft, judge } = this;
      const open = allNewNumbers(draft).filter(([{ value }]) => !done.has(Math.abs(value)));
      if (open.length === 0) return;
      const [[term, written]] = open;
      const twins = open.filter(([{ value }]) => Math.abs(value) === Math.abs(term.value));
      const withValue = (value: number): Draft =>
        (refits && value !== 0 && judge.withFactor?.(draft, term, value)) ||
        withNumbers(
          draft,
          new Map(twins.map(([t]) => [t, t.value === term.value ? value : -value])),
        );
      done.add(Math.abs(term.value));
      if (written !== undefined && (yield* this.offer(withValue(written), "rounder"))) continue;
      const zeroed = withoutConstants(
        draft,
        twins.map(([each]) => each),
      );
      if (yield* this.offer(zeroed, "rounder")) {
        done.add(0);
        continue;
      }
      for (let digits = 1; digits < digitsOf(term.value); digits++) {
        const nearest = roundTo(term.value, digits);
        // A count that is above 7.9 is above 7, and may not be above 8.
        const unit = Number(`1e${exponentOf(term.value) - digits + 1}`);
        const other = roundTo(nearest + Math.sign(term.value - nearest) * unit, digits);
        const [near, far] = [nearest, other].map(withValue);
        const isSame = !isAlike(judge, draft, near) && isAlike(judge, draft, far);
        if (!(yield* this.offer(isSame ? far : near, "rounder"))) continue;
        done.add(Math.abs(isSame ? other : nearest));
        break;
      }
    }
  }
}

/** The plainest form of a valid draft that the judge accepts, step by step. */
export function* tidy<Own extends object>(start: Draft, judge: Judge<Own>): Work<Draft, Own> {
  const tidier = new Tidier(start, judge);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = tidier.draft;
    yield* tidier.shorten((draft) => undoings(draft, judge, pass));
    yield* tidier.shorten((draft) => partings(draft, judge));
    if (judge.isEarly) break;
    yield* tidier.shorten(mergers);
    tidier.draft = restated(tidier.draft, judge);
    if (pass === 0) yield* tidier.restoreOffsets();
    yield* tidier.round(pass === 0);
    if (tidier.draft === before && (pass > 0 || !judge.withFactor)) break;
  }
  return restated(tidier.draft, judge);
}
