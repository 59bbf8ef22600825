// What to tell the writer of a term that stands where its type cannot.
import { rangeScale } from "@hybrid/core/kit";
import { show } from "@hybrid/internal";
import { printName, printTerm } from "../syntax/print-rules";
import { operandsOf, type Term } from "../syntax/tree";
import type { Meaning, Type } from "./checked-rules";

export function entriesOf(name: string, length: number): string {
  const [first, last] = [0, length - 1].map((index) => `${printName(name)}[${index}]`);
  return `${show(name)} is a vector, whose entries are ${first} to ${last}.`;
}

/** Names the vector that gives a term more than one entry. */
export function explainVector(term: Term, types: ReadonlyMap<Term, Type>): string {
  const lengthOf = (part: Term): number => types.get(part)?.length ?? 1;
  const inner = operandsOf(term).find((operand) => lengthOf(operand) > 1);
  if (inner) return explainVector(inner, types);
  const isWhole = term.kind === "name" && term.index === undefined;
  return isWhole ? entriesOf(term.name, lengthOf(term)) : `this has ${lengthOf(term)} entries.`;
}

export function explainKind(
  term: Term,
  { kind, length, values }: Type,
  wanted: Type["kind"],
  meaning: Meaning | undefined,
): string {
  const text = printTerm(term, true);
  const subject = show(term.kind === "name" ? term.name : text);
  if (wanted === "boolean") {
    const field = meaning?.kind === "sensor" ? meaning.slot.field : undefined;
    const middle = field && "min" in field ? rangeScale(field).centre : 0;
    const entry = length > 1 && term.kind === "name" ? "[0]" : "";
    const example = values ? ` = ${printName(values[0])}` : `${entry} > ${middle}`;
    return `${subject} is a ${kind}, so it needs a comparison, such as ${text}${example}.`;
  }
  if (kind === "choice") return `${subject} is a choice, not a number. Test it with = or !=.`;
  if (kind === "number") return `${subject} is a number, not a choice.`;
  return `${subject} is true or false, not a ${wanted}. Let it stand alone as a condition, or write count(${text}) for 1 or 0.`;
}
