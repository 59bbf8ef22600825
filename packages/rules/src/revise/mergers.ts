// A rule that the search added may be what one of the user's should have been.
import { printConclusion, printRule } from "../syntax/print-rules";
import { type Draft, rulesOf, withLines } from "./draft";
import { openRules } from "./edits";
import type { Proposal } from "./shortenings";

/** Each added rule in the place of a neighbour of the user's that has the same conclusion. */
export function mergers(draft: Draft): Proposal[] {
  const { lines } = draft;
  const open = new Set(openRules(rulesOf(draft)).map(([at]) => at));
  return lines.flatMap(({ rule, origin: own }, at) =>
    (own ? [] : [at - 1, at + 1]).flatMap((beside): Proposal[] => {
      const origin = open.has(beside) && lines[beside].origin;
      if (!origin || printConclusion(lines[beside].rule) !== printConclusion(rule)) return [];
      const merge = (): Draft =>
        withLines(draft, lines.with(beside, { rule, origin }).toSpliced(at, 1));
      return [[`${printRule(rule)} ${origin.place?.id}`, merge]];
    }),
  );
}
