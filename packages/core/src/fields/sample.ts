import {
  type Field,
  type Fields,
  hasRange,
  type NumberField,
  type ValueOf,
  type Values,
} from "./fields";

/** With no range, it is drawn from −1 to 1, or from as near to that as its one bound allows. */
function sampleReal(field: NumberField, uniform: () => number): number {
  const { min, max } = field;
  if (hasRange(field)) return min + uniform() * (max - min);
  return Math.max(min, Math.min(-1, max - 2)) + 2 * uniform();
}

function sample(field: Field, uniform: () => number): ValueOf<Field> {
  switch (field.kind) {
    case "boolean":
      return uniform() < 0.5;
    case "choice":
      return field.values[Math.floor(uniform() * field.values.length)];
    case "integer":
      return field.min + Math.floor(uniform() * (field.max - field.min + 1));
    case "real":
      return sampleReal(field, uniform);
    case "vector":
      return Array.from({ length: field.length }, () => sampleReal(field, uniform));
  }
}

/** A function that draws a value for each field, uniformly from its range. */
export function samplerOf<F extends Fields>(fields: F): (uniform: () => number) => Values<F> {
  // Drawn in the order of their names, so that the order of the fields has no effect.
  const names = Object.keys(fields).sort();
  // Filling in a copy is quicker than building an object, and is safe for the name `__proto__`.
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, undefined]));
  return (uniform) => {
    const values = { ...blank };
    for (const name of names) values[name] = sample(fields[name], uniform);
    return values as Values<F>;
  };
}

/** A value for each field, drawn uniformly from its range. */
export function sampleValues<F extends Fields>(fields: F, uniform: () => number): Values<F> {
  return samplerOf(fields)(uniform);
}
