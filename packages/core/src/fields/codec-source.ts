// Writes the JavaScript that turns named values into network inputs, and outputs into named values.
// For 11 sensors, generated code is ten times as fast as a loop. `createPolicy` and `toModule` share it.
import type { Field, Fields, NumberField } from "./fields";
import {
  inputLayout,
  isBinary,
  outputLayout,
  rangeScale,
  type Scale,
  type Slot,
  sensorScale,
} from "./layout";

/** A network's input saturates here, far enough inside float32 that sums of inputs stay in it. */
export const LARGEST_INPUT: number = 1e30;

/** Data as JavaScript source. Text stays text, even inside a `<script>` element. */
export function literal(data: unknown): string {
  return JSON.stringify(data).replace(
    /[<\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The key of an object literal. A plain `"__proto__"` key would set the prototype instead. */
export function keyLiteral(name: string): string {
  return name === "__proto__" ? `[${literal(name)}]` : literal(name);
}

function expectation(field: Field, isBounded: boolean): string {
  const range = isBounded && "min" in field ? ` from ${field.min} to ${field.max}` : "";
  switch (field.kind) {
    case "boolean":
      return "true or false";
    case "choice":
      return `one of ${field.values.map((value) => JSON.stringify(value)).join(", ")}`;
    case "integer":
      return `a whole number${range}`;
    case "real":
      return `a finite number${range}`;
    case "vector":
      return `a list of ${field.length} finite numbers${range}`;
  }
}

/** Declares `refuse`, which the encoder calls on a bad value. */
export function refuseSource(role: string): string {
  return `function refuse(name, value, expected, index) {
  const shown = typeof value === "string" ? JSON.stringify(value)
    : value?.length >= 0 ? "a list of " + value.length : String(value);
  const place = JSON.stringify(name) + (index === undefined ? "" : "[" + index + "]");
  throw new TypeError("The ${role} " + place + " is " + (value === undefined ? "missing" : shown) + "; expected " + expected + ".");
}`;
}

/** Where a field's inputs go. Without one, its value is only checked. */
type Entry = ((index: number | string) => string) | undefined;

function numberTest(field: NumberField, value: string, isBounded: boolean): string {
  const isNumber = `Number.${field.kind === "integer" ? "isInteger" : "isFinite"}(${value})`;
  return isBounded
    ? `${isNumber} && ${value} >= ${field.min} && ${value} <= ${field.max}`
    : isNumber;
}

function encodeNumber(field: NumberField, value: string, entry: string, refusal: string): string {
  const { centre, unit } = sensorScale(field);
  const scaled = `(${value} - ${centre}) * ${1 / unit}`;
  const isNumber =
    field.kind === "integer" ? `Number.isInteger(${value})` : `typeof ${value} === "number"`;
  return `if (${isNumber} && Math.abs(${scaled}) < ${LARGEST_INPUT}) ${entry} = ${scaled};
else if (${numberTest(field, value, false)}) ${entry} = Math.sign(${value} - ${centre}) * ${LARGEST_INPUT};
else ${refusal};`;
}

function encodeSlot(
  { name, field, offset, width }: Slot,
  value: string,
  entry: Entry,
  keepsRange: boolean,
): string {
  const isBounded = keepsRange || isBinary(field);
  const refusal = `refuse(${literal(name)}, ${value}, ${literal(expectation(field, isBounded))})`;
  const eachEntry = `for (let i = 0; i < ${width}; i++)`;
  const nthEntry = entry?.(`${offset} + i`);
  if (field.kind === "boolean") {
    const check = `if (${value} !== true && ${value} !== false) ${refusal};`;
    return entry ? `${check}\n${entry(offset)} = ${value} ? 1 : 0;` : check;
  }
  if (field.kind === "choice") {
    const cases = field.values.map(
      (option, at) =>
        `case ${literal(option)}: ${entry ? `${entry(offset + at)} = 1; ` : ""}break;`,
    );
    const check = `switch (${value}) { ${cases.join(" ")} default: ${refusal}; }`;
    return entry ? `${eachEntry} ${nthEntry} = 0;\n${check}` : check;
  }
  const number = (item: string, target: string | undefined, onFault: string): string =>
    target
      ? encodeNumber(field, item, target, onFault)
      : `if (!(${numberTest(field, item, isBounded)})) ${onFault};`;
  if (field.kind === "vector") {
    const expected = literal(expectation({ ...field, kind: "real" }, isBounded));
    const itemRefusal = `refuse(${literal(name)}, item, ${expected}, i)`;
    return `if (${value}?.length !== ${width}) ${refusal};
${eachEntry} { const item = ${value}[i]; ${number("item", nthEntry, itemRefusal)} }`;
  }
  if (!entry || !isBinary(field)) return number(value, entry?.(offset), refusal);
  return `${number(value, undefined, refusal)}
for (let i = 0, rest = ${value} - ${field.min}; i < ${width}; i++, rest = Math.floor(rest / 2)) ${nthEntry} = rest & 1;`;
}

/**
 * Statements that check the object `values` and, given a `base`, encode it into the array `x` from
 * that index on. `read` comes first and apart, since a getter may run any code, even another policy.
 */
export function encodeSource(
  fields: Fields,
  base: number | string | undefined,
  keepsRange: boolean = false,
): { read: string; write: string } {
  const { slots } = inputLayout(fields);
  const entry: Entry =
    base === undefined ? base : (index) => (base === 0 ? `x[${index}]` : `x[${base} + ${index}]`);
  return {
    // With `?.` on each, an engine would box every number that it reads.
    read: [
      "values ??= {};",
      ...slots.map(({ name }, index) => `const v${index} = values[${literal(name)}];`),
    ].join("\n"),
    write: slots.map((slot, index) => encodeSlot(slot, `v${index}`, entry, keepsRange)).join("\n"),
  };
}

/** Gives the source of a field's value, or of an entry of it, once `encodeSource` has read it. */
export function sensorSource(fields: Fields): (name: string, index?: number) => string {
  const places = new Map(Object.keys(fields).map((name, place) => [name, place]));
  return (name, index) => `v${places.get(name)}${index === undefined ? "" : `[${index}]`}`;
}

/** A number as an action, through `y`. The comparisons are ordered so that even NaN ends in range. */
export function clipSource({ kind, min, max }: NumberField, number: string): string {
  const clipped = `(y = ${number}) > ${min} ? (y < ${max} ? y : ${max}) : ${min}`;
  return kind === "integer" ? `Math.round(${clipped}) + 0` : clipped;
}

/** The scale that maps outputs from `lowest` to 1 onto an action's range. */
export function outputScale(field: NumberField, lowest: number): Scale {
  return lowest === 0 ? { centre: field.min, unit: field.max - field.min } : rangeScale(field);
}

function decodeNumber(field: NumberField, entry: string, lowest: number): string {
  const { centre, unit } = outputScale(field, lowest);
  return clipSource(field, `${centre} + ${entry} * ${unit}`);
}

function decodeSlot(
  { field, offset, width }: Slot,
  result: string,
  base: number,
  lowest: number,
): string {
  const first = base + offset;
  switch (field.kind) {
    case "boolean":
      return `const ${result} = x[${first}] > ${(lowest + 1) / 2};`;
    case "choice": {
      const [initial, ...rest] = field.values.map(literal);
      const rivals = rest.map((option, index) => {
        const entry = `x[${first + index + 1}]`;
        return `if (${entry} > y) { y = ${entry}; ${result} = ${option}; }`;
      });
      return [`let ${result} = ${initial}; y = x[${first}];`, ...rivals].join("\n");
    }
    case "vector":
      return `const ${result} = new Array(${width});
for (let i = 0; i < ${width}; i++) ${result}[i] = ${decodeNumber(field, `x[${first} + i]`, lowest)};`;
    default:
      return `const ${result} = ${decodeNumber(field, `x[${first}]`, lowest)};`;
  }
}

/** Statements that return the actions held in `x` from `base` on, as outputs from `lowest` to 1. */
export function decodeSource(actions: Fields, base: number, lowest: number): string {
  const { slots } = outputLayout(actions);
  const statements = slots.map((slot, index) => decodeSlot(slot, `a${index}`, base, lowest));
  const entries = slots.map(({ name }, index) => `${keyLiteral(name)}: a${index}`);
  return ["let y = 0;", ...statements, `return { ${entries.join(", ")} };`].join("\n");
}
