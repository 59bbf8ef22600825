// Writes the JavaScript that checks sensors for a program. A short test passes nearly all good values,
// and keeps `act` small enough for an engine to inline: for five sensors it is three times as fast.
import { literal } from "./codec-source";
import type { Field, Fields } from "./fields";
import { isBinary } from "./layout";

/** A choice with more values than this is left to the full check's `switch`. */
const MOST_COMPARED: number = 8;

const SUM_OF: string = `function sumOf(list) {
  let sum = 0;
  for (let i = 0; i < list.length; i++) sum += typeof list[i] === "number" ? list[i] : NaN;
  return sum;
}`;

function quickTest(field: Field, value: string): string {
  switch (field.kind) {
    case "boolean":
      return `typeof ${value} === "boolean"`;
    case "choice": {
      const tests = field.values
        .slice(0, MOST_COMPARED)
        .map((each) => `${value} === ${literal(each)}`);
      return `(${tests.join(" || ")})`;
    }
    case "integer":
      return `Number.isInteger(${value})${isBinary(field) ? ` && ${value} >= ${field.min} && ${value} <= ${field.max}` : ""}`;
    case "real":
      return `typeof ${value} === "number"`;
    case "vector":
      return `${value}?.length === ${field.length}`;
  }
}

/** A statement that checks the sensors once they are read, and the functions that it calls. `fullCheck` reads them again. */
export function checkSource(
  sensors: Fields,
  fullCheck: string,
): { check: string; helpers: string[] } {
  const fields = Object.values(sensors);
  const tests = fields.map((field, at) => quickTest(field, `v${at}`));
  const numbers = fields.flatMap(({ kind }, at) =>
    kind === "real" ? `v${at}` : kind === "vector" ? `sumOf(v${at})` : [],
  );
  // NaN or an infinity in any of them spoils the sum.
  if (numbers.length > 0) tests.push(`(${numbers.join(" + ")}) * 0 === 0`);
  return {
    check: tests.length > 0 ? `if (!(${tests.join(" && ")})) checkFully(values);` : "",
    helpers: [
      ...(fields.some(({ kind }) => kind === "vector") ? [SUM_OF] : []),
      `function checkFully(values) {\n${fullCheck.replace(/^/gm, "  ")}\n}`,
    ],
  };
}
