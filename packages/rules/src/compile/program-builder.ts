import type {
  Case,
  Constant,
  Expression,
  Operation,
  OperatorName,
  Parameter,
  Program,
  Register,
} from "@hybrid/core";
import { isApplication } from "@hybrid/core/kit";

/** An operator applied to operands. One that joins a single operand is that operand. */
export function apply(op: OperatorName, operands: readonly Expression[]): Expression {
  const joins = op === "add" || op === "min" || op === "max" || op === "and" || op === "or";
  return joins && operands.length === 1 ? operands[0] : { op, operands };
}

/** The conjunction of those conditions that may fail. */
export function allOf(...conditions: Expression[]): Expression {
  const open = conditions.filter((condition) => condition !== true);
  return open.length > 0 ? apply("and", open) : true;
}

export function not(condition: Expression): Expression {
  if (typeof condition === "boolean") return !condition;
  return isApplication(condition) && condition.op === "not"
    ? condition.operands[0]
    : apply("not", [condition]);
}

/** Gathers a program's operations, registers and parameters, and gives each a name of its own. */
export class ProgramBuilder {
  readonly operations: Operation[] = [];
  readonly parameters: Parameter[] = [];
  readonly values: number[] = [];
  private readonly registers: (() => Register)[] = [];
  private readonly uses: Map<string, number> = new Map();

  /** A name that nothing else has. */
  name(wanted: string): string {
    for (let name = wanted; ; ) {
      const count = (this.uses.get(name) ?? 0) + 1;
      this.uses.set(name, count);
      if (count === 1) return name;
      name = `${name} ${count}`;
    }
  }

  assign(wanted: string, cases: readonly Case[], otherwise: Expression): Expression {
    const name = this.name(wanted);
    this.operations.push({ kind: "assign", name, cases, otherwise });
    return { op: "variable", name };
  }

  /** An expression that can be used many times and is worked out once. */
  share(expression: Expression): Expression {
    return isApplication(expression) ? this.assign("part", [], expression) : expression;
  }

  parameter(parameter: Parameter, value: number): Expression {
    this.values.push(value);
    return { op: "parameter", index: this.parameters.push(parameter) - 1 };
  }

  /** `next` is called last of all, when the actions are known. */
  register(wanted: string, initial: Constant, next: (own: Expression) => Expression): Expression {
    const own = { op: "register", name: this.name(wanted) } as const;
    this.registers.push(() => ({ name: own.name, initial, next: next(own) }));
    return own;
  }

  /** The program, with every operation and register, needed or not. */
  finish(results: readonly Expression[]): Program {
    const registers: Register[] = [];
    for (const register of this.registers) registers.push(register());
    const { operations, parameters } = this;
    return { operations, results, registers, parameters };
  }
}
