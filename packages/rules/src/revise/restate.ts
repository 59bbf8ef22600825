// Says what a draft says more plainly. Nothing here changes a decision, so nothing needs episodes.
import { clamp } from "@hybrid/internal";
import { printConclusion, printReference, printTerm } from "../syntax/print-rules";
import { type NumberTerm, type Operator, type Rule, type Term, termsOf } from "../syntax/tree";
import { changesOf, sizeOf } from "./changes";
import { differencesOf } from "./differences";
import {
  checkedOf,
  type Draft,
  rulesOf,
  withChangedRules,
  withLines,
  withNumbers,
  withRule,
} from "./draft";
import { flipsOf } from "./flips";
import { plainComparison } from "./plain-comparison";
import { isAlike, newNumbers, type Observer, undoings, usersTerms } from "./shortenings";
import { negated, numberTerm, replaced, withTerms } from "./terms";

const WHOLE: Partial<Record<Operator, (threshold: number) => number>> = {
  ...{ "<": Math.ceil, ">=": Math.ceil },
  ...{ ">": Math.floor, "<=": Math.floor },
};

/** `1 * gap` is `gap`, and a plain value is the one that its action would take. */
function withPlainNumbers(draft: Draft, at: number): Draft {
  const { tree, actions } = rulesOf(draft);
  let rule = tree.rules[at];
  for (const [number] of newNumbers(draft, at)) {
    const field = actions[rule.head.name];
    if (number === rule.value && field && "min" in field) {
      const value = field.kind === "integer" ? Math.round(number.value) : number.value;
      rule = { ...rule, value: numberTerm(clamp(value, field.min, field.max)) };
    }
    const product = termsOf(rule).find((t) => t.kind === "multiply" && t.operands[0] === number);
    if (product?.kind !== "multiply" || Math.abs(number.value) !== 1) continue;
    const [, term] = product.operands;
    rule = replaced(rule, product, number.value < 0 ? negated(term) : term);
  }
  return rule === tree.rules[at] ? draft : withRule(draft, at, rule);
}

/** For a sensor that counts, `arrows < 0.4` is `arrows < 1`. */
function withWholeThresholds(draft: Draft, at: number): Draft {
  const fresh = new Set<Term>(newNumbers(draft, at).map(([number]) => number));
  const { tree, meanings } = rulesOf(draft);
  const numbers = new Map<NumberTerm, number>();
  for (const term of termsOf(tree.rules[at])) {
    if (term.kind !== "compare" || term.operands.length > 2) continue;
    const [[operator], [left, right]] = [term.operators, term.operands];
    const meaning = meanings.get(left);
    const counts = meaning?.kind === "sensor" && meaning.slot.field.kind === "integer";
    if (counts && right.kind === "number" && fresh.has(right) && WHOLE[operator])
      numbers.set(right, WHOLE[operator](right.value));
  }
  return numbers.size > 0 ? withNumbers(draft, numbers) : draft;
}

/** `-20 * gap > -5` is `gap < 0.25`, unless a state lies just where the two round differently. */
function withPlainComparisons(draft: Draft, at: number, observer: Observer): Draft {
  if (draft.lines[at].rule === draft.lines[at].origin) return draft;
  const [rule, users] = [rulesOf(draft).tree.rules[at], usersTerms(draft, at)];
  const plain = new Map<Term, Term>();
  for (const term of termsOf(rule)) {
    const was = users.get(term);
    const other = was && printTerm(was) === printTerm(term) ? term : plainComparison(term, was);
    if (other !== term) plain.set(term, other);
  }
  if (plain.size === 0) return draft;
  const plainer = withRule(draft, at, withTerms(rule, plain));
  return isAlike(observer, draft, plainer) ? plainer : draft;
}

function flipsIn({ input, lines }: Draft, at: number): number {
  const { rule, origin = rule } = lines[at];
  return differencesOf(input.source, origin, rule).filter(({ kind }) => kind === "flipped").length;
}

/** Two rules that have each been flipped into the other's condition have only exchanged their values. */
function withValuesExchanged(draft: Draft, at: number, observer: Observer): Draft {
  if (flipsIn(draft, at) === 0) return draft;
  const { rules } = rulesOf(draft).tree;
  for (let other = at + 1; other < rules.length; other++) {
    if (flipsIn(draft, other) === 0) continue;
    const exchanged = withChangedRules(
      draft,
      new Map([
        [at, rules[other]],
        [other, rules[at]],
      ]),
    );
    const isPlainer =
      flipsIn(exchanged, at) + flipsIn(exchanged, other) === 0 &&
      sizeOf(exchanged) <= sizeOf(draft);
    if (isPlainer && isAlike(observer, draft, exchanged)) return exchanged;
  }
  return draft;
}

/** A comparison that has changed anyway may be the one to turn, and not its readers or their values. */
function withTurnMoved(draft: Draft, at: number, observer: Observer): Draft {
  const { rule: now, origin = now } = draft.lines[at];
  if (observer.isEarly || now === origin) return draft;
  const count = changesOf(draft).length;
  for (const [, undo] of undoings(draft, observer, 0)) {
    const undone = undo();
    const rules = undone?.lines.length === draft.lines.length && checkedOf(undone);
    if (!rules || sizeOf(undone) >= sizeOf(draft)) continue;
    const rule = rules.tree.rules[at];
    for (const [term, other] of flipsOf(rule, rules)) {
      if (term.kind !== "compare") continue;
      const turned = withRule(undone, at, replaced(rule, term, other));
      if (checkedOf(turned) && changesOf(turned).length < count && isAlike(observer, draft, turned))
        return turned;
    }
  }
  return draft;
}

function isAkin(one: Rule, other: Rule): boolean {
  const bodyOf = ({ head, body }: Rule): string =>
    `${printReference(head)} ${body && printTerm(body)}`;
  return printConclusion(one) === printConclusion(other) || bodyOf(one) === bodyOf(other);
}

/** A new or changed rule with the conclusion or the conditions of a dropped one may be that one, changed less. */
function withOrigin(draft: Draft, at: number): Draft {
  const { input, lines } = draft;
  const { rule } = lines[at];
  if (rule === lines[at].origin) return draft;
  const origin = input.tree.rules.find(
    (own) => !lines.some((line) => line.origin === own) && isAkin(own, rule),
  );
  const other = origin && withLines(draft, lines.with(at, { rule, origin }));
  const lengthOf = (each: Draft): number => sizeOf(each, 0) + changesOf(each).length;
  return other && checkedOf(other) && lengthOf(other) < lengthOf(draft) ? other : draft;
}

export function restated(start: Draft, observer: Observer): Draft {
  let draft = start;
  const ways = [
    withOrigin,
    withPlainNumbers,
    withPlainComparisons,
    withWholeThresholds,
    withValuesExchanged,
    withTurnMoved,
  ];
  for (const restate of ways) {
    for (const at of draft.lines.keys()) {
      const plainer = restate(draft, at, observer);
      if (checkedOf(plainer)) draft = plainer;
    }
  }
  return draft;
}
