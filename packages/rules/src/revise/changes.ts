// The list of what a draft has changed in the user's rules.
import { total } from "@hybrid/internal";
import { printReference, printRule } from "../syntax/print-rules";
import { type Rule, termsOf } from "../syntax/tree";
import type { ChangeKind } from "./change-kind";
import { differencesOf, likenessOf } from "./differences";
import { type Draft, restored, rulesOf, withLines, withoutRule, withRule } from "./draft";
import { movedLines } from "./draft-text";

/** One thing that was wrong with the rules. */
export interface Change {
  kind: ChangeKind;
  /** Its line in the text that was given. For an added rule, its line in the text that is returned. */
  line: number;
  /** The rule, conclusion or condition as it was. Empty if it has been added. */
  from: string;
  /** What stands there now. Empty if it has been dropped. */
  to: string;
  /** The lines of the intermediates and named numbers that went with it, since nothing else read them. */
  orphans?: number[];
  /** What undoing this change alone would lose. NaN if the run ended before that was measured. */
  gain: number;
}

/** A change whose gain is still to be measured. */
export interface DraftChange extends Omit<Change, "gain"> {
  /** The draft without it. That may be invalid. */
  readonly undone: Draft;
}

const lineOf = ({ place }: Rule): number => place?.line ?? 0;

/** The changes in a valid draft, by line. */
export function changesOf(draft: Draft): DraftChange[] {
  const { input, lines } = draft;
  const kept = new Set(lines.map(({ origin }) => origin));
  const changes = input.tree.rules
    .filter((origin) => !kept.has(origin))
    .map((origin): DraftChange => {
      const undone = withLines(draft, restored(lines, { rule: origin, origin }));
      return { kind: "dropped", line: lineOf(origin), from: printRule(origin), to: "", undone };
    });
  const moved = movedLines(lines);
  for (const [at, { rule, origin }] of lines.entries()) {
    const now = (): number => lineOf(rulesOf(draft).tree.rules[at]);
    if (!origin) {
      const undone = withoutRule(draft, at);
      changes.push({ kind: "added", line: now(), from: "", to: printRule(rule), undone });
      continue;
    }
    const line = lineOf(origin);
    if (moved.has(lines[at])) {
      const undone = withLines(draft, restored(lines.toSpliced(at, 1), { rule, origin }));
      changes.push({ kind: "moved", line, from: printRule(origin), to: `line ${now()}`, undone });
    }
    for (const { kind, from, to, undone } of differencesOf(input.source, origin, rule))
      changes.push({ kind, line, from, to, undone: withRule(draft, at, undone) });
  }
  const isOrphan = ({ kind, undone }: DraftChange): boolean =>
    kind === "dropped" &&
    undone.lines.length === lines.length &&
    undone.lines.every((line, at) => line === lines[at]);
  const orphans = new Set(changes.filter(isOrphan).map(({ line }) => line));
  const withOrphans = (change: DraftChange): DraftChange => {
    const back = change.undone.lines.flatMap(({ origin }) =>
      origin && !kept.has(origin) ? lineOf(origin) : [],
    );
    const own = [...new Set(back)].filter((line) => line !== change.line && orphans.delete(line));
    return own.length > 0 ? { ...change, orphans: own } : change;
  };
  return changes
    .filter((change) => !isOrphan(change))
    .sort((a, b) => a.line - b.line)
    .map(withOrphans);
}

function namesIn(rule: Rule | undefined): number {
  const terms = rule ? termsOf(rule) : [];
  return terms.filter((term) => term.kind === "name").length;
}

/**
 * How much a reader has to take in: one for each change but of numbers, and `termSize` for each further
 * name. Mirror images count once.
 */
export function sizeOf({ input, lines }: Draft, termSize: number = 1): number {
  const kept = new Set(lines.map(({ origin }) => origin));
  const [settled, seen] = [new Set<string>(), new Set<string>()];
  const sizes = lines.map(({ rule, origin }) => {
    const head = printReference(rule.head);
    // A rule that follows one with no body is as good as dropped.
    if (settled.has(head) && !rule.definition) return 1;
    if (!rule.body && rule !== origin) settled.add(head);
    if (!origin) return 1 + (termSize * Math.max(0, namesIn(rule) - 1)) / 2;
    if (rule === origin) return 0;
    const own = differencesOf(input.source, origin, rule).map((difference) => {
      const { kind, names = 0, from, to } = difference;
      const isTwin = from !== "" && to !== "" && seen.has(likenessOf(difference));
      seen.add(likenessOf(difference));
      if (kind === "tuned" || isTwin) return 0;
      return termSize * Math.max(0, names) + (kind === "changed" && names > 0 ? 0 : 1);
    });
    return total(own);
  });
  return (
    total(sizes) +
    movedLines(lines).size +
    input.tree.rules.filter((rule) => !kept.has(rule)).length
  );
}

/**
 * The changes of a revision as a table, with a row for each.
 * @example
 * console.log(printChanges(revision.changes));
 * // line 3  flipped  height > 15  →  height < 16.3  +61.0
 */
export function printChanges(changes: readonly Change[]): string {
  if (changes.length === 0) return "no changes";
  const sizes = changes.map(({ gain }) => Math.abs(gain)).filter(Number.isFinite);
  const largest = Math.max(0, ...sizes) || 1;
  const decimals = Math.min(20, Math.max(1, 2 - Math.floor(Math.log10(largest))));
  const signed = (gain: number): string =>
    `${Number(gain.toFixed(decimals)) < 0 ? "-" : "+"}${Math.abs(gain).toFixed(decimals)}`;
  const rows = changes.map(({ kind, line, from, to, orphans = [], gain }) => [
    `line ${[line, ...orphans].join(", ")}`,
    kind,
    [from, to].filter(Boolean).join("  →  "),
    Number.isNaN(gain) ? "?" : signed(gain),
  ]);
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const pad = (cell: string, at: number): string =>
    at === 3 ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}
