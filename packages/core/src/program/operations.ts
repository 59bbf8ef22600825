// What those who build programs and those who print them both need.
import type { NumberField } from "../fields/fields";
import type { OperatorName } from "./operators";
import { type Expression, isApplication, type Operation, type Program } from "./program";

/** Every expression that an operation reads. */
export function expressionsOf(operation: Operation): readonly Expression[] {
  if (operation.kind === "network") return operation.inputs;
  if (operation.kind === "decide") return [operation.proposal ?? 0, ...(operation.allowed ?? [])];
  return [operation.otherwise, ...operation.cases.flatMap(({ when, value }) => [when, value])];
}

/** A number within a field's range, and whole if the field is. Adding zero turns −0 into 0. */
export function fitted(number: Expression, field: NumberField, rounding: OperatorName): Expression {
  const isFit = typeof number === "number" && number >= field.min && number <= field.max;
  if (isFit && (field.kind !== "integer" || Number.isInteger(number))) return number;
  const apply = (op: OperatorName, ...operands: Expression[]): Expression => ({ op, operands });
  const clipped = apply("min", apply("max", number, field.min), field.max);
  return apply("add", field.kind === "integer" ? apply(rounding, clipped) : clipped, 0);
}

/** A program without the operations and registers that its results do not depend on. */
export function withoutUnused({ operations, results, registers, parameters }: Program): Program {
  const reads = new Map<string, readonly Expression[]>(
    registers.map(({ name, next }) => [name, [next]]),
  );
  const pending = [...results];
  for (const operation of operations) {
    if (operation.kind === "network") for (const input of operation.inputs) pending.push(input);
    else reads.set(operation.name, expressionsOf(operation));
  }
  const needed = new Set<string>();
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (isApplication(next)) for (const operand of next.operands) pending.push(operand);
    else if (typeof next === "object" && (next.op === "variable" || next.op === "register")) {
      if (!needed.has(next.name)) for (const read of reads.get(next.name) ?? []) pending.push(read);
      needed.add(next.name);
    }
  }
  return {
    operations: operations.filter((each) => each.kind === "network" || needed.has(each.name)),
    results,
    registers: registers.filter(({ name }) => needed.has(name)),
    parameters,
  };
}
