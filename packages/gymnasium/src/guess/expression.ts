import type { Expression, Leaf, OperatorName } from "@hybrid/core";

/** What stands between an operator's operands. Any other is a function in `hybrid_guessing.py`. */
const INFIX: Partial<Record<OperatorName, string>> = {
  ...{ add: "+", multiply: "*", divide: "/", power: "**", and: "and", or: "or" },
  ...{ "<": "<", "<=": "<=", ">": ">", ">=": ">=", "=": "==", "!=": "!=" },
};

/** Writes expressions as Python. Names and choices become numbers, so no user's text is in it. */
export class ExpressionWriter {
  private readonly numbers: Map<string, number> = new Map();

  constructor(private readonly read: (leaf: Leaf & { op: "sensor" | "parameter" }) => string) {}

  write(expression: Expression): string {
    if (typeof expression === "string") return String(this.numberOf(expression));
    if (typeof expression !== "object") return `(${Number(expression)})`;
    if (expression.op === "sensor" || expression.op === "parameter") return this.read(expression);
    if (!("operands" in expression)) return `${expression.op}${this.numberOf(expression.name)}`;
    const { op } = expression;
    const operands = expression.operands.map((operand) => this.write(operand));
    const [first, second, third] = operands;
    if (op === "negate" || op === "not") return `(${op === "not" ? "not " : "-"}${first})`;
    if (op === "if") return `(${second} if ${first} else ${third})`;
    if (op === "min" || op === "max") return `${op}((${operands.join(",")},))`;
    return INFIX[op] ? `(${operands.join(` ${INFIX[op]} `)})` : `${op}(${operands.join(",")})`;
  }

  private numberOf(text: string): number {
    if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
    return this.numbers.get(text) as number;
  }
}
