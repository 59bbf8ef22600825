// How often each rule fires.
import type { Fields } from "@hybrid/core";
import { type RuleReport, ruleLines } from "@hybrid/rules";
import type { RuleLine } from "./report-data";
import type { Sample } from "./sample";

/** The lines of a text. A rule fires when it gives an action its value, or makes a tested intermediate hold. */
export function firingOf(
  text: string,
  actions: Fields,
  { fair }: Pick<Sample, "fair">,
): RuleLine[] {
  const rules = ruleLines(text);
  const tested = new Set<number>();
  const counts = new Map<number, number>();
  let total = 0;
  for (const { decisions, weight } of fair) {
    for (const { why } of decisions) {
      const fired = new Set<number>();
      const visit = (rule: RuleReport): void => {
        for (const inner of rule.conditions.flatMap((condition) => condition.rules ?? [])) {
          tested.add(inner.line);
          if (inner.holds) fired.add(inner.line);
          visit(inner);
        }
      };
      for (const { by, rule, earlier } of why?.reasons ?? []) {
        if (rule && by !== "network") fired.add(rule.line);
        // An earlier rule that holds is a safety rule that has limited the action.
        for (const each of earlier) if (each.holds) fired.add(each.line);
        for (const each of rule ? [...earlier, rule] : earlier) visit(each);
      }
      for (const line of fired) counts.set(line, (counts.get(line) ?? 0) + weight);
      total += weight;
    }
  }
  const values = Object.values(actions).flatMap((field) =>
    field.kind === "choice" ? field.values : [],
  );
  const heads = new Set([
    ...Object.keys(actions),
    ...values,
    ...rules.filter(({ line }) => tested.has(line)).map(({ head }) => head),
  ]);
  const watched = new Set(rules.filter(({ head }) => heads.has(head)).map(({ line }) => line));
  return text
    .trimEnd()
    .split(/\r\n?|[\n\u0085\u2028\u2029]/)
    .map((line, at) => ({
      text: line,
      share: total > 0 && watched.has(at + 1) ? (counts.get(at + 1) ?? 0) / total : undefined,
    }));
}
