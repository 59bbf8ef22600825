// Small questions about a program's expressions.
import type { Assignment, Expression, Leaf, Operation, OperatorName } from "@hybrid/core";
import { isApplication } from "@hybrid/core/kit";

/** An expression's operands, if it has this operator. */
export function operandsIf(op: OperatorName, expression?: Expression): readonly Expression[] {
  const fits = expression !== undefined && isApplication(expression) && expression.op === op;
  return fits ? expression.operands : [];
}

/** The name of the variable that an expression is, if it is one. */
export function variableOf(expression?: Expression): string | undefined {
  return typeof expression === "object" && expression.op === "variable"
    ? expression.name
    : undefined;
}

export function leavesOf(expression: Expression): Leaf[] {
  if (typeof expression !== "object") return [];
  return isApplication(expression) ? expression.operands.flatMap(leavesOf) : [expression];
}

/** The parts of `min(max(x, low), high)`. */
export function clampOf(expression?: Expression): [Expression, Expression, Expression] | undefined {
  const outer = operandsIf("min", expression);
  const inner = operandsIf("max", outer[0]);
  return outer.length === 2 && inner.length === 2 ? [inner[0], inner[1], outer[1]] : undefined;
}

/** A number that is kept within an action's range, and rounded if the action is an integer. */
export interface Clip {
  readonly number: Expression;
  readonly low: number;
  readonly high: number;
  readonly rounding?: OperatorName;
}

/** The parts of what the kit's `fitted` makes. */
export function clipOf(expression: Expression): Clip | undefined {
  const [kept, zero, ...more] = operandsIf("add", expression);
  if (zero !== 0 || more.length > 0) return undefined;
  const rounding = (["round", "floor", "ceil"] as const).find(
    (op) => operandsIf(op, kept).length > 0,
  );
  const [number, low, high] = clampOf(rounding ? operandsIf(rounding, kept)[0] : kept) ?? [];
  if (number === undefined || typeof low !== "number" || typeof high !== "number") return undefined;
  const fits = low <= high && (!rounding || (Number.isInteger(low) && Number.isInteger(high)));
  return fits ? { number, low, high, rounding } : undefined;
}

/** The variable that an assignment only corrects, as a range or a safety rule does. */
export function correctedBy({ cases, otherwise }: Assignment): string | undefined {
  if (cases.at(-1)?.when === true) return undefined;
  return variableOf(clipOf(otherwise)?.number ?? otherwise);
}

/** An operation with each of its expressions changed. */
export function mapExpressions(
  operation: Operation,
  change: (expression: Expression) => Expression,
): Operation {
  if (operation.kind === "network") return { ...operation, inputs: operation.inputs.map(change) };
  if (operation.kind === "decide") {
    const { proposal, allowed } = operation;
    return {
      ...operation,
      proposal: proposal === undefined ? proposal : change(proposal),
      allowed: allowed?.map(change),
    };
  }
  const cases = operation.cases.map((each) => ({
    ...each,
    when: change(each.when),
    value: change(each.value),
  }));
  return { ...operation, cases, otherwise: change(operation.otherwise) };
}
