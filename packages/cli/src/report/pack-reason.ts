import type { Constant } from "@hybrid/core";
import type { Explanation, RuleReport } from "@hybrid/rules";
import { brief } from "../format";
import type { Test, Tried, Why } from "./report-data";

const [MOST_EARLIER, MOST_TESTS, MOST_ENTRIES]: number[] = [4, 10, 6];

function printValue(value: Constant | readonly Constant[]): string {
  if (typeof value !== "object") return typeof value === "number" ? brief(value, 5) : String(value);
  const entries = value.slice(0, MOST_ENTRIES).map(printValue).join(", ");
  return `[${entries}${value.length > MOST_ENTRIES ? ", …" : ""}]`;
}

/** Why an action has its value. Each text is numbered in `texts`, so that the page holds it once. */
export function packReason(
  { reasons }: Explanation,
  label: string,
  texts: Map<string, number>,
): Why | null {
  const numberOf = (text: string): number =>
    texts.get(text) ?? texts.set(text, texts.size).size - 1;
  // Of a rule that does not hold, only the conditions that fail.
  const testsOf = (rule: RuleReport, depth: number): Test[] =>
    rule.conditions
      .filter(({ holds }) => rule.holds || !holds)
      .flatMap(({ text, holds, values, rules = [] }): Test[] => [
        [numberOf(text), holds ? 1 : 0, values.map(printValue).join(" against "), depth],
        ...rules.flatMap((inner) => testsOf(inner, depth + 1)),
      ]);
  const tried = (rule: RuleReport): Tried => [
    rule.line,
    numberOf(rule.text),
    testsOf(rule, 0).slice(0, MOST_TESTS),
  ];
  const reason = reasons.find(({ action }) => action.replace(/^'(.*)'/, "$1") === label);
  if (!reason) return null;
  const { by, rule, earlier } = reason;
  return [by, rule ? tried(rule) : null, earlier.slice(-MOST_EARLIER).map(tried)];
}
