// Rules that are being revised. A draft is a value: each edit gives a new one.
import type { Signature } from "@hybrid/core";
import type { CheckedRules } from "../meaning/checked-rules";
import { checkParsed, type Rules, readRules } from "../meaning/read-rules";
import { printRule } from "../syntax/print-rules";
import { RuleError } from "../syntax/rule-error";
import { type NumberTerm, type Rule, type Term, termsOf } from "../syntax/tree";
import { parserFor, writeText } from "./draft-text";
import { numberTerm, withTerms } from "./terms";

export interface DraftRule {
  readonly rule: Rule;
  /** The user's rule that it comes from. While it is unchanged, that is `rule` itself. */
  readonly origin?: Rule;
}

export interface Draft {
  /** What the user wrote. */
  readonly input: CheckedRules;
  readonly lines: readonly DraftRule[];
}

const texts: WeakMap<Draft, string> = new WeakMap();
const checks: WeakMap<Draft, CheckedRules | undefined> = new WeakMap();

/** The draft that changes nothing. */
export function draftOf(input: CheckedRules): Draft {
  const draft = { input, lines: input.tree.rules.map((rule) => ({ rule, origin: rule })) };
  checks.set(draft, input);
  return draft;
}

export function openDraft(call: string, rules: Rules, task: Signature, file?: string): Draft {
  return draftOf(readRules(call, rules, task, file));
}

/** The user's text with the draft's changes. Every other byte, and every comment, stays. */
export function textOf(draft: Draft): string {
  if (!texts.has(draft)) texts.set(draft, writeText(draft));
  return texts.get(draft) as string;
}

/** The draft's text, read again, with a rule for each line. Undefined if an edit has made it invalid. */
export function checkedOf(draft: Draft): CheckedRules | undefined {
  if (checks.has(draft)) return checks.get(draft);
  let checked: CheckedRules | undefined;
  try {
    checked = checkParsed(parserFor(draft.input).parse(textOf(draft)), draft.input);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  checks.set(draft, checked?.tree.rules.length === draft.lines.length ? checked : undefined);
  return checks.get(draft);
}

/** {@link checkedOf} a draft that is known to be valid. */
export function rulesOf(draft: Draft): CheckedRules {
  const checked = checkedOf(draft);
  if (checked) return checked;
  throw new Error(`@hybrid/rules: an edit has made these rules invalid:\n${textOf(draft)}`);
}

/** Lines with one of the user's rules back in its place. */
export function restored(lines: readonly DraftRule[], line: DraftRule): DraftRule[] {
  const idOf = ({ origin }: DraftRule): number => origin?.place?.id ?? -1;
  const next = lines.findIndex((other) => idOf(other) > idOf(line));
  return lines.toSpliced(next < 0 ? lines.length : next, 0, line);
}

/** A draft of these lines. Intermediates that nothing reads go, and those of the user's that it lacks return. */
export function withLines({ input }: Draft, given: readonly DraftRule[]): Draft {
  const values = new Set(input.heads.flatMap((head) => (head.action && head.type.values) ?? []));
  const isRoot = ({ rule, origin }: DraftRule): boolean =>
    Object.hasOwn(input.actions, rule.head.name) ||
    (values.has(rule.head.name) && !rule.value) ||
    rule.declares !== undefined ||
    (origin !== undefined && input.sealed.has(origin));
  const byName = new Map<string, DraftRule[]>();
  for (const line of given) {
    const { name } = line.rule.head;
    if (!byName.get(name)?.push(line)) byName.set(name, [line]);
  }
  const own = new Map(input.heads.filter(({ action }) => !action).map((head) => [head.name, head]));
  let lines = given;
  const kept = new Set(given.filter(isRoot));
  // The loop also takes the lines that it adds.
  for (const { rule } of kept) {
    for (const term of termsOf(rule)) {
      if (term.kind !== "name") continue;
      if (!byName.has(term.name) && own.has(term.name)) {
        const lost = own.get(term.name)?.rules.map((each) => ({ rule: each, origin: each })) ?? [];
        byName.set(term.name, lost);
        lines = lost.reduce(restored, lines);
      }
      for (const line of byName.get(term.name) ?? []) kept.add(line);
    }
  }
  return { input, lines: lines.filter((line) => kept.has(line)) };
}

function lineWith(line: DraftRule, rule: Rule): DraftRule {
  const isOrigin = line.origin && printRule(line.origin) === printRule(rule);
  return { ...line, rule: isOrigin ? (line.origin as Rule) : rule };
}

/** A draft with other rules at some indices. */
export function withChangedRules(draft: Draft, rules: ReadonlyMap<number, Rule>): Draft {
  const lines = draft.lines.map((line, at) =>
    rules.has(at) ? lineWith(line, rules.get(at) as Rule) : line,
  );
  return withLines(draft, lines);
}

export function withRule(draft: Draft, at: number, rule: Rule): Draft {
  return withChangedRules(draft, new Map([[at, rule]]));
}

export function withoutRule(draft: Draft, at: number): Draft {
  return withLines(draft, draft.lines.toSpliced(at, 1));
}

/** A draft with a rule in front of the one at this index. */
export function withNewRule(draft: Draft, at: number, rule: Rule): Draft {
  return withLines(draft, draft.lines.toSpliced(at, 0, { rule }));
}

/** A draft with terms of `checkedOf(draft)` replaced. `undefined` takes one away. */
export function withReplacements(draft: Draft, terms: ReadonlyMap<Term, Term | undefined>): Draft {
  const changed = new Map<number, Rule>();
  for (const [at, rule] of rulesOf(draft).tree.rules.entries()) {
    const next = withTerms(rule, terms);
    if (next !== rule) changed.set(at, next);
  }
  return withChangedRules(draft, changed);
}

/** A draft with other values for numbers of `checkedOf(draft)`. */
export function withNumbers(draft: Draft, values: ReadonlyMap<NumberTerm, number>): Draft {
  const terms = new Map<Term, Term>();
  for (const [term, value] of values) if (value !== term.value) terms.set(term, numberTerm(value));
  return withReplacements(draft, terms);
}
