// What a text of rules says of the columns, which settles what the cells alone leave open.
import { parseRules, type Term } from "@hybrid/rules";

export interface Usage {
  /** Every name in the text. */
  readonly names: Set<string>;
  readonly heads: Set<string>;
  /** Names that it computes with, so that a column of 0 and 1 is a number. */
  readonly numbers: Set<string>;
  /** Names that stand alone as a condition or a conclusion, and so are booleans. */
  readonly conditions: Set<string>;
  /** What it sets each name to, or tests it for, with `=`. */
  readonly values: Map<string, Set<string>>;
}

const LOGIC: readonly string[] = ["not", "and", "or", "of"];
const ON_CONDITIONS: readonly string[] = ["any", "all", "count", "prev", "since", "streak"];

export function usageOf(text: string = "", file?: string): Usage {
  const usage: Usage = {
    names: new Set(),
    heads: new Set(),
    numbers: new Set(),
    conditions: new Set(),
    values: new Map(),
  };

  function equate(name: string, term: Term): void {
    const values = usage.values.get(name) ?? new Set();
    usage.values.set(name, values);
    if (term.kind === "name") values.add(term.name);
    else if (term.kind !== "number" || (term.value !== 0 && term.value !== 1))
      usage.numbers.add(name);
  }

  function visit(term: Term | undefined, isNumber: boolean): void {
    if (!term || term.kind === "number") return;
    if (term.kind === "name") {
      usage.names.add(term.name);
      if (isNumber) usage.numbers.add(term.name);
      return;
    }
    const [first, ...others] = term.operands;
    const isEquality =
      term.kind === "member" || (term.kind === "compare" && /^!?=$/.test(term.operators[0]));
    if (isEquality && first.kind === "name") for (const other of others) equate(first.name, other);
    if (LOGIC.includes(term.kind))
      for (const each of term.operands) if (each.kind === "name") usage.conditions.add(each.name);
    const isLogic =
      LOGIC.includes(term.kind) || (term.kind === "call" && ON_CONDITIONS.includes(term.name));
    for (const operand of term.operands) visit(operand, !isEquality && !isLogic);
  }

  for (const { head, value, body } of parseRules(text, { file }).rules) {
    usage.names.add(head.name);
    usage.heads.add(head.name);
    if (value) equate(head.name, value);
    else usage.conditions.add(head.name);
    if (body?.kind === "name") usage.conditions.add(body.name);
    visit(value, false);
    visit(body, false);
  }
  return usage;
}
