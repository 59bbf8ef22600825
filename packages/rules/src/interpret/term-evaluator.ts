// The value of a term, straight from the syntax tree. It shares no logic with the compiler, so that
// each checks the other.
import type { Constant, Fields, Observation } from "@hybrid/core";
import * as portable from "@hybrid/internal";
import { type CheckedRules, defaultOf, type Head } from "../meaning/checked-rules";
import { NEVER } from "../syntax/functions";
import {
  type Compound,
  countNeeded,
  type NameTerm,
  type Operator,
  type Term,
} from "../syntax/tree";

/** One value, or a vector of them. */
export type Value = Constant | Constant[];
export type Call = Compound & { kind: "call" };

// Types have been checked, so each function gets the kind of value that it needs.
// biome-ignore lint/suspicious/noExplicitAny: one table holds functions of numbers and of truths
type Entrywise = (...entries: any[]) => Constant;

export const COMPARE: Record<Operator, Entrywise> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b && !Number.isNaN(a) && !Number.isNaN(b),
};

const { abs, sign, sqrt, floor, ceil, round } = Math;
const { exp, log, sin, cos, tan, tanh, atan2, wrap, pow } = portable;
const ENTRYWISE: Record<string, Entrywise> = {
  ...{ abs, sign, sqrt, floor, ceil, round, exp, log, sin, cos, tan, tanh, atan2, wrap },
  mod: (x, y) => x - y * floor(x / y),
  clamp: (x, low, high) => Math.min(Math.max(x, low), high),
  negate: (x) => -x,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  power: pow,
  range: (x, low, high) => low <= x && x <= high,
};

const add = (numbers: number[]): number => numbers.reduce((a, b) => a + b);
const lengthOf = (numbers: number[]): number => sqrt(add(numbers.map((x) => x * x)));
const holding = (numbers: number[]): number[] => numbers.filter((x) => x < 0 || x > 0);

/** These take all the entries of their arguments, with truths as 1 and 0. */
const REDUCERS: Record<string, (numbers: number[]) => Constant> = {
  min: (numbers) => numbers.reduce((a, b) => Math.min(a, b)),
  max: (numbers) => numbers.reduce((a, b) => Math.max(a, b)),
  sum: add,
  mean: (numbers) => add(numbers) / numbers.length,
  hypot: lengthOf,
  length: lengthOf,
  count: (numbers) => holding(numbers).length,
  any: (numbers) => holding(numbers).length > 0,
  all: (numbers) => holding(numbers).length === numbers.length,
};

/** A value's entry. A single value goes with every entry. */
export function entryAt(value: Value, index: number): Constant {
  return Array.isArray(value) ? value[value.length > 1 ? index : 0] : value;
}

/** Applies a function to the values, or entry by entry if any is a vector. */
function entrywise(values: Value[], apply: (entries: Constant[]) => Constant): Value {
  if (!values.some(Array.isArray)) return apply(values as Constant[]);
  const length = values.reduce<number>((most, each) => Math.max(most, [each].flat().length), 1);
  const results = Array.from({ length }, (_, at) => apply(values.map((each) => entryAt(each, at))));
  return length > 1 ? results : results[0];
}

function numbersIn(values: Value[]): number[] {
  return values.flat().map(Number);
}

function combine(term: Compound, entries: Constant[]): Constant {
  switch (term.kind) {
    case "sum":
      return add(entries as number[]);
    case "not":
      return !entries[0];
    case "compare":
      return term.operators.every((each, at) => COMPARE[each](entries[at], entries[at + 1]));
    case "member":
      return entries.indexOf(entries[0], 1) > 0;
    case "and":
    case "or":
    case "of":
      return (
        entries.reduce<number>((count, holds) => count + Number(holds), 0) >= countNeeded(term)
      );
    default:
      return ENTRYWISE[term.kind === "call" ? term.name : term.kind](...entries);
  }
}

export class TermEvaluator {
  sensors: Observation<Fields> = {};
  readonly heads: Map<Head, Value> = new Map();
  /** What the last step left for each `prev`, `since` and `streak`. Empty at the first step. */
  memory: Map<Term, Value> = new Map();

  constructor(private readonly rules: CheckedRules) {}

  /** With `isBefore`, its value in the step that is imagined before the first. */
  evaluate(term: Term, isBefore: boolean = false): Value {
    if (term.kind === "name") return this.lookUp(term, isBefore);
    if (term.kind === "number") {
      const meaning = this.rules.meanings.get(term);
      return meaning?.kind === "constant" ? meaning.value : term.value;
    }
    const name = term.kind === "call" ? term.name : "";
    if (name === "prev" || name === "since" || name === "streak")
      return this.recall(term as Call, isBefore);
    const values = term.operands.map((operand) => this.evaluate(operand, isBefore));
    if (term.kind === "vector") return entrywise([values.flat()], ([entry]) => entry);
    if (name === "dot")
      return add(numbersIn([entrywise(values, ([a, b]) => Number(a) * Number(b))]));
    if (name === "unit") {
      const length = lengthOf(numbersIn(values));
      return entrywise(values, ([entry]) => (length === 0 ? 0 : Number(entry) / length));
    }
    if (name && Object.hasOwn(REDUCERS, name)) return REDUCERS[name](numbersIn(values));
    return entrywise(values, (entries) => combine(term, entries));
  }

  /** What a `prev`, `since` or `streak` keeps for the next step. */
  keep(call: Call): Value {
    if (call.name === "streak") return this.evaluate(call);
    const now = this.evaluate(call.operands[0]);
    if (call.name === "prev") return now;
    const steps = [now, this.memory.get(call) ?? NEVER];
    return entrywise(steps, ([holds, last]) => (holds ? 1 : Math.min(Number(last) + 1, NEVER)));
  }

  private recall(call: Call, isBefore: boolean): Value {
    const [subject, first] = call.operands;
    const last = this.memory.get(call);
    const fill = (value: Value): Value => {
      const length = this.rules.types.get(call)?.length ?? 1;
      return length > 1 ? Array.from({ length }, (_, at) => entryAt(value, at)) : value;
    };
    if (call.name === "since") return fill(last ?? NEVER);
    if (call.name === "prev") {
      return fill(last ?? (first ? this.evaluate(first, isBefore) : this.evaluate(subject, true)));
    }
    if (isBefore) return fill(0);
    return entrywise([this.evaluate(subject), last ?? 0], ([holds, run]) =>
      holds ? Number(run) + 1 : 0,
    );
  }

  private lookUp(term: NameTerm, isBefore: boolean): Value {
    const meaning = this.rules.meanings.get(term);
    if (!meaning || meaning.kind === "constant") return meaning?.value ?? 0;
    const whole =
      meaning.kind === "sensor"
        ? this.sensors[meaning.slot.name]
        : this.headValue(meaning.head, isBefore);
    if (meaning.kind === "valueTest") return whole === meaning.value;
    if (typeof whole !== "object") return whole;
    const { index = 0, last = term.index ?? whole.length - 1 } = term;
    return last > index ? Array.prototype.slice.call(whole, index, last + 1) : whole[index];
  }

  private headValue(head: Head, isBefore: boolean): Value {
    const [{ declares, value } = { declares: undefined, value: undefined }] = head.rules;
    if (!isBefore) return this.heads.get(head) as Value;
    if (declares && value) return this.evaluate(value, true);
    return new Array(head.type.length).fill(defaultOf(head));
  }
}
