// The edits that need no data: each mends a slip that people make. None touches a sealed rule.
import { remember } from "../maps";
import type { CheckedRules, Head } from "../meaning/checked-rules";
import { printTerm } from "../syntax/print-rules";
import { type Rule, type Term, termsOf } from "../syntax/tree";
import {
  type Draft,
  rulesOf,
  withChangedRules,
  withLines,
  withoutRule,
  withReplacements,
  withRule,
} from "./draft";
import { flipsOf } from "./flips";
import { replaced } from "./terms";

/** A draft that is made only when it is wanted. It may be invalid. */
export interface Edit {
  readonly kind: "drop" | "flip" | "swap" | "head" | "move" | "number" | "add" | "fill";
  /** The index of the rule that it changes, or the first of them. */
  readonly at: number;
  /** For a removal: the condition or term of `checkedOf(draft)` that goes. With none, the rule does. */
  readonly term?: Term;
  apply(): Draft;
}

/** The edits that turn something round, and keep all that the user wrote. */
export const FLIPS: readonly Edit["kind"][] = ["flip", "swap"];

/** The rules that may change, with their indices. */
export function openRules({ tree, sealed }: CheckedRules): [at: number, rule: Rule][] {
  return [...tree.rules.entries()].filter(([, rule]) => !sealed.has(rule));
}

/** Replaces a term. One of a sum that stands in several places changes in all, since a slip is copied too. */
function replacer(draft: Draft): (at: number, term: Term, other?: Term) => () => Draft {
  const rules = rulesOf(draft);
  const [copies, byText] = [new Map<Term, Term[]>(), new Map<string, Term[]>()];
  for (const sum of openRules(rules).flatMap(([, rule]) => termsOf(rule))) {
    for (const [index, term] of sum.kind === "sum" ? sum.operands.entries() : []) {
      const own = remember(byText, `${index} ${printTerm(sum)}`, () => []);
      own.push(term);
      copies.set(term, own);
    }
  }
  return (at, term, other) => {
    const all = copies.get(term) ?? [term];
    if (all.length === 1)
      return () => withRule(draft, at, replaced(rules.tree.rules[at], term, other));
    return () => withReplacements(draft, new Map(all.map((each) => [each, other])));
  };
}

/** Takes away one rule, one condition, or one term of a sum. */
export function removals(draft: Draft): Edit[] {
  const replace = replacer(draft);
  return openRules(rulesOf(draft)).flatMap(([at, rule]): Edit[] => {
    if (rule.declares) return [];
    const lists = termsOf(rule).filter(({ kind }) => ["and", "or", "of", "sum"].includes(kind));
    const parts = lists.flatMap((list) => ("operands" in list ? list.operands : []));
    if (rule.body && !lists.includes(rule.body)) parts.push(rule.body);
    return [
      { kind: "drop", at, apply: () => withoutRule(draft, at) },
      ...parts.map((term): Edit => ({ kind: "drop", at, term, apply: replace(at, term) })),
    ];
  });
}

/** A rule of a choice or a boolean that gives it another value, in the same style. */
export function concluding(rule: Rule, head: Head, value: string | boolean): Rule {
  if (typeof value === "string" && !rule.value) return { ...rule, head: { name: value } };
  const term: Term | undefined = value === true ? undefined : { kind: "name", name: String(value) };
  return { ...rule, head: { name: head.name }, value: term };
}

/** Gives one rule another value, or exchanges two values in all the rules of an action. */
function headEdits(draft: Draft, head: Head, own: [number, Rule][]): Edit[] {
  const { outcomes } = rulesOf(draft);
  if (!head.action || head.type.kind === "number") return [];
  const values: readonly (string | boolean)[] = head.type.values ?? [true, false];
  const changes = own.flatMap(([at, rule]) =>
    values
      .filter((value) => value !== outcomes.get(rule))
      .map((value): Edit => {
        const apply = (): Draft => withRule(draft, at, concluding(rule, head, value));
        return { kind: "head", at, apply };
      }),
  );
  const used = values.filter((value) => own.some(([, rule]) => outcomes.get(rule) === value));
  const swaps = used.flatMap((a, index) =>
    used.slice(index + 1).map((b): Edit => {
      const touched = own.filter(([, rule]) => [a, b].includes(outcomes.get(rule) ?? ""));
      const swap = ([at, rule]: [number, Rule]): [number, Rule] => [
        at,
        concluding(rule, head, outcomes.get(rule) === a ? b : a),
      ];
      const apply = (): Draft => withChangedRules(draft, new Map(touched.map(swap)));
      return { kind: "swap", at: touched[0][0], apply };
    }),
  );
  return [...changes, ...swaps];
}

/** Lets a rule come before the one above it, or before all of its head; or exchanges their values. */
function orderEdits(draft: Draft, head: Head, own: [number, Rule][]): Edit[] {
  if (!head.action && head.type.kind !== "number") return [];
  const { lines } = draft;
  const move = (at: number, to: number): Edit => {
    const apply = (): Draft => withLines(draft, lines.toSpliced(at, 1).toSpliced(to, 0, lines[at]));
    return { kind: "move", at, apply };
  };
  return own.slice(1).flatMap(([at, rule], index): Edit[] => {
    const [[above, other], [first]] = [own[index], own[0]];
    const exchanged = new Map([
      [at, { ...rule, head: other.head, value: other.value }],
      [above, { ...other, head: rule.head, value: rule.value }],
    ]);
    const exchange: Edit = {
      kind: "head",
      at: above,
      apply: () => withChangedRules(draft, exchanged),
    };
    return [
      ...(rule.body ? [...new Set([above, first])].map((to) => move(at, to)) : []),
      ...(head.type.kind === "number" ? [exchange] : []),
    ];
  });
}

/** Every flip, removal, change of head and change of order of a valid draft. */
export function cheapEdits(draft: Draft): Edit[] {
  const rules = rulesOf(draft);
  const open = openRules(rules);
  const replace = replacer(draft);
  const flips = open.flatMap(([at, rule]) =>
    flipsOf(rule, rules).map(([term, other]): Edit => {
      const isThreshold = term.kind === "number" && term !== rule.value;
      return { kind: isThreshold ? "number" : "flip", at, apply: replace(at, term, other) };
    }),
  );
  const byHead = rules.heads.flatMap((head) => {
    const own = head.rules
      .filter((rule) => !rules.sealed.has(rule))
      .map((rule): [number, Rule] => [rule.place?.id ?? 0, rule]);
    return [...headEdits(draft, head, own), ...orderEdits(draft, head, own)];
  });
  return [...flips, ...byHead, ...removals(draft)];
}
