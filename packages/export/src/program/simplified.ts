import type { Application, Expression } from "@hybrid/core";
import type { Bounds } from "./bounds";
import { clipOf, operandsIf } from "./expressions";
import type { Types } from "./types";

function joined(op: "and" | "or", operands: readonly Expression[]): Expression {
  const decisive = op === "or";
  const open = operands
    .flatMap((each) => (operandsIf(op, each).length > 0 ? operandsIf(op, each) : each))
    .filter((each) => each !== !decisive);
  if (open.includes(decisive)) return decisive;
  return open.length > 1 ? { op, operands: open } : (open[0] ?? !decisive);
}

/** Whether two values are equal, if that is the same at every step. */
function knownEquality(
  a: Expression,
  b: Expression,
  types: Types,
  bounds: Bounds,
): boolean | undefined {
  if (typeof a !== "object" && typeof b !== "object") return a === b;
  const [left, right] = [types.of(a), types.of(b)];
  const isSame = JSON.stringify(a) === JSON.stringify(b);
  if (isSame && (left !== "number" || bounds.of(a).isSound)) return true;
  if (typeof left !== "object" || typeof right !== "object") return undefined;
  return left.values.some((value) => right.values.includes(value)) ? undefined : false;
}

/** An application without the brackets, and the tests with known answers, that compilers warn of. */
export function simplified(whole: Application, types: Types, bounds: Bounds): Expression {
  const { op, operands } = whole;
  const [first, second, third] = operands;
  switch (op) {
    case "and":
    case "or":
      return joined(op, operands);
    case "add": {
      if (operands.length === 1) return first;
      const leading = clipOf(first) ? [] : operandsIf(op, first);
      return leading.length > 0 ? { op, operands: [...leading, ...operands.slice(1)] } : whole;
    }
    case "not":
      return typeof first === "boolean" ? !first : (operandsIf(op, first)[0] ?? whole);
    case "if":
      return typeof first === "boolean" ? (first ? second : third) : whole;
    case "=":
      return knownEquality(first, second, types, bounds) ?? whole;
    default:
      return whole;
  }
}
