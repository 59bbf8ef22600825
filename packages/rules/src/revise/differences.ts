// How a rule differs from the one that the user wrote: by its conclusion, and condition by condition.
import { numberEdits, type TextEdit } from "../syntax/edit-text";
import { printConclusion, printReference, printTerm } from "../syntax/print-rules";
import type { SourceText } from "../syntax/source-text";
import {
  isLogic,
  leadingNumber,
  type NumberTerm,
  operandsOf,
  partsOf,
  type Range,
  type Rule,
  type Term,
} from "../syntax/tree";
import { joined, listOf, replaced } from "./terms";

/** `"tuned"` changes only numbers, and `"flipped"` a comparison's direction, a sign or a `not`. */
export type ChangeKind = "tuned" | "flipped" | "changed" | "added" | "dropped" | "moved";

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

/** What is left of a term when its numbers are ignored. */
export function shapeOf(term: Term): string {
  return JSON.stringify(term, (key, value) =>
    key === "place" || key === "value" ? undefined : value,
  );
}

function namesOf(term: Term): string[] {
  return partsOf(term).flatMap((part) => (part.kind === "name" ? [printReference(part)] : []));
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

/** The sign of each term that a value or a comparison adds up, by what it reads. Constants have none. */
function signsOf(site: Term): Map<string, number> {
  const sides = site.kind === "compare" ? site.operands : [site];
  const addends = sides.flatMap((side) => listOf("sum", side));
  const signs = addends.map((term): [string, number] => {
    const factor = term.kind === "negate" ? -1 : (leadingNumber(term)?.value ?? 1);
    return [namesOf(term).join(), Math.sign(factor)];
  });
  return new Map(signs.filter(([names]) => names || site.kind === "number"));
}

/** A sum, or a comparison of sums, without the constants that it adds. */
function withoutConstants(term: Term): Term {
  if (term.kind === "compare") return { ...term, operands: term.operands.map(withoutConstants) };
  const others = listOf("sum", term).filter(({ kind }) => kind !== "number");
  return joined("sum", others) ?? term;
}

function kindOf(was: Term, is: Term): ChangeKind {
  const read = namesOf(was);
  if (read.length > 0 && !namesOf(is).some((name) => read.includes(name))) return "changed";
  const [olds, news] = [was, is].map(signsOf);
  const isTurned =
    was.kind === "compare" && is.kind === "compare" && was.operators[0] !== is.operators[0];
  if (isTurned || [...news].some(([names, sign]) => olds.get(names) === -sign)) return "flipped";
  const bare = (term: Term, signs: RegExp): string =>
    printTerm(withoutConstants(term))
      // A factor's sign stays, as it does where the factor is 1.
      .replace(/\b\d[\d.]*(e[-+]?\d+)? \* |-?\b\d[\d.]*(e[-+]?\d+)?(?![\d.e]| \* )/g, "")
      .replace(signs, "");
  if (shapeOf(was) === shapeOf(is) || bare(was, / /g) === bare(is, / /g)) return "tuned";
  const signs = /not |[-+() ]/g;
  return bare(was, signs) === bare(is, signs) && olds.size === news.size ? "flipped" : "changed";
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
