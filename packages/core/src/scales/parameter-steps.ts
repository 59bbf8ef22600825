// The size of a sensible change to each parameter. A comparison or an action can take a change of
// some size, and that allowance passes down through the arithmetic, divided by each operand's slope.
import type { Fields, NumberField } from "../fields/fields";
import { rangeScale } from "../fields/layout";
import { applyToColumns } from "../program/columns";
import { expressionsOf } from "../program/operations";
import type { OperatorName } from "../program/operators";
import {
  type Application,
  type Expression,
  isApplication,
  type Operation,
} from "../program/program";
import { SampleColumns, type Sampled } from "./sample-columns";
import { type State, spreadOf, typicalSize } from "./spread";

/** The share of its spread by which a comparison shifts, and of half its range by which a value does. */
const COMPARISON_STEP: number = 0.05;
export const VALUE_STEP: number = 0.1;
/** A shorter shift would seldom change a comparison of whole numbers. */
const WHOLE_STEP: number = 0.4;
/** With more added terms than this, their steps shrink, so that together they tilt a sum no further. */
const FEW_TERMS: number = 8;

const COMPARISONS: readonly OperatorName[] = ["<", "<=", ">", ">="];
const CURVED: readonly OperatorName[] = [
  "multiply",
  "divide",
  "power",
  "sqrt",
  "exp",
  "log",
  "sin",
  "cos",
  "tan",
  "tanh",
  "atan2",
];

/** An expression's sampled values, with those of its operands. */
interface Sample {
  readonly expression: Expression;
  readonly column: Float64Array;
  readonly operands: readonly Sample[];
}

function comparisonAllowance([left, right]: readonly Sample[], share: number): number {
  const margins = left.column.map((value, row) => value - right.column[row]);
  const spread = spreadOf(margins);
  const isWhole =
    spread > 0 &&
    margins.every(
      (margin) => Math.abs(Math.round(margin - margins[0]) - (margin - margins[0])) < 1e-9,
    );
  return Math.max(share * spread, isWhole ? WHOLE_STEP : 0);
}

function slopeOf({ op }: Application, { column, operands }: Sample, index: number): number {
  if (!CURVED.includes(op)) return 1;
  const own = operands[index].column;
  const nudge = 1e-6 * (typicalSize(own) || 1);
  const columns = operands.map((each, at) =>
    at === index ? own.map((value) => value + nudge) : each.column,
  );
  return typicalSize(
    applyToColumns(op, columns).map((value, row) => (value - column[row]) / nudge),
  );
}

class Allowances {
  /** By a parameter's index, or the name of a variable or a register. Zero stands for unknown. */
  readonly least: Map<number | string, number> = new Map();

  constructor(
    private readonly columns: SampleColumns,
    private readonly actions: Fields,
    private readonly comparisonStep: number,
  ) {}

  passThrough(operation: Operation): void {
    const field = operation.kind === "decide" ? this.actions[operation.action] : undefined;
    const own = operation.kind === "network" ? 0 : (this.least.get(operation.name) ?? 0);
    for (const expression of expressionsOf(operation)) {
      if (!field || !("min" in field)) this.pass(expression, own);
      else {
        const spread = spreadOf(this.columns.evaluate(expression));
        this.pass(expression, VALUE_STEP * Math.max(rangeScale(field as NumberField).unit, spread));
      }
    }
  }

  pass(expression: Expression, allowance: number): void {
    if (isApplication(expression)) this.descend(this.sample(expression), allowance);
    else if (typeof expression === "object" && expression.op !== "sensor") {
      const key = expression.op === "parameter" ? expression.index : expression.name;
      const known = this.least.get(key) || Infinity;
      const least = Math.min(known, allowance > 0 ? allowance : Infinity);
      this.least.set(key, least < Infinity ? least : 0);
    }
  }

  private sample(expression: Expression): Sample {
    if (!isApplication(expression))
      return { expression, column: this.columns.evaluate(expression), operands: [] };
    const operands = expression.operands.map((operand) => this.sample(operand));
    return {
      expression,
      operands,
      column: applyToColumns(
        expression.op,
        operands.map(({ column }) => column),
      ),
    };
  }

  private descend(sample: Sample, allowance: number): void {
    const { expression, operands } = sample;
    if (!isApplication(expression)) {
      this.pass(expression, allowance);
      return;
    }
    const own = COMPARISONS.includes(expression.op)
      ? comparisonAllowance(operands, this.comparisonStep)
      : allowance;
    for (const [index, operand] of operands.entries()) {
      const isFixed = typeof operand.expression !== "object" || operand.expression.op === "sensor";
      if (!isFixed) this.descend(operand, own && own / slopeOf(expression, sample, index));
    }
  }
}

/** The step size of each parameter: zero for one that no action depends on. */
export function parameterSteps(
  sampled: Sampled,
  visited?: readonly State[],
  comparisonStep: number = COMPARISON_STEP,
): number[] {
  const { program, values, actions } = sampled;
  if (values.length === 0) return [];
  const allowances = new Allowances(new SampleColumns(sampled, visited), actions, comparisonStep);
  for (let round = program.registers.length > 0 ? 2 : 1; round > 0; round--) {
    for (const { name, next } of program.registers)
      allowances.pass(next, allowances.least.get(name) ?? 0);
    for (const operation of program.operations.toReversed()) allowances.passThrough(operation);
  }
  const added = new Map<number, number>();
  for (const { at, added: term } of program.parameters)
    if (term?.sensor) added.set(at, (added.get(at) ?? 0) + 1);
  return program.parameters.map(({ at, min = -Infinity, max = Infinity, added: term }, index) => {
    const allowance = allowances.least.get(index);
    if (allowance === undefined) return 0;
    const damping = term?.sensor ? Math.sqrt(Math.min(1, FEW_TERMS / (added.get(at) ?? 1))) : 1;
    return Math.min(
      damping * allowance || VALUE_STEP * (Math.abs(values[index]) || 1),
      (max - min) / 4,
    );
  });
}
