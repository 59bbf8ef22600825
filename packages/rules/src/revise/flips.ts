// What a term might be, the other way round.
import type { CheckedRules } from "../meaning/checked-rules";
import type { FunctionName } from "../syntax/functions";
import { isLogic, leavesOf, type Operator, type Rule, type Term, termsOf } from "../syntax/tree";
import { denied, listOf, negated, replaced } from "./terms";

export const FLIPPED: Record<Operator, Operator> = {
  ...{ "<": ">", "<=": ">=", "=": "!=" },
  ...{ ">": "<", ">=": "<=", "!=": "=" },
};
const CONFUSED: Partial<Record<FunctionName, FunctionName>> = {
  ...{ min: "max", any: "all", sin: "cos" },
  ...{ max: "min", all: "any", cos: "sin" },
};

/** What might have been meant in a term's place, whatever surrounds it. */
function alternativesTo(term: Term, { types, meanings }: CheckedRules): Term[] {
  if (term.kind === "and" || term.kind === "or")
    return [{ kind: term.kind === "and" ? "or" : "and", operands: term.operands }];
  if (term.kind === "of") {
    const counts = [term.count - 1, term.count + 1];
    return counts
      .filter((n) => n > 0 && n <= term.operands.length)
      .map((count) => ({ ...term, count }));
  }
  if (term.kind === "call") {
    const name = CONFUSED[term.name];
    return name ? [{ ...term, name }] : [];
  }
  if (term.kind !== "compare" || term.operands.length > 2) return [];
  const [left, right] = term.operands;
  const meaning = meanings.get(right);
  const values = meaning?.kind === "constant" ? (types.get(left)?.values ?? []) : [];
  return [
    { ...term, operators: [FLIPPED[term.operators[0]]] },
    ...values
      .filter((name) => meaning?.kind === "constant" && name !== meaning.value)
      .map((name): Term => ({ ...term, operands: [left, { kind: "name", name }] })),
  ];
}

/** Each term of a rule that might be the wrong way round, with the other way. */
export function flipsOf(rule: Rule, rules: CheckedRules): [Term, Term][] {
  const terms = termsOf(rule);
  const negatives = terms.filter((term) => term.kind === "not");
  const isDenied = (leaf: Term): boolean =>
    negatives.some((not) => isLogic(not) && not.operands[0] === leaf);
  const plain = leavesOf(rule.body).filter(
    (leaf) => !isDenied(leaf) && (leaf.kind !== "compare" || leaf.operands.length > 2),
  );
  const signed = new Set(terms.flatMap((term) => (term.kind === "sum" ? term.operands : [])));
  if (rule.value && !rules.outcomes.has(rule) && rules.types.get(rule.value)?.kind === "number")
    signed.add(rule.value);
  for (const term of terms) {
    const last = term.kind === "compare" ? term.operands[term.operands.length - 1] : undefined;
    if (last && rules.types.get(last)?.kind === "number") signed.add(last);
  }
  return [
    ...[...negatives, ...plain].map((term): [Term, Term] => [term, denied(term)]),
    ...Array.from(signed, (term): [Term, Term] => [term, negated(term)]),
    ...terms.flatMap((term) => alternativesTo(term, rules).map((to): [Term, Term] => [term, to])),
  ];
}

/** A rule with one comparison the other way about zero, as `x < -2` is of `x > 2`. */
export function mirrorImages(rule: Rule, rules: CheckedRules): Rule[] {
  return listOf("and", rule.body).flatMap((leaf) => {
    if (leaf.kind !== "compare" || leaf.operands.length > 2) return [];
    const [left, right] = leaf.operands;
    if (rules.types.get(right)?.kind !== "number") return [];
    const operators = [FLIPPED[leaf.operators[0]]];
    return replaced(rule, leaf, { ...leaf, operators, operands: [left, negated(right)] });
  });
}
