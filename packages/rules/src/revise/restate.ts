// Says what a draft says more plainly. Nothing here changes a decision, so nothing needs episodes.
import { clamp } from "@hybrid/internal";
import { printConclusion, printReference, printTerm } from "../syntax/print-rules";
import { type Rule, type Term, termsOf } from "../syntax/tree";
import { changesOf, sizeOf } from "./changes";
import { differencesOf } from "./differences";
import { checkedOf, type Draft, rulesOf, withChangedRules, withLines, withRule } from "./draft";
import { flipsOf } from "./edits";
import { plainComparison } from "./plain-comparison";
import { isAlike, newNumbers, type Observer, undoings, usersTerms } from "./shortenings";
import { negated, numberTerm, replaced, withTerms } from "./terms";

/** `1 * gap` is `gap`, and a value past its action's range is the end of that. */
function withPlainNumbers(draft: Draft, at: number): Draft {
  const { tree, actions } = rulesOf(draft);
  let rule = tree.rules[at];
  for (const [number] of newNumbers(draft, at)) {
    const field = actions[rule.head.name];
    if (number === rule.value && field && "min" in field)
      rule = { ...rule, value: numberTerm(clamp(number.value, field.min, field.max)) };
    const product = termsOf(rule).find((t) => t.kind === "multiply" && t.operands[0] === number);
    if (product?.kind !== "multiply" || Math.abs(number.value) !== 1) continue;
    const [, term] = product.operands;
    rule = replaced(rule, product, number.value < 0 ? negated(term) : term);
  }
  return rule === tree.rules[at] ? draft : withRule(draft, at, rule);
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

/** An added rule with the conclusion or the conditions of a dropped one is that one, changed. */
function withOrigin(draft: Draft, at: number): Draft {
  const { input, lines } = draft;
  if (lines[at].origin) return draft;
  const { rule } = lines[at];
  const origin = input.tree.rules.find(
    (own) => !lines.some((line) => line.origin === own) && isAkin(own, rule),
  );
  const other = origin && withLines(draft, lines.with(at, { rule, origin }));
  return other && checkedOf(other) && sizeOf(other, 0) < sizeOf(draft, 0) ? other : draft;
}

export function restated(start: Draft, observer: Observer): Draft {
  let draft = start;
  const ways = [
    withOrigin,
    withPlainNumbers,
    withPlainComparisons,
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
