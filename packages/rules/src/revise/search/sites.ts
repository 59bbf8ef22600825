// The comparisons and values that add things up, with the states in which each one matters.

import type { Field, NumberField, Random } from "@hybrid/core";
import { clamp, mean, variance } from "@hybrid/internal";
import { sitesOf } from "../../compile/zero-terms";
import { roundTo } from "../../induce/decimals";
import type { CheckedRules, Head } from "../../meaning/checked-rules";
import { printTerm } from "../../syntax/print-rules";
import {
  leavesOf,
  type NameTerm,
  operandsOf,
  partsOf,
  type Rule,
  type Term,
} from "../../syntax/tree";
import { type Draft, rulesOf } from "../draft";
import { exponentOf, listOf } from "../terms";
import type { Reading, Row, Visits } from "./visits";

export interface Site {
  readonly term: Term;
  readonly rule: Rule;
  /** The terms that it adds up, on either side. */
  readonly addends: readonly Term[];
  /** Its rule's index. */
  readonly at: number;
  /** The rows in which it decides something, or all rows if there are too few of those. */
  readonly rows: readonly Reading[];
  /** Of those, the ones in which a comparison is closest to changing. */
  readonly nearest: readonly Reading[];
  /** How far its level ranges: over the states, and for a value at most half its action's range. */
  readonly reach: number;
  /** Whether it compares something with only two values, so that its threshold has nowhere to go. */
  readonly isSwitch: boolean;
  /** Whether it is a plain number at an end of its action's range. */
  readonly isAtLimit: boolean;
}

/** Something that a rule could read, and its value in a row, if it has one. */
export interface Feature<Value = number | boolean | string> {
  readonly term: Term;
  valueIn(row: Reading): Value | undefined;
}

const FEWEST_ROWS: number = 4;

export function valueAt(term: Term, { interpreter }: Reading): number {
  return Number(interpreter.terms.evaluate(term));
}

/** A value, or by how much a comparison's left side exceeds its right. */
export function levelOf(site: Term, row: Reading): number {
  if (site.kind !== "compare") return valueAt(site, row);
  return valueAt(site.operands[0], row) - valueAt(site.operands[1], row);
}

/** The mean and standard deviation of the finite values. */
export function momentsOf(values: readonly (number | undefined)[]): {
  centre: number;
  spread: number;
} {
  const finite = values.filter(Number.isFinite) as number[];
  return { centre: finite.length > 0 ? mean(finite) : 0, spread: Math.sqrt(variance(finite)) };
}

/** Whether no earlier rule has settled the head. */
export function isReached(rule: Rule, head: Head, { interpreter }: Reading): boolean {
  const { rule: decider } = interpreter.verdicts.get(head)?.[rule.head.index ?? 0] ?? {};
  return !decider || (!decider.definition && (decider.place?.id ?? 0) >= (rule.place?.id ?? 0));
}

/** A law that uses a sliver of its action's range would be swamped by steps that suit the whole. */
function reachOfValue(spread: number, halfRange: number): number {
  return spread > 0 ? Math.min(halfRange, Math.max(4 * spread, halfRange / 10)) : halfRange;
}

/** The sites of the rules that `wanted` picks. */
export function measureSites(
  rules: CheckedRules,
  visits: Visits,
  wanted: (rule: Rule) => boolean = () => true,
): Site[] {
  const [open, readings] = [new Set(sitesOf(rules)), visits.read(rules)];
  return rules.heads.flatMap((head) =>
    head.rules
      .filter((rule) => wanted(rule))
      .flatMap((rule) => {
        const reached = readings.filter((row) => isReached(rule, head, row));
        const terms = [...leavesOf(rule.body), rule.value as Term].filter((term) => open.has(term));
        return terms.map((term): Site => {
          const others = listOf("and", rule.body).filter((other) => !partsOf(other).includes(term));
          const own = reached.filter((row) => others.every((other) => valueAt(other, row)));
          const rows = own.length < FEWEST_ROWS ? readings : own;
          const byDistance = rows
            .map((row) => ({ row, distance: Math.abs(levelOf(term, row)) }))
            .sort((a, b) => a.distance - b.distance)
            .slice(0, Math.max(FEWEST_ROWS, rows.length / 3));
          const nearest = term.kind === "compare" ? byDistance.map(({ row }) => row) : rows;
          const { min = 0, max = 0 } = (head.action?.field ?? {}) as Partial<NumberField>;
          const wide = visits.read(rules, "wide").map((row) => levelOf(term, row));
          const { spread } = momentsOf(wide);
          const reach = term.kind === "compare" ? spread : reachOfValue(spread, (max - min) / 2);
          const sides = term.kind === "compare" ? term.operands : [term];
          const addends = sides.flatMap((side) => listOf("sum", side));
          const isSwitch =
            term.kind === "compare" &&
            wide.length > 0 &&
            new Set([...wide, ...readings.map((row) => levelOf(term, row))]).size <= 2;
          const isAtLimit = term.kind === "number" && (term.value <= min || term.value >= max);
          return {
            term,
            rule,
            addends,
            at: rule.place?.id ?? 0,
            rows,
            nearest,
            reach,
            isSwitch,
            isAtLimit,
          };
        });
      }),
  );
}

/** The sites of the rules that are not as the user wrote them. */
export function changedSites(draft: Draft, visits: Visits): Site[] {
  const isChanged = (at: number): boolean => draft.lines[at].rule !== draft.lines[at].origin;
  return measureSites(rulesOf(draft), visits, ({ place }) => isChanged(place?.id ?? 0));
}

/** The indices of a vector. Any other field has one entry, with no index. */
export function entriesOf(field: Field): (number | undefined)[] {
  return field.kind === "vector" ? [...new Array(field.length).keys()] : [undefined];
}

/** A number without the digits that are finer than `grain`. */
export function roundedTo(value: number, grain: number): number {
  const digits = exponentOf(value) - exponentOf(grain) + 1;
  return Number.isNaN(digits) || grain === 0 ? value : roundTo(value, clamp(digits, 1, 17));
}

/** Each sensor or action, or each entry of one, as it is now or was at the last step. */
export function fieldFeatures(
  rules: CheckedRules,
  side: "sensors" | "actions",
  when: "step" | "previous",
): Feature[] {
  return Object.entries(rules[side]).flatMap(([name, field]) => {
    return entriesOf(field).map((index): Feature => {
      const now: NameTerm = { kind: "name", name, ...(index !== undefined && { index }) };
      const valueIn = (row: Row): number | undefined => {
        const value = row[when]?.[side][name];
        return (index === undefined ? value : (value as number[] | undefined)?.[index]) as number;
      };
      return {
        term: when === "step" ? now : { kind: "call", name: "prev", operands: [now] },
        valueIn,
      };
    });
  });
}

/** What a term reads of the present step. */
function namesIn(term: Term): string[] {
  if (term.kind === "name") return [printTerm(term)];
  return term.kind === "call" && term.name === "prev" ? [] : operandsOf(term).flatMap(namesIn);
}

/** The number sensors that vary, and that a site does not read already, be it deep in a formula. */
export function missingTerms(
  site: Site,
  features: readonly Feature[],
  all: readonly Reading[],
): Feature<number>[] {
  if (all.length === 0) return [];
  const present = new Set(namesIn(site.term));
  return features.filter(({ term, valueIn }) => {
    const first = valueIn(all[0]) ?? valueIn(all[all.length - 1]);
    return (
      typeof first === "number" &&
      !present.has(printTerm(term)) &&
      all.some((row) => valueIn(row) !== first)
    );
  }) as Feature<number>[];
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length > 0 ? items[random.below(items.length)] : undefined;
}
