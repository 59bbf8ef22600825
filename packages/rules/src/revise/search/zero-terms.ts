// Gives a draft terms with a factor of zero, so that tuning can bring in sensors that the rules left out.
import type { Random } from "@hybrid/core";
import { defaultOf } from "../../meaning/checked-rules";
import type { Term } from "../../syntax/tree";
import { checkedOf, type Draft, rulesOf, withNewRule, withReplacements } from "../draft";
import { constantOf, numberTerm, times, withAddend } from "../terms";
import type { Focus } from "./focus";
import { entriesOf, fieldFeatures, measureSites, missingTerms } from "./sites";
import { sumsOf } from "./sums";
import type { Visits } from "./visits";

const MOST_TERMS: number = 100;

/** Gives each number action that lacks one a last rule with its default value, which terms can join. */
function withDefaults(start: Draft): Draft {
  let draft = start;
  for (const head of rulesOf(start).heads) {
    if (!head.action || head.type.kind !== "number") continue;
    for (const index of entriesOf(head.action.field)) {
      if (head.rules.some((rule) => !rule.body && (rule.head.index ?? index) === index)) continue;
      const last = draft.lines.findLastIndex(({ rule }) => rule.head.name === head.name);
      const rule = { head: { name: head.name, index }, value: numberTerm(Number(defaultOf(head))) };
      draft = withNewRule(draft, last < 0 ? draft.lines.length : last + 1, rule);
    }
  }
  return checkedOf(draft) ? draft : start;
}

export interface Wishes {
  /** With more places for a term than this, some are drawn. */
  readonly count: number;
  /** Whether a value at an end of its range gets terms. The range hides half of what they do. */
  readonly atLimits: boolean;
  readonly focus?: Focus;
}

/** A draft that acts the same, and whose comparisons and values add up every number sensor that varies. */
export function withZeroTerms(
  start: Draft,
  visits: Visits,
  random: Random,
  { count, atLimits, focus }: Wishes,
): Draft {
  const draft = withDefaults(start);
  const rules = rulesOf(draft);
  const sensors = fieldFeatures(rules, "sensors", "step");
  const missing = sumsOf(measureSites(rules, visits, focus))
    .filter(({ sites: [{ isSwitch, isAtLimit }] }) => !isSwitch && (atLimits || !isAtLimit))
    .flatMap(({ sites }) =>
      missingTerms(sites[0], sensors, visits.read(rules)).map(({ term }, order) => {
        return { sites, term, order };
      }),
    );
  random.shuffle(missing);
  const drawn = missing.slice(0, Math.min(count, MOST_TERMS)).sort((a, b) => a.order - b.order);
  const terms = new Map<Term, Term>();
  for (const { sites, term } of drawn) {
    for (const { term: site } of sites)
      terms.set(site, withAddend(terms.get(site) ?? site, times(0, term)));
  }
  for (const [site, term] of terms)
    if (!constantOf(term)) terms.set(site, withAddend(term, numberTerm(0)));
  const tilted = withReplacements(draft, terms);
  return checkedOf(tilted) ? tilted : draft;
}
