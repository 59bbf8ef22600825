import type { Field, Fields, Observation, SearchSpace, Values } from "@hybrid/core";
import { describeField, keyLiteral, type Layout, outputLayout, type Slot } from "@hybrid/core/kit";

/** A search space that may hold choices. */
export interface VariableSpace extends SearchSpace {
  /** Marks the scores of choices. As with whole numbers, a small change to one has no effect. */
  readonly scores?: readonly boolean[];
}

/**
 * Named values as points, laid out like a network's outputs. Numbers keep their own units, and a
 * boolean is 0 or 1. A choice has no order, so each of its values has a score, and the highest wins.
 */
export interface FieldSpace<F extends Fields = Fields> extends Layout {
  /** The fields as they would be written in code. */
  readonly description: string;
  /** The part of a search space that the fields decide. */
  readonly limits: Required<Pick<VariableSpace, "lower" | "upper" | "integer" | "scores">>;
  /**
   * The one point that stands for the same values as this: within the limits, with whole numbers
   * rounded, and with each choice's winner at 1 and the rest at 0. It is written to `into`.
   */
  confine(point: Float64Array, into?: Float64Array): Float64Array;
  /** Fresh values from a confined point. */
  decode(point: Float64Array): Values<F>;
  /** The point of values that have been checked. */
  encode(values: Observation<F>): Float64Array;
  /** A point that holds, for each number, what `numberAt` gives for its slot and its index there. */
  fill(numberAt: (slot: Slot, index: number) => number): Float64Array;
}

/** The range of each of the numbers that stand for a field. */
export function boundsOf(field: Field): { min: number; max: number } {
  return "min" in field ? field : { min: 0, max: 1 };
}

/** Whether a field is one whole number. */
export function isWhole({ kind }: Field): boolean {
  return kind === "integer" || kind === "boolean";
}

/** One of the numbers that stand for a field's value. */
export function encodedNumber(field: Field, value: unknown, index: number): number {
  if (field.kind === "choice") return Number(field.values[index] === value);
  return field.kind === "vector" ? (value as ArrayLike<number>)[index] : Number(value);
}

/** How many different values a field has. */
export function countOf({ field, width }: Slot): number {
  if (field.kind === "choice") return width;
  const { min, max } = boundsOf(field);
  return isWhole(field) ? max - min + 1 : Infinity;
}

const LONGEST_LITERAL: number = 32;

function listAt(point: Float64Array, offset: number, width: number): number[] {
  const list = new Array<number>(width);
  for (let index = 0; index < width; index++) list[index] = point[offset + index];
  return list;
}

function valueSource({ field, offset, width }: Slot, place: number): string {
  if (field.kind === "boolean") return `x[${offset}] === 1`;
  if (field.kind === "choice")
    return `slots[${place}].field.values[x.indexOf(1, ${offset}) - ${offset}]`;
  if (field.kind !== "vector") return `x[${offset}]`;
  if (width > LONGEST_LITERAL) return `listAt(x, ${offset}, ${width})`;
  return `[${Array.from({ length: width }, (_, index) => `x[${offset + index}]`).join(", ")}]`;
}

/** Generated, since an object literal is many times faster to make than an object filled in a loop. */
function createDecoder<F extends Fields>(slots: readonly Slot[]): FieldSpace<F>["decode"] {
  const entries = slots.map((slot, at) => `${keyLiteral(slot.name)}: ${valueSource(slot, at)}`);
  const source = `return (x) => ({ ${entries.join(", ")} });`;
  return new Function("slots", "listAt", source)(slots, listAt);
}

/** Generated, since reading the bounds from arrays costs a search on a cheap function 3%. */
function createClamp(slots: readonly Slot[]): (point: Float64Array, into: Float64Array) => void {
  const loops = slots.map(({ field, offset, width }) => {
    const { min, max } = boundsOf(field);
    // Adding zero turns −0 into 0.
    return `for (let i = ${offset}; i < ${offset + width}; i++) {
const v = x[i]; y[i] = (v < ${min} ? ${min} : v > ${max} ? ${max} : v) + 0; }`;
  });
  return new Function(`return (x, y) => { ${loops.join("\n")} };`)();
}

/** The space of fields that have been checked. Their order has no effect on it. */
export function createFieldSpace<F extends Fields>(fields: F): FieldSpace<F> {
  const names = Object.keys(fields).sort();
  const { slots, size } = outputLayout(Object.fromEntries(names.map((n) => [n, fields[n]])));
  const choices = slots.filter(({ field }) => field.kind === "choice");

  const fill: FieldSpace["fill"] = (numberAt) => {
    const point = new Float64Array(size);
    for (const slot of slots) {
      for (let index = 0; index < slot.width; index++) {
        point[slot.offset + index] = numberAt(slot, index);
      }
    }
    return point;
  };
  const mark = (test: (field: Field) => boolean): boolean[] =>
    slots.flatMap(({ field, width }) => new Array(width).fill(test(field)));
  const lower = fill(({ field }) => boundsOf(field).min);
  const upper = fill(({ field }) => boundsOf(field).max);
  const integer = mark(isWhole);
  const wholes = slots.filter(({ field }) => isWhole(field)).map(({ offset }) => offset);
  const clampInto = createClamp(slots);
  const isContinuous = wholes.length + choices.length === 0;

  function confine(point: Float64Array, into: Float64Array = new Float64Array(size)): Float64Array {
    clampInto(point, into);
    return isContinuous ? into : makeDiscrete(into);
  }

  function makeDiscrete(into: Float64Array): Float64Array {
    for (const index of wholes) into[index] = Math.round(into[index]) + 0;
    for (const { offset, width } of choices) {
      let winner = offset;
      for (let index = offset; index < offset + width; index++) {
        if (into[index] > into[winner]) winner = index;
      }
      into.fill(0, offset, offset + width)[winner] = 1;
    }
    return into;
  }

  return {
    slots,
    size,
    description: slots.map(({ name, field }) => `${name}: ${describeField(field)}`).join(", "),
    limits: { lower, upper, integer, scores: mark(({ kind }) => kind === "choice") },
    confine,
    decode: createDecoder<F>(slots),
    encode: (values) => fill(({ name, field }, index) => encodedNumber(field, values[name], index)),
    fill,
  };
}
