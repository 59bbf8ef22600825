// Draws conditions that tell one visited state from others.
import type { Random } from "@hybrid/core";
import type { CheckedRules } from "../../meaning/checked-rules";
import { printTerm } from "../../syntax/print-rules";
import { leavesOf, type Rule, type Term } from "../../syntax/tree";
import { conditionOn, denied } from "../terms";
import { type Feature, fieldFeatures, pick, roundedTo } from "./sites";
import type { Reading } from "./visits";

const TRIES: number = 6;

/** What some rules test or compare. */
export function subjectsOf(some: readonly Rule[], { types }: CheckedRules): Feature[] {
  const subjects = some
    .flatMap(({ body }) => leavesOf(body))
    .map((leaf) => (leaf.kind === "compare" ? leaf.operands[0] : leaf))
    .filter((term) => types.get(term)?.length === 1 && !printTerm(term).startsWith("prev("));
  return [...new Map(subjects.map((term) => [printTerm(term), term])).values()].map((term) => ({
    term,
    valueIn: (row) => row.interpreter.terms.evaluate(term) as number,
  }));
}

/**
 * What conditions may test, in groups that are equally likely: mostly sensors, then what the rules
 * compare already, and with `memory` the last step's actions and sensors.
 */
export function featureGroups(
  rules: CheckedRules,
  rows: readonly Reading[],
  memory: boolean,
): Feature[][] {
  const sensors = fieldFeatures(rules, "sensors", "step");
  const isOwn = (term: Term): boolean => {
    const meaning = rules.meanings.get(term);
    return meaning?.kind === "head"
      ? !meaning.head.action
      : term.kind !== "name" && term.kind !== "number";
  };
  const own = subjectsOf(rules.tree.rules, rules).filter(({ term }) => isOwn(term));
  const recalled = (["actions", "actions", "sensors"] as const).map((side) =>
    memory ? fieldFeatures(rules, side, "previous") : [],
  );
  const varies = ({ valueIn }: Feature): boolean =>
    new Set(rows.map(valueIn).filter((v) => v !== undefined)).size > 1;
  return [sensors, sensors, sensors, sensors, own, ...recalled]
    .map((group) => group.filter(varies))
    .filter(({ length }) => length > 0);
}

/** A condition on a feature, and the rows that it does not tell from the one that it was drawn for. */
export interface Split {
  readonly condition: Term;
  readonly feature: Term;
  readonly left: Reading[];
}

/** A condition that holds in a row and not in some others, or the reverse. */
export function split(
  groups: readonly Feature[][],
  row: Reading,
  among: readonly Reading[],
  holds: boolean,
  random: Random,
): Split | undefined {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const feature = pick(pick(groups, random) ?? [], random);
    const [own, other] = [row, pick(among, random) ?? row].map((each) => feature?.valueIn(each));
    if (!feature || own === undefined || other === undefined || own === other) continue;
    const { term, valueIn } = feature;
    if (typeof own === "number") {
      const gap = Number(other) - own;
      const threshold = roundedTo(own + (0.3 + 0.7 * random.uniform()) * gap, Math.abs(gap) / 20);
      if (!Number.isFinite(threshold)) continue;
      const isBelow = own < threshold;
      const left = among.filter((each) => Number(valueIn(each)) < threshold === isBelow);
      const condition = conditionOn(term, isBelow === holds ? "<" : ">", threshold);
      return { condition, feature: term, left };
    }
    const left = among.filter((each) => valueIn(each) === own);
    // A condition that nearly always holds says little.
    if (random.uniform() < 2 * (left.length / among.length) - 1) continue;
    if (typeof own === "string")
      return { condition: conditionOn(term, holds ? "=" : "!=", own), feature: term, left };
    return { condition: own === holds ? term : denied(term), feature: term, left };
  }
  return undefined;
}
