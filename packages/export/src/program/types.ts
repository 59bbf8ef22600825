// The type of each value in a program, which C and C# have to declare.
import type { Controller, Expression, Field, Program } from "@hybrid/core";
import { BINDING, isApplication, OPERATORS } from "@hybrid/core/kit";

/** A choice's type is its field, or else a field made up of the values that it can take. */
export type ValueType = "number" | "boolean" | Extract<Field, { kind: "choice" }>;

function typeOfField(field: Field): ValueType {
  if (field.kind === "choice") return field;
  return field.kind === "boolean" ? "boolean" : "number";
}

/** The type that holds the values of both. */
function joined(a: ValueType | undefined, b: ValueType | undefined): ValueType | undefined {
  if (typeof a !== "object" || typeof b !== "object") return a ?? b;
  if (b.values.every((value) => a.values.includes(value))) return a;
  if (a.values.every((value) => b.values.includes(value))) return b;
  return { kind: "choice", values: [...new Set([...a.values, ...b.values])] };
}

export class Types {
  private readonly known: Record<"variable" | "register", Map<string, ValueType | undefined>> = {
    variable: new Map(),
    register: new Map(),
  };

  constructor(
    private readonly controller: Controller,
    { operations, registers }: Program,
  ) {
    const { actions } = controller;
    // A register takes its type from a value that may read it, so this repeats until none changes.
    for (let isSettled = false; !isSettled; ) {
      for (const operation of operations) {
        if (operation.kind === "network") continue;
        const { name } = operation;
        if (operation.kind === "decide") {
          this.known.variable.set(name, typeOfField(actions[operation.action]));
          continue;
        }
        const field = Object.hasOwn(actions, name) ? actions[name] : undefined;
        const values = [operation.otherwise, ...operation.cases.map(({ value }) => value)];
        const found = values.map((value) => this.found(value)).reduce(joined);
        const isOwn = field?.kind === "choice" && typeof found === "object";
        this.known.variable.set(name, isOwn ? joined(field, found) : found);
      }
      isSettled = true;
      for (const { name, initial, next } of registers) {
        const was = this.known.register.get(name);
        // A register of any type starts at 0 if its first value is never read.
        const is = joined(
          joined(was, this.found(next)),
          initial === 0 ? undefined : this.found(initial),
        );
        this.known.register.set(name, is);
        isSettled &&= is === was;
      }
    }
  }

  of(expression: Expression): ValueType {
    return this.found(expression) ?? "number";
  }

  /** Takes in a variable that stands for an expression. */
  note(name: string, expression: Expression): void {
    this.known.variable.set(name, this.of(expression));
  }

  private found(expression: Expression): ValueType | undefined {
    if (typeof expression === "string") return { kind: "choice", values: [expression] };
    if (typeof expression !== "object")
      return typeof expression === "number" ? "number" : "boolean";
    if (isApplication(expression)) {
      const { op, operands } = expression;
      if (op === "if") return joined(this.found(operands[1]), this.found(operands[2]));
      const isTest =
        op === "not" || op === "!=" || (OPERATORS[op][2] ?? Infinity) <= BINDING.comparison;
      return isTest ? "boolean" : "number";
    }
    if (expression.op === "sensor") return typeOfField(this.controller.sensors[expression.name]);
    return expression.op === "parameter"
      ? "number"
      : this.known[expression.op].get(expression.name);
  }
}
