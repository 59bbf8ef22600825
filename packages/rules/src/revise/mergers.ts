// A rule that the search added may be what one of the user's should have been.
import { printConclusion, printReference, printRule } from "../syntax/print-rules";
import type { Rule } from "../syntax/tree";
import { type Draft, rulesOf, withLines } from "./draft";
import { openRules } from "./edits";
import type { Proposal } from "./shortenings";

/** One rule for both: the added one if they conclude the same, or its value where the other always holds. */
function mergerOf(added: Rule, users: Rule): Rule | undefined {
  if (printConclusion(users) === printConclusion(added)) return added;
  const isFallback = !users.body && printReference(users.head) === printReference(added.head);
  return isFallback ? { ...added, body: undefined } : undefined;
}

/** Each added rule in the place of a neighbour of the user's. */
export function mergers(draft: Draft): Proposal[] {
  const { lines } = draft;
  const open = new Set(openRules(rulesOf(draft)).map(([at]) => at));
  return lines.flatMap(({ rule: added, origin: own }, at) =>
    (own ? [] : [at - 1, at + 1]).flatMap((beside): Proposal[] => {
      const origin = open.has(beside) && lines[beside].origin;
      const rule = origin && mergerOf(added, lines[beside].rule);
      if (!rule) return [];
      const merge = (): Draft =>
        withLines(draft, lines.with(beside, { rule, origin }).toSpliced(at, 1));
      return [[`${printRule(added)} ${origin.place?.id}`, merge]];
    }),
  );
}
