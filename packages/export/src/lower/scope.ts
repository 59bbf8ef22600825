// The identifiers of one controller in one language, and its expressions in terms of them.
import type { Application, ChoiceField, Controller, Expression, Leaf } from "@hybrid/core";
import { isApplication, OPERATORS } from "@hybrid/core/kit";
import type { Choice, Type } from "../languages/language";
import { clampOf, clipOf, operandsIf } from "../program/expressions";
import type { Notes } from "../program/notes";
import type { Tidied } from "../program/tidy";
import type { ValueType } from "../program/types";
import type { Lines } from "../write/layout";
import { Names } from "../write/names";
import { quoted } from "../write/text";
import type { Code, Operand, Writer } from "../write/writer";

export class Scope {
  readonly choices: Map<ChoiceField, Choice> = new Map();
  /** The parameters whose constants hold their opposites, so that the code subtracts as the rules do. */
  readonly subtracted: Set<number> = new Set();
  private readonly identifiers: Map<string, string> = new Map();

  constructor(
    readonly controller: Controller,
    readonly tidied: Tidied,
    readonly writer: Writer,
    private readonly notes: Notes,
  ) {}

  identify(leaf: Leaf, identifier: string): string {
    this.identifiers.set(keyOf(leaf), identifier);
    return identifier;
  }

  identifierOf(leaf: Leaf): string | undefined {
    return this.identifiers.get(keyOf(leaf));
  }

  /** The comments of a rule, unless they have been printed already. */
  commentsOf(rule: { line?: number; comment?: string }): Lines {
    return this.notes.take(rule).flatMap((text) => this.writer.comment(text));
  }

  /** The type as the file declares it. A choice's first use gives it its name. */
  declared(type: ValueType, name: string = "values"): Type {
    if (typeof type === "string") return type;
    const known = this.choices.get(type);
    if (known) return known;
    const { names, language, fileName } = this.writer;
    const { values } = type;
    const inner = new Names(language, fileName);
    const member = (value: string): string =>
      language.enums === "global" ? names.take("value", name, value) : inner.take("value", value);
    const choice = language.enums
      ? { id: names.take("type", name), values, members: values.map(member) }
      : { id: "", values, members: values.map(quoted) };
    this.choices.set(type, choice);
    return choice;
  }

  /** An expression's code. `type` is the one that is wanted, where it may be a choice. */
  code(expression: Expression, type: ValueType = this.tidied.types.of(expression)): Code {
    const { writer } = this;
    if (typeof expression === "number") return writer.number(expression);
    if (typeof expression === "boolean") return writer.code(writer.symbol(String(expression)));
    if (typeof expression === "string") {
      const { id, values, members } = this.declared(type) as Choice;
      const prefix = writer.language.enums === "scoped" ? `${id}.` : "";
      return writer.code(prefix + members[values.indexOf(expression)]);
    }
    if (isApplication(expression)) return this.application(expression, type);
    const own = this.tidied.types.of(expression);
    if (typeof own === "object" && own !== type && writer.language.enums) {
      const [first, ...rest] = own.values;
      const convert = (otherwise: Expression, value: string): Expression => ({
        op: "if",
        operands: [{ op: "=", operands: [expression, value] }, value, otherwise],
      });
      return this.code(rest.reduce(convert, first), type);
    }
    const id = this.identifierOf(expression) as string;
    if (expression.op === "parameter" && this.subtracted.has(expression.index))
      return writer.apply("negate", id);
    const index = expression.op === "sensor" ? expression.index : undefined;
    return writer.code(index === undefined ? id : `${id}[${index}]`);
  }

  private application(expression: Application, type: ValueType): Code {
    const { writer } = this;
    const { op, operands } = expression;
    const [first, second] = operands;
    const clip = clipOf(expression);
    if (clip) {
      const number = this.code(clip.number);
      return writer.call(
        "clip",
        clip.rounding ? writer.call(clip.rounding, number) : number,
        clip.low,
        clip.high,
      );
    }
    const clamp = clampOf(expression);
    if (clamp) return writer.call("clamp", ...clamp.map((each) => this.code(each)));
    if (op === "if")
      return writer.apply(
        op,
        this.code(first),
        ...operands.slice(1).map((each) => this.code(each, type)),
      );
    if (op === "=") return this.equality("=", first, second);
    const [left, right] = op === "not" ? operandsIf("=", first) : [];
    if (left !== undefined) return this.equality("!=", left, right);
    return this.arithmetic(
      expression,
      operands.map((operand) => this.code(operand)),
    );
  }

  private arithmetic({ op, operands }: Application, codes: Code[]): Code {
    const { writer } = this;
    const { bounds } = this.tidied;
    const [, second] = operands;
    if (op === "min" || op === "max") {
      const isNative = op in writer.language.functions;
      return isNative ? writer.call(op, ...codes) : codes.reduce((a, b) => writer.call(op, a, b));
    }
    if (op === "power" && (second === 2 || second === 0.5)) {
      return writer.call(second === 2 ? "square" : "sqrt", codes[0]);
    }
    if (op === "power") return writer.call(Number.isInteger(second) ? "pow" : "power", ...codes);
    if (op === "!=") {
      const areSound = operands.every((operand) => bounds.of(operand).isSound);
      return areSound ? writer.apply(op, ...codes) : writer.call("differs", ...codes);
    }
    const mayRaise =
      op === "divide" && op in writer.language.functions && bounds.of(second).least === 0;
    return mayRaise || OPERATORS[op][2] === undefined
      ? writer.call(op, ...codes)
      : writer.apply(op, ...codes);
  }

  private equality(op: "=" | "!=", left: Expression, right: Expression): Code {
    const { writer } = this;
    const { types } = this.tidied;
    const [one, other] = [types.of(left), types.of(right)];
    const holds = (test: Operand, isWanted: boolean): Code =>
      isWanted ? writer.code(test) : writer.apply("not", test);
    if (JSON.stringify(left) === JSON.stringify(right)) {
      return holds(writer.call("isNaN", this.code(left)), op === "!=");
    }
    const areValues = typeof left === "string" || typeof right === "string";
    if (
      areValues ||
      typeof one === "string" ||
      typeof other === "string" ||
      one === other ||
      !writer.language.enums
    ) {
      const type = (side: Expression, own: ValueType, rival: ValueType): ValueType =>
        typeof side === "string" ? rival : own;
      return writer.apply(
        op,
        this.code(left, type(left, one, other)),
        this.code(right, type(right, other, one)),
      );
    }
    const matches = one.values
      .filter((value) => other.values.includes(value))
      .map((value) =>
        writer.apply("and", this.equality("=", left, value), this.equality("=", right, value)),
      );
    return holds(writer.apply("or", ...matches), op === "=");
  }
}

function keyOf(leaf: Leaf): string {
  return `${leaf.op} ${leaf.op === "parameter" ? leaf.index : leaf.name}`;
}
