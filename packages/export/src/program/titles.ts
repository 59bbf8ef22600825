// What a person would call each variable, register and number of a program. The compiler's own names
// for them, such as "part 2", only tell them apart.
import type { Expression, Operation, Program, Register } from "@hybrid/core";
import { expressionsOf, isApplication } from "@hybrid/core/kit";
import { clipOf, operandsIf } from "./expressions";

const PART: RegExp = /^part( \0?\d+)?$/;

/** Whether a number on the right of this operator, or joined by it, is an upper or a lower limit. */
const LIMITS: Record<string, string> = {
  "<": "max",
  "<=": "max",
  ">": "min",
  ">=": "min",
  min: "max",
  max: "min",
};

function firstFactor(term: Expression): Expression {
  const [first] = [...operandsIf("multiply", term), ...operandsIf("divide", term)];
  return first === undefined ? term : firstFactor(first);
}

export class Titles {
  /** In the order in which the rules use them. */
  readonly parameters: Map<number, string> = new Map();
  /** The parameters that start a later term of a sum, where the rules write their sign as its operator. */
  readonly terms: Set<number> = new Set();
  private readonly variables: Map<string, string> = new Map();
  private readonly subjects: Map<string, string> = new Map();
  private readonly registers: Map<string, Register>;

  constructor(
    private readonly program: Program,
    private readonly isVector: (action: string) => boolean,
  ) {
    this.registers = new Map(program.registers.map((register) => [register.name, register]));
    for (const operation of program.operations) {
      if (operation.kind !== "network") this.variables.set(operation.name, this.titleOf(operation));
    }
    for (const operation of program.operations) {
      const owner = operation.kind === "network" ? "" : this.variable(operation.name);
      for (const { when, value } of operation.kind === "assign" ? operation.cases : []) {
        this.visit(when, typeof value === "string" ? `${owner} ${value}` : owner, "value");
        this.visit(value, owner, "value");
      }
      for (const expression of expressionsOf(operation)) this.visit(expression, owner, "value");
    }
    for (const { name, next } of program.registers) this.visit(next, this.register(name), "value");
  }

  variable(name: string): string {
    return this.variables.get(name) ?? name;
  }

  register(name: string): string {
    const { next } = this.registers.get(name) as Register;
    if (typeof next !== "object") return name;
    const [event] = /^since\b/.test(name) ? operandsIf("if", next) : [];
    const subject = this.subjectOf(event ?? next, false);
    return event === undefined ? `prev ${subject}` : `steps since ${subject}`;
  }

  private titleOf(operation: Exclude<Operation, { kind: "network" }>): string {
    if (operation.kind === "decide") {
      const { name, action, index, proposal } = operation;
      const entry = this.isVector(action) ? `${action} ${index}` : action;
      this.subjects.set(name, entry);
      return proposal === undefined ? entry : `learned ${entry}`;
    }
    const { name, cases, otherwise } = operation;
    if (cases.length > 0) return name.replace(/^no (\S+) (\S+).*/s, "$1 $2 forbidden");
    const subject = this.subjectOf(otherwise) || "part";
    if (clipOf(otherwise)) {
      this.subjects.set(name, subject);
      return `clipped ${subject}`;
    }
    if (!PART.test(name)) return name;
    const [count] = operandsIf("add", operandsIf("if", otherwise)[1]);
    const isStreak = typeof count === "object" && count.op === "register";
    const title = isStreak
      ? `${this.subjectOf(operandsIf("if", otherwise)[0])} streak`
      : `${subject} part`;
    this.subjects.set(name, isStreak ? title : subject);
    return title;
  }

  /** The first thing that an expression reads. */
  private subjectOf(expression: Expression, readsRegisters: boolean = true): string {
    if (typeof expression !== "object" || expression.op === "parameter") return "";
    if (isApplication(expression)) {
      const { op, operands } = expression;
      for (const operand of op === "if" ? [...operands.slice(1), operands[0]] : operands) {
        const subject = this.subjectOf(operand, readsRegisters);
        const value = op === "=" && typeof operands[1] === "string" ? ` ${operands[1]}` : "";
        if (subject) return op === "not" ? `not ${subject}` : subject + value;
      }
      return "";
    }
    const { name } = expression;
    if (expression.op === "sensor") return `${name} ${expression.index ?? ""}`.trim();
    if (expression.op === "register") return readsRegisters ? this.register(name) : name;
    return this.subjects.get(name) ?? name.replace(/^(?:learned|safe) (.*?)( \d+)?$/s, "$1");
  }

  /** The subject of an expression that is about one thing, such as `abs(angle)`, or else nothing. */
  private soleSubject(expression: Expression): string {
    if (!isApplication(expression) || expression.op === "if") return this.subjectOf(expression);
    const [first, ...rest] = expression.operands;
    return rest.every((each) => typeof each === "number") ? this.soleSubject(first) : "";
  }

  /** Names each parameter after the rule that it is in, and the part that it plays there. */
  private visit(
    expression: Expression,
    owner: string,
    role: string,
    isNegated: boolean = false,
  ): void {
    if (typeof expression !== "object") return;
    if (expression.op === "parameter" && !this.parameters.has(expression.index)) {
      const { name } = this.program.parameters[expression.index];
      this.parameters.set(expression.index, name ?? `${owner} ${role}`);
    }
    if (!isApplication(expression)) return;
    const { op, operands } = expression;
    for (const [at, operand] of operands.entries()) {
      const factor = op === "add" && at > 0 ? firstFactor(operand) : undefined;
      if (typeof factor === "object" && factor.op === "parameter") this.terms.add(factor.index);
      const other = operands.length === 2 ? this.soleSubject(operands[1 - at]) : "";
      const isCompared = op.startsWith("<") || op.startsWith(">");
      const isFlipped = isCompared && (at === 0) !== isNegated;
      const limit = isFlipped ? LIMITS[LIMITS[op]] : LIMITS[op];
      const roles: Record<string, string> = {
        add: `${other} offset`,
        multiply: `${other} gain`,
        divide: at === 0 ? "gain" : `${other} scale`,
      };
      const own = isCompared && !other ? "threshold" : limit ? `${limit} ${other}` : roles[op];
      this.visit(operand, owner, own ?? role, isNegated !== (op === "not"));
    }
  }
}
