import { withoutPlaces } from "../syntax/parse-rules";
import { partsOf, type Rule, type RuleSet } from "../syntax/tree";
import type { CheckedRules } from "./checked-rules";

/** A syntax tree with each rule of an action replaced, and with just the other rules that those need. */
export function treeOf(checked: CheckedRules, replace: (rule: Rule) => Rule[]): RuleSet {
  const kept = new Map<Rule, Rule[]>();
  for (const { action, rules } of checked.heads) {
    for (const rule of action ? rules : []) kept.set(rule, replace(rule));
  }
  // The loop also takes the rules that it adds.
  for (const rules of kept.values()) {
    const terms = rules.flatMap(({ body, value, range = [] }) => [body, value, ...range]);
    for (const part of terms.flatMap((term) => partsOf(term))) {
      const meaning = checked.meanings.get(part);
      if (meaning?.kind !== "head" || meaning.head.action || kept.has(meaning.head.rules[0]))
        continue;
      for (const rule of meaning.head.rules) kept.set(rule, [rule]);
    }
  }
  return withoutPlaces({ rules: checked.tree.rules.flatMap((rule) => kept.get(rule) ?? []) });
}
