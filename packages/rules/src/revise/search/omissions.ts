// What people leave out, and what can be tried without any data.
import { type CheckedRules, type Head, testedIntermediate } from "../../meaning/checked-rules";
import { leavesOf, type Rule } from "../../syntax/tree";
import { type Draft, rulesOf, withNewRule, withRule } from "../draft";
import { concluding, type Edit } from "../edits";
import { mirrorImages } from "../flips";
import { listOf, replaced, withCondition } from "../terms";

/** Gives a rule one of the intermediates that the other rules of its head test. */
export function forgottenConditions(draft: Draft): Edit[] {
  const rules = rulesOf(draft);
  const testedBy = ({ body }: Rule): string[] =>
    leavesOf(body).flatMap((leaf) => testedIntermediate(leaf, rules)?.head.name ?? []);
  return rules.heads.flatMap((head) => {
    const names = [...new Set(head.rules.flatMap(testedBy))];
    return head.rules
      .filter((rule) => rule.body && !rules.sealed.has(rule))
      .flatMap((rule) => {
        const [at, own] = [rule.place?.id ?? 0, testedBy(rule)];
        return names
          .filter((name) => !own.includes(name))
          .map((name): Edit => {
            const apply = (): Draft =>
              withRule(draft, at, withCondition(rule, { kind: "name", name }));
            return { kind: "add", at, apply };
          });
      });
  });
}

/** Gives a choice a last rule, for when none of the others holds. */
export function forgottenDefaults(draft: Draft): Edit[] {
  return rulesOf(draft).heads.flatMap(({ name, action, type, rules }) => {
    if (!action || rules.length === 0 || rules.some(({ body }) => !body)) return [];
    const at = Math.max(...rules.map(({ place }) => place?.id ?? 0));
    return (type.values ?? []).slice(1).map((value): Edit => {
      const rule: Rule = { head: { name }, value: { kind: "name", name: value } };
      return { kind: "add", at, apply: () => withNewRule(draft, at + 1, rule) };
    });
  });
}

/** The values of an action that it can never take, which hints at a missing rule. */
export function unusedValues(head: Head, { outcomes }: CheckedRules): (string | true)[] {
  if (!head.action) return [];
  if (head.type.kind === "boolean") return head.rules.length > 0 ? [] : [true];
  const used = new Set(head.rules.map((rule) => outcomes.get(rule)));
  if (head.rules.every(({ body }) => body)) used.add(head.type.values?.[0]);
  return (head.type.values ?? []).filter((value) => !used.has(value));
}

/** Gives a rule to a value of a choice that has none: a neighbour's mirror image, or what it leaves over. */
export function forgottenValues(draft: Draft): Edit[] {
  const rules = rulesOf(draft);
  return rules.heads.flatMap((head) => {
    const values = unusedValues(head, rules);
    return head.rules
      .filter((rule) => rule.body && !rules.sealed.has(rule))
      .flatMap((rule) => {
        const [at, conditions] = [rule.place?.id ?? 0, listOf("and", rule.body)];
        const wider =
          conditions.length > 1 ? conditions.map((each) => replaced(rule, each, undefined)) : [];
        return [...mirrorImages(rule, rules), ...wider].flatMap((other) =>
          values.map((value): Edit => {
            const apply = (): Draft => withNewRule(draft, at + 1, concluding(other, head, value));
            return { kind: "fill", at, apply };
          }),
        );
      });
  });
}
