// Which values can be NaN or zero, so that the code tests for those only where it has to.
import type { Application, Expression, Operation, Program } from "@hybrid/core";
import { isApplication } from "@hybrid/core/kit";
import { clipOf } from "./expressions";

/** The least and the greatest size of a value, and whether it is surely not NaN. */
export interface Bound {
  readonly least: number;
  readonly most: number;
  readonly isSound: boolean;
}

const UNKNOWN: Bound = { least: 0, most: Infinity, isSound: false };

function exactly(value: number): Bound {
  return { least: Math.abs(value), most: Math.abs(value), isSound: true };
}

function upTo(most: number, isSound: boolean = true): Bound {
  return { least: 0, most, isSound };
}

function either(bounds: readonly Bound[]): Bound {
  return bounds.reduce((a, b) => ({
    least: Math.min(a.least, b.least),
    most: Math.max(a.most, b.most),
    isSound: a.isSound && b.isSound,
  }));
}

function sum(a: Bound, b: Bound): Bound {
  return upTo(a.most + b.most, a.isSound && b.isSound && Math.min(a.most, b.most) < Infinity);
}

/** Each bound is worked out by the operation itself, so it is NaN where zero can meet infinity. */
function between(least: number, most: number, isSound: boolean): Bound {
  return isSound && !Number.isNaN(least + most) ? { least, most, isSound } : UNKNOWN;
}

function applied({ op, operands }: Application, bounds: Bound[]): Bound {
  const [a, b] = bounds;
  const areSound = bounds.every(({ isSound }) => isSound);
  switch (op) {
    case "add":
      return bounds.reduce(sum);
    case "multiply": {
      const isSound = areSound && !Number.isNaN(a.least * b.most + a.most * b.least);
      return between(a.least * b.least, a.most * b.most, isSound);
    }
    case "divide": {
      const isSound = areSound && !Number.isNaN(a.least / b.least + a.most / b.most);
      return between(a.least / b.most, a.most / b.least, isSound);
    }
    case "power":
      return operands[1] === 2 ? upTo(a.most * a.most, areSound) : UNKNOWN;
    case "negate":
    case "abs":
    case "min":
    case "max":
      return either(bounds);
    case "if":
      return either(bounds.slice(1));
    case "floor":
    case "ceil":
    case "round":
      return upTo(a.most + 1, areSound);
    case "exp":
      return upTo(Infinity, areSound);
    case "sin":
    case "cos":
    case "wrap":
      return upTo(4, areSound && a.most < Infinity);
    case "sign":
    case "tanh":
    case "atan2":
      return upTo(4, areSound);
    case "sqrt":
    case "log":
    case "tan":
      return UNKNOWN;
    default:
      return upTo(1);
  }
}

export class Bounds {
  private readonly known: Record<"variable" | "register", Map<string, Bound>> = {
    variable: new Map(),
    register: new Map(),
  };

  constructor(
    { operations, registers }: Program,
    private readonly values: readonly number[],
  ) {
    // What holds of the variables whatever the registers are then says more of the registers.
    for (const operation of operations) this.note(operation);
    for (const { name, initial, next } of registers) {
      this.known.register.set(name, either([this.of(initial), this.of(next)]));
    }
    for (const operation of operations) this.note(operation);
  }

  of(expression: Expression): Bound {
    if (typeof expression === "number") return exactly(expression);
    if (typeof expression !== "object") return upTo(1);
    if (isApplication(expression)) {
      const clip = clipOf(expression);
      if (clip) return upTo(Math.max(-clip.low, clip.high), this.of(clip.number).isSound);
      return applied(
        expression,
        expression.operands.map((operand) => this.of(operand)),
      );
    }
    if (expression.op === "sensor") return upTo(Number.MAX_VALUE);
    if (expression.op === "parameter") return exactly(this.values[expression.index]);
    return this.known[expression.op].get(expression.name) ?? UNKNOWN;
  }

  /** Takes in the value of an operation, for those after it. */
  note(operation: Operation): void {
    if (operation.kind === "network") return;
    if (operation.kind === "decide") {
      this.known.variable.set(operation.name, upTo(Number.MAX_VALUE));
      return;
    }
    const { name, cases, otherwise } = operation;
    const always = cases.findIndex(({ when, value }) => when === true && this.of(value).isSound);
    const taken = (always < 0 ? cases : cases.slice(0, always + 1)).map(({ value }) => ({
      ...this.of(value),
      isSound: true,
    }));
    this.known.variable.set(name, either(always < 0 ? [...taken, this.of(otherwise)] : taken));
  }
}
