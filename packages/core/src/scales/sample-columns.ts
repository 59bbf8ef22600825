// The values that a program's expressions take over some states, as if one step followed another.
import type { Signature } from "../fields/fields";
import { sampleValues } from "../fields/sample";
import { evaluateColumns } from "../program/columns";
import type { Expression, Leaf, Operation, Program } from "../program/program";
import { createRandom } from "../support/random";
import { readingOf, type State } from "./spread";

const DRAWN_STATES: number = 24;
/** Counters are sampled over about this many steps, since drawn states hold no condition for long. */
const LONGEST_COUNT: number = 24;
/** The names that the compiler gives to registers that count steps. */
const COUNTER: RegExp = /^(since|streak)( \d+)*$/;
/** Sensors move little from one step to the next: by about this share of their spread. */
const DRIFT: number = 0.1;

/** What a program is sampled with. */
export interface Sampled extends Signature {
  readonly program: Program;
  readonly values: readonly number[];
}

export class SampleColumns {
  readonly length: number;
  private readonly states: readonly State[];
  private readonly columns: Map<string, Float64Array> = new Map();
  private readonly codes: Map<unknown, number> = new Map();

  /** Without `visited` states, it draws some from the sensors' ranges. */
  constructor(
    private readonly sampled: Sampled,
    visited?: readonly State[],
  ) {
    const { sensors, program } = sampled;
    const random = createRandom(0);
    this.states =
      visited ??
      Array.from({ length: DRAWN_STATES }, () => sampleValues(sensors, () => random.uniform()));
    this.length = this.states.length;
    for (const { name, initial } of program.registers) {
      const start = this.evaluate(initial);
      this.columns.set(
        name,
        COUNTER.test(name) ? start.map(() => random.below(LONGEST_COUNT)) : start,
      );
    }
    this.run();
    const remembered = program.registers.filter(({ name }) => !COUNTER.test(name));
    for (const { name, next } of remembered) {
      const now = this.evaluate(next);
      this.columns.set(
        name,
        now.map((value, row) => value + DRIFT * ((now.at(row - 1) as number) - value)),
      );
    }
    if (remembered.length > 0) this.run();
  }

  evaluate(expression: Expression): Float64Array {
    return evaluateColumns(expression, this.length, (leaf) => this.columnOf(leaf));
  }

  private columnOf(leaf: Leaf | string): Float64Array {
    if (typeof leaf === "string") return this.evaluate(this.asNumber(leaf));
    if (leaf.op === "parameter") return this.evaluate(this.sampled.values[leaf.index]);
    if (leaf.op !== "sensor") return this.columns.get(leaf.name) as Float64Array;
    const { name, index } = leaf;
    const key = `\0${index} ${name}`;
    const column =
      this.columns.get(key) ??
      Float64Array.from(this.states, (state) => this.asNumber(readingOf(state, name, index)));
    this.columns.set(key, column);
    return column;
  }

  private asNumber(value: unknown): number {
    if (typeof value !== "string") return Number(value);
    if (!this.codes.has(value)) this.codes.set(value, this.codes.size);
    return this.codes.get(value) as number;
  }

  private run(): void {
    for (const operation of this.sampled.program.operations) {
      if (operation.kind !== "network") this.columns.set(operation.name, this.result(operation));
    }
  }

  private result(operation: Exclude<Operation, { kind: "network" }>): Float64Array {
    if (operation.kind === "decide") return this.evaluate(operation.proposal ?? 0);
    return operation.cases.reduceRight((later, each) => {
      const [when, value] = [this.evaluate(each.when), this.evaluate(each.value)];
      return later.map((other, row) =>
        when[row] && !Number.isNaN(value[row]) ? value[row] : other,
      );
    }, this.evaluate(operation.otherwise));
  }
}
