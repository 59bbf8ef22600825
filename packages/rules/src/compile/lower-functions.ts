// The language's arithmetic and functions, in a program's operators. A vector is a list of expressions.
import type { Expression, OperatorName } from "@hybrid/core";
import type { Type } from "../meaning/checked-rules";
import type { Compound, Operator } from "../syntax/tree";
import { apply, not, type ProgramBuilder } from "./program-builder";

type Vector = readonly Expression[];

function asNumber(truth: Expression): Expression {
  return apply("if", [truth, 1, 0]);
}

function lengthOf(entries: Vector): Expression {
  return apply("sqrt", [
    apply(
      "add",
      entries.map((entry) => apply("power", [entry, 2])),
    ),
  ]);
}

function compare(operator: Operator, left: Expression, right: Expression, type: Type): Expression {
  if (type.kind === "number") return apply(operator, [left, right]);
  const [constant, other] = typeof left === "boolean" ? [left, right] : [right, left];
  const isSame =
    typeof constant !== "boolean" ? apply("=", [left, right]) : constant ? other : not(other);
  return operator === "=" ? isSame : not(isSame);
}

/** Applies `make` entry by entry. A single value goes with every entry. */
export function entrywise(
  operands: readonly Vector[],
  builder: ProgramBuilder,
  make: (entries: Expression[]) => Expression,
): Expression[] {
  const length = operands.reduce((most, operand) => Math.max(most, operand.length), 1);
  if (length === 1) return [make(operands.map(([entry]) => entry))];
  const shared = operands.map((each) => (each.length < length ? [builder.share(each[0])] : each));
  return Array.from({ length }, (_, at) => make(shared.map((each) => each[at] ?? each[0])));
}

function lowerEntry(
  term: Compound,
  entries: Expression[],
  type: Type,
  builder: ProgramBuilder,
): Expression {
  const [first, second, third] = entries;
  switch (term.kind === "call" ? term.name : term.kind) {
    case "sum":
      return apply("add", entries);
    case "not":
      return not(first);
    case "of":
      return apply(">=", [apply("add", entries.map(asNumber)), (term as { count: number }).count]);
    case "compare": {
      const [one, other] = (term as { operators: readonly Operator[] }).operators;
      if (!other) return compare(one, first, second, type);
      const middle = builder.share(second);
      return apply("and", [compare(one, first, middle, type), compare(other, middle, third, type)]);
    }
    case "range": {
      const x = builder.share(first);
      return apply("and", [apply(">=", [x, second]), apply("<=", [x, third])]);
    }
    case "member": {
      const x = builder.share(first);
      return apply(
        "or",
        entries.slice(1).map((value) => compare("=", x, value, type)),
      );
    }
    case "clamp":
      return apply("min", [apply("max", [first, second]), third]);
    case "mod": {
      const [x, y] = [builder.share(first), builder.share(second)];
      const whole = apply("multiply", [y, apply("floor", [apply("divide", [x, y])])]);
      return apply("add", [x, apply("negate", [whole])]);
    }
    default:
      return apply((term.kind === "call" ? term.name : term.kind) as OperatorName, entries);
  }
}

/** A term without memory, given its operands and their types. */
export function lowerCompound(
  term: Compound,
  operands: readonly Vector[],
  types: readonly Type[],
  builder: ProgramBuilder,
): Expression[] {
  const all = (kind: Type["kind"], convert: (entry: Expression) => Expression): Expression[] =>
    operands.flatMap((entries, at) => (types[at].kind === kind ? entries : entries.map(convert)));
  const numbers = (): Expression[] => all("number", asNumber);
  const truths = (): Expression[] => all("boolean", (entry) => apply("!=", [entry, 0]));
  if (term.kind === "vector") return operands.flat();
  const name = term.kind === "call" ? term.name : undefined;
  switch (name) {
    case "min":
    case "max":
      return [apply(name, numbers())];
    case "sum":
      return [apply("add", numbers())];
    case "mean":
      return [apply("divide", [apply("add", numbers()), operands.flat().length])];
    case "hypot":
    case "length":
      return [lengthOf(numbers())];
    case "any":
    case "all":
      return [apply(name === "any" ? "or" : "and", truths())];
    case "count":
      return [apply("add", truths().map(asNumber))];
    case "dot":
      return [
        apply(
          "add",
          entrywise(operands, builder, (pair) => apply("multiply", pair)),
        ),
      ];
    case "unit": {
      const entries = operands[0].map((entry) => builder.share(entry));
      const length = builder.share(lengthOf(entries));
      return entries.map((entry) =>
        apply("if", [apply("=", [length, 0]), 0, apply("divide", [entry, length])]),
      );
    }
    default:
      return entrywise(operands, builder, (entries) =>
        lowerEntry(term, entries, types[0], builder),
      );
  }
}
