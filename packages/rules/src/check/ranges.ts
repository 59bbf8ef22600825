// The values that a number can take while each sensor stays in its declared range.
import { Interpreter } from "../interpret/interpreter";
import type { CheckedRules } from "../meaning/checked-rules";
import { isMemoryCall } from "../syntax/functions";
import { partsOf, type Term } from "../syntax/tree";

export type Span = readonly [low: number, high: number];

const ANY: Span = [-Infinity, Infinity];

function hull(numbers: readonly number[]): Span {
  if (numbers.some(Number.isNaN)) return ANY;
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

export class Ranges {
  private readonly interpreter: Interpreter;

  constructor(private readonly rules: CheckedRules) {
    this.interpreter = new Interpreter(rules);
    for (const head of rules.heads) if (head.rules[0]?.declares) this.interpreter.decide(head);
  }

  /** A term's value, if it is one value that no state changes. */
  constantOf(term: Term): number | boolean | string | undefined {
    const varies = partsOf(term).some((part) => {
      const meaning = this.rules.meanings.get(part);
      if (meaning?.kind === "head") return !meaning.head.rules[0]?.declares;
      return meaning ? meaning.kind !== "constant" : isMemoryCall(part);
    });
    const value = varies ? undefined : this.interpreter.terms.evaluate(term);
    return Array.isArray(value) ? undefined : value;
  }

  /** For a vector, the span of any entry. */
  spanOf(term: Term): Span {
    if (!("operands" in term)) {
      const meaning = this.rules.meanings.get(term);
      const field = meaning?.kind === "sensor" ? meaning.slot.field : undefined;
      if (field) return "min" in field ? [field.min, field.max] : [0, 1];
      const constant = this.constantOf(term);
      return typeof constant === "number" ? [constant, constant] : ANY;
    }
    const spans = term.operands.map((operand) => this.spanOf(operand));
    const [[low, high], other] = spans;
    switch (term.kind === "call" ? term.name : term.kind) {
      case "negate":
        return [-high, -low];
      case "sum":
        return spans.reduce(([a, b], [c, d]) => hull([a + c, b + d]));
      case "multiply":
        return hull(other.flatMap((factor) => [low * factor, high * factor]));
      case "divide":
        return other[0] <= 0 && other[1] >= 0
          ? ANY
          : hull(other.flatMap((by) => [low / by, high / by]));
      case "abs":
        return [Math.max(0, low, -high), Math.max(-low, high)];
      case "sin":
      case "cos":
      case "tanh":
      case "sign":
        return [-1, 1];
      case "count":
        return [
          0,
          term.operands.reduce((sum, each) => sum + (this.rules.types.get(each)?.length ?? 1), 0),
        ];
      case "min":
      case "max":
      case "mean":
        return hull(spans.flat());
      default:
        return ANY;
    }
  }
}
