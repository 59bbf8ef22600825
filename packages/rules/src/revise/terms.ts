// Makes terms and rules from others. Nothing is changed in place.
import { roundTo } from "../induce/decimals";
import { printReference } from "../syntax/print-rules";
import {
  leadingNumber,
  type NumberTerm,
  type Operator,
  operandsOf,
  partsOf,
  type Rule,
  type Term,
} from "../syntax/tree";

export function numberTerm(value: number): NumberTerm {
  return { kind: "number", value: value + 0 };
}

/** The power of ten of a number's first digit. */
export function exponentOf(value: number): number {
  return Number(value.toExponential().split("e")[1]);
}

/** `subject < 3`, or `subject = wet`. */
export function conditionOn(subject: Term, operator: Operator, value: number | string): Term {
  const other: Term = typeof value === "number" ? numberTerm(value) : { kind: "name", name: value };
  return { kind: "compare", operators: [operator], operands: [subject, other] };
}

/** What is left of a term when its numbers are ignored. */
export function shapeOf(term: Term): string {
  return JSON.stringify(term, (key, value) =>
    key === "place" || key === "value" ? undefined : value,
  );
}

export function namesOf(term: Term): string[] {
  return partsOf(term).flatMap((part) => (part.kind === "name" ? [printReference(part)] : []));
}

/** The operands of a term of this kind. Any other term is a list of one. */
export function listOf(kind: Term["kind"], term: Term | undefined): readonly Term[] {
  if (!term) return [];
  return term.kind === kind ? operandsOf(term) : [term];
}

/** The reverse of {@link listOf}. */
export function joined(kind: "and" | "or" | "sum", operands: readonly Term[]): Term | undefined {
  return operands.length > 1 ? { kind, operands } : operands[0];
}

function mapTerm(term: Term, replacements: ReadonlyMap<Term, Term | undefined>): Term | undefined {
  if (replacements.has(term)) return replacements.get(term);
  if (!("operands" in term)) return term;
  const mapped = term.operands.map((operand) => mapTerm(operand, replacements));
  if (mapped.every((operand, at) => operand === term.operands[at])) return term;
  const operands = mapped.filter((operand) => operand !== undefined);
  const { kind } = term;
  if (kind === "and" || kind === "or" || kind === "sum") return joined(kind, operands);
  if (operands.length === 0) return undefined;
  return kind === "of"
    ? { kind, operands, count: Math.min(term.count, operands.length) }
    : { ...term, operands };
}

/** A rule with some terms replaced. `undefined` takes a condition, or a term of a sum, away. */
export function withTerms(rule: Rule, replacements: ReadonlyMap<Term, Term | undefined>): Rule {
  const [value, body] = [rule.value, rule.body].map((term) => term && mapTerm(term, replacements));
  return value === rule.value && body === rule.body ? rule : { ...rule, value, body };
}

/** {@link withTerms} for one term. */
export function replaced(rule: Rule, term: Term, replacement: Term | undefined): Rule {
  return withTerms(rule, new Map([[term, replacement]]));
}

/** A rule that needs one more condition. */
export function withCondition(rule: Rule, condition: Term): Rule {
  return { ...rule, body: joined("and", [...listOf("and", rule.body), condition]) };
}

/** A number's opposite. */
export function negated(term: Term): Term {
  if (term.kind === "negate") return term.operands[0];
  if (term.kind === "sum") return { kind: "sum", operands: term.operands.map(negated) };
  const number = leadingNumber(term);
  if (!number) return { kind: "negate", operands: [term] };
  return mapTerm(term, new Map([[number, numberTerm(-number.value)]])) as Term;
}

/** A condition's opposite. */
export function denied(term: Term): Term {
  return term.kind === "not" ? term.operands[0] : { kind: "not", operands: [term] };
}

/** The number that a value, or a comparison's left side less its right, adds up; and its sign there. */
export function constantOf(site: Term): { number: NumberTerm; sign: number } | undefined {
  const sides = site.kind === "compare" ? site.operands : [site];
  const found = sides.flatMap((side, at) =>
    listOf("sum", side).flatMap((number) =>
      number.kind === "number" ? [{ number, sign: at > 0 ? -1 : 1 }] : [],
    ),
  );
  return found.at(-1);
}

/** A value, or a comparison's left side, with `shift` added: to its constant, if it has one. */
export function shifted(site: Term, shift: number): Term {
  const constant = constantOf(site);
  if (!constant) return withAddend(site, numberTerm(roundTo(shift, 4)));
  const moved = numberTerm(roundTo(constant.number.value + constant.sign * shift, 4));
  return mapTerm(site, new Map([[constant.number, moved]])) as Term;
}

/** A value, or a comparison's left side, with one more term. */
export function withAddend(site: Term, addend: Term): Term {
  if (site.kind === "compare")
    return { ...site, operands: site.operands.with(0, withAddend(site.operands[0], addend)) };
  const addends = listOf("sum", site);
  const endsInConstant = site.kind === "sum" && addends.at(-1)?.kind === "number";
  return {
    kind: "sum",
    operands: addends.toSpliced(endsInConstant ? -1 : addends.length, 0, addend),
  };
}

/** `factor * term`. */
export function times(factor: number, term: Term): Term {
  return { kind: "multiply", operands: [numberTerm(factor), term] };
}
