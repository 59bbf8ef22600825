// Writes a draft into the user's text, touching as little as it can.
import { remember } from "../maps";
import type { CheckedRules } from "../meaning/checked-rules";
import { applyEdits, type TextEdit } from "../syntax/edit-text";
import { PassageParser } from "../syntax/passages";
import { printRule } from "../syntax/print-rules";
import { RuleError } from "../syntax/rule-error";
import type { SourceText } from "../syntax/source-text";
import type { Range, Rule } from "../syntax/tree";
import { differencesOf } from "./differences";
import type { Draft, DraftRule } from "./draft";

const QUOTE_OR_COMMENT: RegExp =
  /'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|[‘’].*?’|[“”].*?”|((?:[%#]|\/\/).*|\/\*[\s\S]*?\*\/)/g;
const REST_OF_LINE: RegExp = /[ \t]*(?:\/\*(?:(?!\*\/).)*\*\/[ \t]*)*(?:(?:[%#]|\/\/).*)?(?=\n|$)/y;

const written: WeakMap<DraftRule, string[]> = new WeakMap();

const parsers: WeakMap<CheckedRules, PassageParser> = new WeakMap();

/** The parser for the drafts of some rules, which have most of their text in common. */
export function parserFor(input: CheckedRules): PassageParser {
  return remember(parsers, input, () => new PassageParser());
}

const placeOf = ({ place }: Rule): Range => place as Range;

function commentsIn(source: SourceText, range: Range): string[] {
  return Array.from(
    source.quote(range).matchAll(QUOTE_OR_COMMENT),
    ([, comment]) => comment,
  ).filter(Boolean);
}

/** The white space before a rule, if nothing else stands there. */
function indentOf({ text }: SourceText, { start }: Range): string | undefined {
  const before = text.slice(start > 0 ? text.lastIndexOf("\n", start - 1) + 1 : 0, start);
  return before.trim() === "" ? before : undefined;
}

/** What follows a rule on its line, if that is only space and comments. */
function restOf({ text }: SourceText, { end }: Range): string | undefined {
  REST_OF_LINE.lastIndex = end;
  return REST_OF_LINE.exec(text)?.[0];
}

function readsAs(input: CheckedRules, text: string, rule: Rule): boolean {
  try {
    return parserFor(input).parse(text).tree.rules.map(printRule).join() === printRule(rule);
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

/** A rule's text, after any comments that stood in the parts that have gone. */
function writeRule(input: CheckedRules, { rule, origin }: DraftRule): string[] {
  if (!origin) return [printRule(rule)];
  const { source } = input;
  const { start, end } = placeOf(origin);
  const edits = differencesOf(source, origin, rule).flatMap((each) => each.edits ?? []);
  const tail = source.typed.length - source.typedAt(end);
  const text = applyEdits(source, edits).slice(source.typedAt(start), -tail || undefined);
  return readsAs(input, text, rule)
    ? [...edits.flatMap((edit) => commentsIn(source, edit)), text]
    : [...commentsIn(source, { start, end }), printRule(rule)];
}

/** Takes a rule out, with its line if that leaves it empty. A rule that moves takes its comments along. */
function removal(source: SourceText, place: Range, isMoved: boolean, lineEnd: string): TextEdit {
  const [indent, rest] = [indentOf(source, place), restOf(source, place)];
  const comments = isMoved ? [] : commentsIn(source, place);
  const isBare = rest !== undefined && (isMoved || rest.trim() === "");
  if (indent !== undefined && isBare) {
    const end = Math.min(place.end + rest.length + 1, source.text.length);
    const text = comments.map((comment) => indent + comment + lineEnd).join("");
    return { start: place.start - indent.length, end, text };
  }
  const space = isBare
    ? rest
    : (/^[ \t]*/.exec(source.text.slice(place.end, place.end + 200))?.[0] ?? "");
  const text = comments.map((comment) => comment + lineEnd + (indent ?? "")).join("");
  return { start: place.start, end: place.end + space.length, text };
}

/** The fewest of the user's rules whose moving explains the order of the lines. */
export function movedLines(lines: readonly DraftRule[]): Set<DraftRule> {
  const own = lines.filter(({ origin }) => origin);
  const ids = own.map(({ origin }) => origin?.place?.id ?? 0);
  // A longest rising subsequence: `ends[n]` is where the best one of length n + 1 ends.
  const [ends, before]: number[][] = [[], []];
  for (const [at, id] of ids.entries()) {
    const length = ends.findLastIndex((end) => ids[end] < id) + 1;
    [before[at], ends[length]] = [ends[length - 1], at];
  }
  const moved = new Set(own);
  for (let at = ends.at(-1); at !== undefined; at = before[at]) moved.delete(own[at]);
  return moved;
}

export function writeText({ input, lines }: Draft): string {
  const { source, tree } = input;
  const lineEnd = /\r\n?|\n/.exec(source.typed)?.[0] ?? "\n";
  const linesOf = (line: DraftRule, indent: string): string => {
    if (!written.has(line)) written.set(line, writeRule(input, line));
    return (written.get(line) as string[]).join(lineEnd + indent);
  };
  const moved = movedLines(lines);
  const stays = (line: DraftRule): boolean => line.origin !== undefined && !moved.has(line);
  const byOrigin = new Map(lines.map((line) => [line.origin, line]));
  const edits: TextEdit[] = [];
  const insert = (at: number, text: string): number => edits.push({ start: at, end: at, text });

  for (const origin of tree.rules) {
    const [line, place] = [byOrigin.get(origin), placeOf(origin)];
    if (!line || moved.has(line)) edits.push(removal(source, place, line !== undefined, lineEnd));
    else if (line.rule !== origin)
      edits.push({ ...place, text: linesOf(line, indentOf(source, place) ?? "") });
  }
  let [previous, next]: (Rule | undefined)[] = [];
  let [isAfter, needsLine] = [true, /[^\r\n]$/.test(source.typed)];
  for (const [at, line] of lines.entries()) {
    if (stays(line)) {
      previous = line.origin;
      continue;
    }
    if (at === 0 || stays(lines[at - 1])) {
      next = lines.slice(at).find(stays)?.origin;
      isAfter = true;
    }
    // A new rule joins its neighbour with the same head.
    isAfter &&= previous !== undefined && (!next || previous.head.name === line.rule.head.name);
    const neighbour = isAfter ? previous : next;
    const place = neighbour && placeOf(neighbour);
    const indent = place && indentOf(source, place);
    const own = line.origin && placeOf(line.origin);
    const end = own && own.end + (restOf(source, own)?.length ?? 0);
    const text =
      linesOf(line, indent ?? "") + (own && end ? source.quote({ start: own.end, end }) : "");
    if (!place) {
      insert(source.text.length, (needsLine ? lineEnd : "") + text + lineEnd);
      needsLine = false;
    } else if (!isAfter) insert(place.start, text + lineEnd + (indent ?? ""));
    else {
      const rest = restOf(source, place);
      const after = rest === undefined ? lineEnd : "";
      insert(place.end + (rest?.length ?? 0), lineEnd + (indent ?? "") + text + after);
    }
  }
  return applyEdits(source, edits);
}
