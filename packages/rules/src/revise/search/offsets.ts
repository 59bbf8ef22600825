// In `0.3 * (heat - 50) + 2`, the set point and the constant do the same work, so tuning lets them drift
// apart. The same goes for a set point in a named number or a `param`.
import { type NumberTerm, type Term, termsOf } from "../../syntax/tree";
import { checkedOf, type Draft, rulesOf, withNumbers } from "../draft";
import { newNumbers } from "../shortenings";
import { constantOf } from "../terms";
import { changedSites, levelOf, momentsOf, roundedTo } from "./sites";
import type { Visits } from "./visits";

/** Differences under this share of a number are the arithmetic's own. */
const PRECISION: number = 1e-9;

function allTerms(draft: Draft): Term[] {
  return rulesOf(draft).tree.rules.flatMap(termsOf);
}

/** A draft with another value for a number. Where that only shifts a sum, a new constant there makes up for it. */
export function withOffset(
  draft: Draft,
  visits: Visits,
  number: NumberTerm,
  value: number,
): Draft | undefined {
  const values = new Map([[number, value]]);
  const moved = withNumbers(draft, values);
  if (!checkedOf(moved)) return undefined;
  const [before, after] = [draft, moved].map(allTerms);
  if (before.length !== after.length) return undefined;
  const [rows, others] = [draft, moved].map((each) => visits.read(rulesOf(each)));
  for (const { term, at } of changedSites(draft, visits)) {
    const { number: constant, sign = 1 } = constantOf(term) ?? {};
    if (!constant || !newNumbers(draft, at).some(([own]) => own === constant)) continue;
    const twin = after[before.indexOf(term)];
    const { centre, spread } = momentsOf(
      rows.map((row, i) => levelOf(term, row) - levelOf(twin, others[i])),
    );
    const grain = PRECISION * Math.abs(centre);
    if (constant !== number && spread < grain)
      values.set(constant, roundedTo(constant.value + sign * centre, grain));
  }
  return values.size > 1 ? withNumbers(draft, values) : undefined;
}
