// Which rules a step of the search works on.
import type { CheckedRules } from "../../meaning/checked-rules";
import type { Rule } from "../../syntax/tree";

/** Which rules take part. */
export type Focus = (rule: Rule) => boolean;

/** The rules that conclude a name, and those of the intermediates that they read. */
export function rulesBehind({ heads: all }: CheckedRules, name: string): Rule[] {
  const heads = new Set(
    all.filter((head) => head.name === name || head.rules.some((rule) => rule.head.name === name)),
  );
  // The loop also takes the heads that it adds.
  for (const { reads } of heads) for (const { head } of reads) if (!head.action) heads.add(head);
  return [...heads].flatMap(({ rules }) => rules);
}

/** All rules that conclude what one of these does, in any draft. */
export function focusOn(rules: readonly Rule[]): Focus {
  const names = new Set(rules.map(({ head }) => head.name));
  return ({ head }) => names.has(head.name);
}
