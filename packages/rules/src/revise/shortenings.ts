// The ways to make a draft shorter: a change undone, or a part taken out.
import { rankDescending } from "@hybrid/internal";
import { checkRules } from "../check/check-rules";
import type { CheckedRules } from "../meaning/checked-rules";
import { printReference, printRule, printTerm } from "../syntax/print-rules";
import {
  leadingNumber,
  type NumberTerm,
  partsOf,
  type Rule,
  type Term,
  termsOf,
} from "../syntax/tree";
import { changesOf, type DraftChange, sizeOf } from "./changes";
import { counterparts, likenessOf } from "./differences";
import { checkedOf, type Draft, draftOf, rulesOf, withoutRule, withReplacements } from "./draft";
import { type Edit, removals } from "./edits";
import { shapeOf } from "./terms";

/** What is known of the states that the rules meet. */
export interface Observer {
  /** Whether two valid drafts decide alike in every state that is known. */
  actsAlike(a: Draft, b: Draft): boolean;
  /**
   * Given where many states are known: whether a term has one value in them all. Then a condition that
   * has, and a rule that no state needs, are dead even if they were idle in the user's text too.
   */
  isConstant?(draft: Draft, term: Term): boolean;
  /** Leaves the digits, and the user's dead parts, for a later tidying. */
  readonly isEarly?: boolean;
  /** A draft with another factor for a term, or with none at zero, whose other numbers make up for that. */
  withFactor?(draft: Draft, factor: Term, value: number): Draft | undefined;
}

/** A shorter draft, under a name that stays the same while other parts are tidied. */
export type Proposal = readonly [name: string, make: () => Draft | undefined];

/** Each check compiles the whole text, so only this many unchanged rules are searched for dead parts. */
const MOST_SUSPECTS: number = 40;

export function isAlike(judge: Observer, draft: Draft, other: Draft | undefined): boolean {
  return other !== undefined && checkedOf(other) !== undefined && judge.actsAlike(draft, other);
}

/** Each term of a line that stands for one of the user's, with that one. */
export function usersTerms(draft: Draft, at: number): Map<Term, Term> {
  const { origin } = draft.lines[at];
  return origin ? counterparts(origin, rulesOf(draft).tree.rules[at]) : new Map();
}

/** A number that is not the user's, with the user's if there was one. */
export type NewNumber = [term: NumberTerm, written: number | undefined];

export function newNumbers(draft: Draft, at: number): NewNumber[] {
  const { rule, origin } = draft.lines[at];
  if (rule === origin) return [];
  const [{ tree, learnable }, users] = [rulesOf(draft), usersTerms(draft, at)];
  return termsOf(tree.rules[at]).flatMap((term): NewNumber[] => {
    if (term.kind !== "number" || !learnable.has(term)) return [];
    const was = users.get(term);
    if (was?.kind !== "number") return [[term, undefined]];
    return Math.abs(was.value) === Math.abs(term.value) ? [] : [[term, was.value]];
  });
}

/** Each change undone, with its mirror image. After the first pass, what has been dropped as dead stays out. */
export function undoings(draft: Draft, judge: Observer, pass: number): Proposal[] {
  const changes = changesOf(draft);
  return changes.map((change): Proposal => {
    const { line, from, to, undone } = change;
    const isTwin = (other: DraftChange): boolean => likenessOf(other) === likenessOf(change);
    const hasTwin = from !== "" && to !== "" && changes.filter(isTwin).length > 1;
    const make = (): Draft | undefined => {
      if (hasTwin) return checkedOf(undone) && changesOf(undone).find(isTwin)?.undone;
      return pass > 0 && !to && isAlike(judge, draft, undone) ? undefined : undone;
    };
    return [hasTwin ? likenessOf(change) : from ? `${line} ${from}` : to, make];
  });
}

/** A draft without an added term, wherever that stands. */
function withoutAddend(draft: Draft, addend: Term): Draft {
  const copies = rulesOf(draft).tree.rules.flatMap((rule, at) => {
    const users = usersTerms(draft, at);
    return termsOf(rule)
      .flatMap((term) => (term.kind === "sum" ? term.operands : []))
      .filter((term) => !users.has(term) && printTerm(term) === printTerm(addend));
  });
  return withReplacements(draft, new Map(copies.map((term) => [term, undefined])));
}

const warnings: WeakMap<CheckedRules, Set<number | undefined>> = new WeakMap();

/** The user's lines with a part that can never matter, whatever the state. */
function warnedLines(input: CheckedRules): Set<number | undefined> {
  const lines =
    warnings.get(input) ?? new Set(checkRules(input.source.typed, input).map(({ line }) => line));
  warnings.set(input, lines);
  return lines;
}

/** The rules that may have a dead part: the changed ones, and those that are most bound up with them. */
function suspectsOf({ input, lines }: Draft, { isConstant }: Observer): Set<number> {
  const namesOf = (rule: Rule): string[] =>
    termsOf(rule).flatMap((term) => (term.kind === "name" ? term.name : []));
  const changed = lines.flatMap(({ rule, origin }, at) => (rule === origin ? [] : at));
  const warned = lines.flatMap(({ origin }, at) =>
    origin && warnedLines(input).has(origin.place?.line) ? at : [],
  );
  const names = new Set(changed.flatMap((at) => namesOf(lines[at].rule)));
  const nearness = lines.map(({ rule }, at) => {
    const distance = changed.reduce(
      (least, other) => Math.min(least, Math.abs(other - at)),
      lines.length,
    );
    return namesOf(rule).filter((name) => names.has(name)).length * lines.length - distance;
  });
  const isSame = changed.length === 0 && lines.length === input.tree.rules.length;
  return new Set([
    ...changed,
    ...warned,
    ...rankDescending(nearness).slice(0, isSame && !isConstant ? 0 : MOST_SUSPECTS),
  ]);
}

/** Whether a rule is the first of its head that always holds. It is worth reading even if it states the default. */
function isLastResort({ lines }: Draft, at: number): boolean {
  const name = printReference(lines[at].rule.head);
  return at === lines.findIndex(({ rule }) => !rule.body && printReference(rule.head) === name);
}

/**
 * Whether the known states can show that a part is needless. They say nothing of a sensor that never
 * varies in them, and a guard that does vary is meant for states that other rules may reach.
 */
function isExercised(draft: Draft, judge: Observer, at: number, term?: Term): boolean {
  const { tree, meanings } = rulesOf(draft);
  if (!judge.isConstant) return false;
  const read = new Set(term ? partsOf(term) : termsOf(tree.rules[at]));
  // The loop also takes the terms that it adds.
  for (const part of read) {
    const meaning = meanings.get(part);
    if (meaning?.kind === "sensor" && judge.isConstant(draft, part)) return false;
    if (meaning?.kind !== "head" || meaning.head.action) continue;
    for (const inner of meaning.head.rules.flatMap(termsOf)) read.add(inner);
  }
  return !term || judge.isConstant(draft, term);
}

/**
 * Each rule, condition and term taken out. The user's own go only if they are dead. One that was idle
 * in the user's text too may be meant for a case that has not come up, and needs more evidence.
 */
export function partings(draft: Draft, judge: Observer): Proposal[] {
  const input = draftOf(draft.input);
  const changed = new Set(
    draft.lines.flatMap(({ rule, origin }) => (rule === origin ? [] : rule.head.name)),
  );
  const readsChanged = (part: Term): boolean => part.kind === "name" && changed.has(part.name);
  const suspects = suspectsOf(draft, judge);
  let inInput: Edit[] | undefined;
  return removals(draft)
    .filter(({ at }) => suspects.has(at))
    .flatMap(({ at, term, apply }): Proposal[] => {
      const { origin, rule } = draft.lines[at];
      const was = term && usersTerms(draft, at).get(term);
      const name = `${term && shapeOf(term)} ${origin?.place?.id ?? termsOf(rule).map(shapeOf)[0]} ${rule.head.name}`;
      if (!origin || (term && !was)) {
        const factor = term?.kind === "multiply" && leadingNumber(term);
        if (!term) return [[`${name} ${printRule(rule)}`, apply]];
        return [
          [name, factor ? () => withoutAddend(draft, term) : apply],
          [`refit ${name}`, () => judge.withFactor?.(draft, factor || term, 0)],
        ];
      }
      const ifDead = (): Draft | undefined => {
        if (judge.isEarly || (!term && isLastResort(draft, at))) return undefined;
        const isUntouched = term
          ? printTerm(term) === printTerm(was as Term) && !partsOf(term).some(readsChanged)
          : rule === origin;
        const isPlain =
          warnedLines(draft.input).has(origin.place?.line) || isExercised(draft, judge, at, term);
        // Other parts can have died only if the rules of their own head have changed.
        if (judge.isConstant && !isPlain && isUntouched && !changed.has(rule.head.name))
          return undefined;
        const rest = apply();
        if (!isAlike(judge, draft, rest)) return undefined;
        inInput ??= removals(input);
        const same = inInput.find((edit) => edit.at === origin.place?.id && edit.term === was);
        // Where a new condition has taken its place, that is one change, and plainer without it.
        const isKept = isUntouched && !isPlain && sizeOf(rest) > sizeOf(draft);
        const isIdle = isKept && isAlike(judge, input, same?.apply());
        return isIdle || (term && isAlike(judge, draft, withoutRule(draft, at))) ? undefined : rest;
      };
      return [[name, ifDead]];
    });
}
