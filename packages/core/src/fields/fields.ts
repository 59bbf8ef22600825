import { parseOptions } from "@hybrid/internal";
import * as v from "valibot";
import { checkField } from "./check-field";
import { refuseOptions } from "./refuse-options";

/** See {@link boolean}. */
export interface BooleanField {
  readonly kind: "boolean";
}

/** See {@link choice}. */
export interface ChoiceField<Value extends string = string> {
  readonly kind: "choice";
  readonly values: readonly Value[];
}

/** See {@link integer}. */
export interface IntegerField {
  readonly kind: "integer";
  readonly min: number;
  readonly max: number;
  readonly encoding: "scaled" | "binary";
}

/** See {@link real}. */
export interface RealField {
  readonly kind: "real";
  readonly min: number;
  readonly max: number;
  readonly scale?: "log";
}

/** See {@link vector}. */
export interface VectorField {
  readonly kind: "vector";
  readonly length: number;
  readonly min: number;
  readonly max: number;
}

export type NumberField = IntegerField | RealField | VectorField;

type Range = Pick<NumberField, "min" | "max">;

export const NO_RANGE: Range = { min: -Infinity, max: Infinity };

/** The type of one sensor, action or variable. */
export type Field = BooleanField | ChoiceField | NumberField;

/** Fields by name. */
export type Fields = Readonly<Record<string, Field>>;

/** Anything with sensors and actions: a task, a problem, a controller, or just the two. */
export interface Signature<Sensors extends Fields = Fields, Actions extends Fields = Fields> {
  readonly sensors: Sensors;
  readonly actions: Actions;
}

/** The value that a field holds. */
export type ValueOf<F extends Field, List = number[]> =
  F extends ChoiceField<infer Value>
    ? Value
    : F extends BooleanField
      ? boolean
      : F extends VectorField
        ? List
        : number;

/** A value for each field, as the library gives them. */
export type Values<F extends Fields> = { -readonly [Name in keyof F]: ValueOf<F[Name]> };

/** A value for each field, as the library takes them: a vector may be a typed array too. */
export type Observation<F extends Fields> = {
  readonly [Name in keyof F]: ValueOf<F[Name], ArrayLike<number>>;
};

/** True or false. */
export function boolean(): BooleanField;
export function boolean(options?: unknown): BooleanField {
  refuseOptions("boolean", options);
  return { kind: "boolean" };
}

/** One of several named values. */
export function choice<const Value extends string>(...values: Value[]): ChoiceField<Value> {
  return checkField("choice", { kind: "choice", values });
}

/**
 * A whole number from `min` to `max`, both included.
 * With `encoding: "binary"` a sensor is one network input for each bit, and must stay in its range.
 */
export function integer(
  min: number,
  max: number,
  options?: { encoding?: "scaled" | "binary" },
): IntegerField {
  const schemas = { encoding: v.optional(v.picklist(["scaled", "binary"]), "scaled") };
  const { encoding } = parseOptions("integer", schemas, options);
  return checkField("integer", { kind: "integer", min, max, encoding });
}

/** A sensor that is any number. Learning measures its scale. */
export function real(): RealField;
/**
 * A number. A sensor's values may pass its range, unclipped; an action never leaves its range, which
 * must be finite. Only a variable of `optimize` may be searched by its logarithm, with `scale: "log"`.
 */
export function real(min: number, max: number, options?: { scale?: "linear" | "log" }): RealField;
export function real(min?: number, max?: number, options?: unknown): RealField {
  const { scale } = parseOptions(
    "real",
    { scale: v.optional(v.picklist(["linear", "log"])) },
    options,
  );
  return checkField("real", {
    kind: "real",
    ...rangeOf(min, max),
    ...(scale === "log" && { scale }),
  });
}

/** A sensor that is a list of `length` numbers, each like `real()`. */
export function vector(length: number): VectorField;
/** A list of `length` numbers, each like `real(min, max)`. */
export function vector(length: number, min: number, max: number): VectorField;
export function vector(length: number, min?: number, max?: number, options?: unknown): VectorField {
  parseOptions("vector", {}, options);
  return checkField("vector", { kind: "vector", length, ...rangeOf(min, max) });
}

/** One end without the other is left for `checkField` to refuse. */
function rangeOf(min?: number, max?: number): Range {
  return min === undefined && max === undefined ? NO_RANGE : ({ min, max } as Range);
}

/** Whether a number has a range of finite width. Without one, its `min` or `max` is infinite. */
export function hasRange({ min, max }: Range): boolean {
  return Number.isFinite(max - min);
}

/** A field as it would be written in code, such as `real(0, 100)`. */
export function describeField(field: Field): string {
  if ("min" in field && field.min === -Infinity && field.max === Infinity) {
    return field.kind === "vector" ? `vector(${field.length})` : "real()";
  }
  switch (field.kind) {
    case "boolean":
      return "boolean()";
    case "choice":
      return `choice(${field.values.map((value) => JSON.stringify(value)).join(", ")})`;
    case "integer": {
      const encoding = field.encoding === "binary" ? ', { encoding: "binary" }' : "";
      return `integer(${field.min}, ${field.max}${encoding})`;
    }
    case "real":
      return `real(${field.min}, ${field.max}${field.scale ? ', { scale: "log" }' : ""})`;
    case "vector":
      return `vector(${field.length}, ${field.min}, ${field.max})`;
  }
}
