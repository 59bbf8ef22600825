// Builds expressions in one language, and gathers the functions that they call.
import type { OperatorName } from "@hybrid/core";
import { BINDING, OPERATORS } from "@hybrid/core/kit";
import type { Definition, Language } from "../languages/language";
import { HELPERS } from "./helpers";
import { BREAK, type Lines, listed, nested } from "./layout";
import { Names } from "./names";
import { comment } from "./text";

/** An expression's text, and how tightly it holds together. */
export interface Code {
  readonly text: string;
  readonly binding: number;
  /** What a negative expression is the negative of, so that a sum can subtract that. */
  readonly opposite?: Code;
}

/** A string is a name, and a number is a float64. */
export type Operand = Code | string | number;

/** As in Python. C compilers too want brackets around a `!` that is compared. */
const NOT_BINDING: number = BINDING.and + 0.5;

export class Writer {
  readonly names: Names;
  private readonly helpers: Map<string, string> = new Map();
  private readonly defined: Lines[] = [];
  private readonly called: Set<string> = new Set();
  private counterName?: string;

  constructor(
    readonly language: Language,
    readonly fileName: string,
  ) {
    this.names = new Names(language, fileName);
  }

  code(operand: Operand): Code {
    if (typeof operand === "number") return this.number(operand);
    return typeof operand === "string" ? { text: operand, binding: BINDING.atom } : operand;
  }

  /** An operand's text, in brackets if it binds less tightly than `binding`. */
  text(operand: Operand, binding: number = BINDING.conditional): string {
    const { text, binding: own } = this.code(operand);
    return own < binding ? `(${text})` : text;
  }

  /** The language's word for `true`, `NaN` and the like. */
  symbol(name: string): string {
    return this.language.symbols[name] ?? name;
  }

  number(value: number, type: "number" | "float" = "number"): Code {
    if (value < 0) return this.apply("negate", this.number(-value, type));
    const { symbols, number } = this.language;
    return this.code((value === Math.PI && symbols.pi) || number(value, type));
  }

  /** An operator that stands before or between its operands. Unlike in rules, `!=` holds of NaN. */
  apply(op: OperatorName, ...operands: Operand[]): Code {
    const [first, ...rest] = operands.map((operand) => this.code(operand));
    const [, own, binding = BINDING.comparison] = OPERATORS[op];
    const symbol = this.language.symbols[op] ?? own;
    if (op === "not")
      return { text: symbol + this.text(first, BINDING.atom), binding: NOT_BINDING };
    if (op === "negate" && first.opposite) return first.opposite;
    if (op === "negate") {
      return { text: symbol + this.text(first, BINDING.atom), binding, opposite: first };
    }
    const tighter = (operand: Code): string => nested(this.text(operand, binding + 0.5));
    if (op === "if") {
      const text = this.language.conditional(tighter(first), tighter(rest[0]), tighter(rest[1]));
      return { text, binding };
    }
    const isArithmetic = binding > BINDING.comparison;
    const part = (operand: Code): string =>
      op === "or" ? nested(this.text(operand, NOT_BINDING)) : tighter(operand);
    const others = rest.map((operand) =>
      op === "add" && operand.opposite
        ? `${BREAK}- ${part(operand.opposite)}`
        : `${BREAK}${symbol} ${part(operand)}`,
    );
    const head = isArithmetic ? nested(this.text(first, binding)) : part(first);
    const opposite =
      binding === BINDING.product && first.opposite
        ? this.apply(op, first.opposite, ...rest)
        : undefined;
    return rest.length > 0 ? { text: head + others.join(""), binding, opposite } : first;
  }

  /** A function of the language, or else one of `HELPERS`, which the file then defines. */
  call(name: string, ...operands: Operand[]): Code {
    const { functions, symbols } = this.language;
    const [first, second] = operands;
    if (name in symbols) {
      const [left, right] = [first, second].map((each) => this.text(each, BINDING.prefix));
      return { text: `${left} ${symbols[name]} ${right}`, binding: BINDING.product };
    }
    const id = functions[name] ?? this.helper(name);
    if (id === "") return this.code(first);
    if (id.startsWith("("))
      return { text: id + this.text(first, BINDING.atom), binding: BINDING.prefix };
    return this.code(
      this.invoke(
        id,
        operands.map((operand) => this.text(operand)),
      ),
    );
  }

  /** A call by its identifier. If that is one of the language's routines, the file gets it. */
  invoke(id: string, operands: readonly string[]): string {
    this.called.add(id);
    return `${id}(${listed(operands)})`;
  }

  /** Adds a function to the file. It must come after those that it calls. */
  define(definition: Definition): void {
    this.defined.push(this.language.define(definition));
  }

  comment(text: string | undefined): Lines {
    return comment(this.language.commentMark, text);
  }

  /** A name for loops in the main function to count with. */
  counter(): string {
    this.counterName ??= this.names.take("local", "i");
    return this.counterName;
  }

  /** The functions that the file needs. */
  definitions(): Lines[] {
    const { routines } = this.language;
    const needed = new Set(this.called);
    for (const id of needed) {
      if (!Object.hasOwn(routines, id)) continue;
      for (const [word] of routines[id].matchAll(/\w+/g)) needed.add(word);
    }
    const own = Object.keys(routines).filter((id) => needed.has(id));
    return [...this.defined, ...own.map((id) => routines[id].split("\n"))];
  }

  private helper(name: string): string {
    const known = this.helpers.get(name);
    if (known) return known;
    const { parameters, type = "number", result = type, note, body } = HELPERS[name];
    const id = this.names.take("function", name);
    this.helpers.set(name, id);
    const taken = parameters.map((parameter) => ({ id: parameter, type }));
    this.define({ id, note, parameters: taken, result, body: body(this) });
    return id;
  }

  when(test: Operand, ...body: Lines): Lines {
    return this.language.branches([{ test: this.text(test), body }]);
  }

  assign(target: string, value: Operand): string {
    return this.language.assign(target, this.text(value));
  }

  give(value: Operand): string {
    return this.language.give(this.text(value));
  }
}
