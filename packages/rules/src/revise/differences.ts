// How a rule differs from the one that the user wrote: by its conclusion, and condition by condition.
import { numberEdits, type TextEdit } from "../syntax/edit-text";
import { printConclusion, printReference, printTerm } from "../syntax/print-rules";
import type { SourceText } from "../syntax/source-text";
import {
  isLogic,
  type NumberTerm,
  operandsOf,
  partsOf,
  type Range,
  type Rule,
  type Term,
} from "../syntax/tree";
import { type ChangeKind, kindOf } from "./change-kind";
import { joined, listOf, namesOf, replaced, shapeOf } from "./terms";

export interface Difference {
  readonly kind: ChangeKind;
  readonly from: string;
  readonly to: string;
  /** How many more names it has than what it replaces. */
  readonly names?: number;
  /** What makes it in the user's text. With none, the whole rule has to be printed. */
  readonly edits?: readonly TextEdit[];
  /** The rule without this difference. */
  readonly undone: Rule;
}

const rangeOf = ({ place }: { place?: Range }): Range => place as Range;

function numbersOf(term: Term): NumberTerm[] {
  return partsOf(term).filter((part) => part.kind === "number");
}

/** For each new term, the index of the old one that it comes from, or −1. The likest pair off first. */
function align(olds: readonly Term[], news: readonly Term[]): number[] {
  const origins = news.map(() => -1);
  const firstName = (term: Term): string => namesOf(term)[0] ?? "";
  for (const keyOf of [(term: Term) => printTerm(term), shapeOf, firstName]) {
    const keys = olds.map(keyOf);
    for (const [at, term] of news.entries()) {
      if (origins[at] >= 0) continue;
      const key = keyOf(term);
      const low = Math.max(-1, ...origins.slice(0, at));
      const high = origins.slice(at).find((origin) => origin >= 0) ?? olds.length;
      origins[at] = keys.findIndex((other, index) => index > low && index < high && other === key);
    }
  }
  return origins;
}

function replacement(source: SourceText, rule: Rule, was: Term, is: Term): Difference {
  const [from, to, olds] = [printTerm(was), printTerm(is), numbersOf(was)];
  const edits =
    shapeOf(was) === shapeOf(is)
      ? numbersOf(is).flatMap(({ value }, at) => numberEdits(source, olds[at], value))
      : [{ ...rangeOf(was), text: was.place?.isBracketed ? `(${to})` : to }];
  const undone = replaced(rule, is, was);
  const names = namesOf(is).length - namesOf(was).length;
  return { kind: kindOf(was, is), from, to, names, edits, undone };
}

function inConditions(source: SourceText, rule: Rule, was?: Term, is?: Term): Difference[] {
  if (was && is && printTerm(was) === printTerm(is)) return [];
  if (was && is && was.kind === is.kind && isLogic(was) && shapeOf(was) === shapeOf(is)) {
    const news = listOf(is.kind, is);
    return was.operands.flatMap((old, at) => inConditions(source, rule, old, news[at]));
  }
  const kinds = [was?.kind, is?.kind];
  const kind = kinds.includes("or") && !kinds.includes("and") ? "or" : "and";
  const [olds, news] = [listOf(kind, was), listOf(kind, is)];
  const isRejoined = kinds.includes("or") && kinds.includes("and") && olds[0] !== news[0];
  const isWhole = Math.max(olds.length, news.length) === 1;
  if (
    was &&
    is &&
    (isWhole ||
      (isRejoined &&
        namesOf(was).every((name) => namesOf(is).includes(name)) &&
        listOf(was.kind, was).length === listOf(is.kind, is).length))
  )
    return [replacement(source, rule, was, is)];

  const origins = align(olds, news);
  const firstKept = origins.find((origin) => origin >= 0);
  const withList = (list: readonly Term[]): Rule =>
    is ? replaced(rule, is, joined(kind, list)) : { ...rule, body: joined(kind, list) };
  const dropped = olds.flatMap((old, at): Difference[] => {
    if (origins.includes(at)) return [];
    const undone = withList(
      news.toSpliced(origins.findLastIndex((o) => o >= 0 && o < at) + 1, 0, old),
    );
    const edits =
      firstKept === undefined
        ? undefined
        : at < firstKept
          ? [{ start: rangeOf(old).start, end: rangeOf(olds[at + 1]).start, text: "" }]
          : [{ start: rangeOf(olds[at - 1]).end, end: rangeOf(old).end, text: "" }];
    return [{ kind: "dropped", from: printTerm(old), to: "", edits, undone }];
  });
  const others = news.flatMap((term, at): Difference[] => {
    if (origins[at] >= 0) return inConditions(source, rule, olds[origins[at]], term);
    const [to, before] = [printTerm(term), origins.slice(0, at).findLast((o) => o >= 0)];
    const end = before === undefined ? undefined : rangeOf(olds[before]).end;
    const text = `${kind === "and" ? "," : ";"} ${to}`;
    const edits = end === undefined ? undefined : [{ start: end, end, text }];
    const names = namesOf(term).length - 1;
    return [{ kind: "added", from: "", to, names, edits, undone: withList(news.toSpliced(at, 1)) }];
  });
  return [...dropped, ...others];
}

function inConclusion(source: SourceText, origin: Rule, rule: Rule): Difference[] {
  const [from, to] = [origin, rule].map(printConclusion);
  if (from === to) return [];
  const { head, value } = origin;
  if (value && rule.value && printReference(head) === printReference(rule.head))
    return [{ ...replacement(source, rule, value, rule.value), from, to }];
  const edits = [{ start: rangeOf(head).start, end: rangeOf(value ?? head).end, text: to }];
  return [{ kind: "changed", from, to, edits, undone: { ...rule, head, value } }];
}

const known: WeakMap<Rule, { origin: Rule; differences: Difference[] }> = new WeakMap();

/** The differences of a rule from its origin in `source`, in the order of the text. */
export function differencesOf(source: SourceText, origin: Rule, rule: Rule): Difference[] {
  if (origin === rule) return [];
  const earlier = known.get(rule);
  if (earlier?.origin === origin) return earlier.differences;
  const differences = [
    ...inConclusion(source, origin, rule),
    ...inConditions(source, rule, origin.body, rule.body),
  ];
  known.set(rule, { origin, differences });
  return differences;
}

/** Each term of a rule that stands for one of its origin's, with that one. */
export function counterparts(origin: Rule, rule: Rule): Map<Term, Term> {
  const found = new Map<Term, Term>();
  const match = (was: Term | undefined, is: Term | undefined): void => {
    if (!was || !is) return;
    found.set(is, was);
    const kind = (["and", "or", "sum"] as const).find((each) => [was.kind, is.kind].includes(each));
    const [olds, news] = [was, is].map((term) => (kind ? listOf(kind, term) : operandsOf(term)));
    const origins = kind ? align(olds, news) : [];
    if (!kind && was.kind !== is.kind) return;
    for (const [at, term] of news.entries()) match(olds[origins[at] ?? at], term);
  };
  match(origin.value, rule.value);
  match(origin.body, rule.body);
  return found;
}

/** What two differences share if one mirrors the other, or if they exchange two values. */
export function likenessOf({ kind, from, to }: Pick<Difference, "kind" | "from" | "to">): string {
  return `${kind} ${[from, to].map((text) => text.replace(/[-+<> ]/g, "")).sort()}`;
}
