// A round trip to Python costs more than a step of most environments. So Python plays ahead, with a
// guess of what the controller does, and Node checks each action against the real one. A guess only
// has to be right nearly always, so it leaves out checks, NaN and infinities, and mostly float32.
import type { Controller, Decision, Expression, Operation } from "@hybrid/core";
import {
  lowestOutput,
  networkWeightCount,
  outputLayout,
  outputScale,
  PROPOSAL_MARGIN,
  TANH_DENOMINATOR,
  TANH_LIMIT,
  TANH_NUMERATOR,
} from "@hybrid/core/kit";
import type { Slot } from "../spaces";
import { ExpressionWriter } from "./expression";
import { networkLines, type SensorWriter } from "./network";

/** With more weights than this, Python takes longer to guess than to ask. */
const MOST_WEIGHTS = { double: 1000, single: 250 } as const;

class GuessWriter implements SensorWriter {
  private readonly expressions: ExpressionWriter;
  private readonly write = (expression: Expression): string => this.expressions.write(expression);
  /** Each remembered variable, and its first value. */
  private readonly state: Map<string, string> = new Map();
  private firstOutput: number | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly sensors: readonly Slot[],
    private readonly isSingle: boolean,
  ) {
    const first = networkWeightCount(controller);
    this.expressions = new ExpressionWriter((leaf) =>
      leaf.op === "sensor" ? this.value(leaf.name, leaf.index) : `w${first + leaf.index}`,
    );
  }

  value(name: string, index: number = 0): string {
    const { field, offset, first } = this.sensors.find((slot) => slot.name === name) as Slot;
    if (field.kind === "boolean") return `(o[${offset}] != 0)`;
    if (field.kind !== "choice") return `o[${offset + index}]`;
    return `(${field.values.map(this.write)},)[int(o[${offset}]) - ${first}]`;
  }

  holds(name: string, value: string): string {
    const { field, offset, first } = this.sensors.find((slot) => slot.name === name) as Slot;
    return `(o[${offset}] == ${first + (field.kind === "choice" ? field.values.indexOf(value) : 0)})`;
  }

  /** The definition of `create(weights)`, which returns a function from observation to action. */
  source(actions: readonly Slot[]): string {
    const { program, weights } = this.controller;
    const operations = program?.operations ?? [{ kind: "network", inputs: [] }];
    const lines = operations.flatMap((operation) => this.operation(operation));
    const places = outputLayout(this.controller.actions).slots.flatMap(({ name, field }) =>
      Array.from({ length: field.kind === "vector" ? field.length : 1 }, (_, index) => {
        return { kind: "decide", name, action: name, index } as const;
      }),
    );
    const results = program?.results.map(this.write) ?? places.map((each) => this.decision(each));
    const numbers = actions.flatMap(({ name, field, first }) =>
      results
        .filter((_, at) => places[at].action === name)
        .map((result) =>
          field.kind === "choice"
            ? `${first} + (${field.values.map(this.write)},).index(${result})`
            : result,
        ),
    );
    lines.push(`action = (${numbers},)`);
    const registers = program?.registers ?? [];
    const held = registers.map(({ name }) => this.write({ op: "register", name }));
    for (const [at, name] of held.entries())
      this.state.set(name, this.write(registers[at].initial));
    if (held.length > 0) lines.push(`${held} = ${registers.map(({ next }) => this.write(next))}`);
    const type = this.isSingle ? "float32" : "float";
    const tanh = JSON.stringify([TANH_NUMERATOR, TANH_DENOMINATOR, TANH_LIMIT]);
    const count = networkWeightCount(this.controller);
    return [
      `number = ${type}`,
      `unit_tanh, unit_sigmoid, unit_relu, unit_step = activations(number, *${tanh})`,
      "def create(weights):",
      ` [${weights.map((_, at) => `w${at}`)}] = *map(number, weights[:${count}]), *map(float, weights[${count}:])`,
      ...Array.from(this.state, ([name, initial]) => ` ${name} = ${initial}`),
      " def guess(o):",
      ...Array.from(this.state.keys(), (name) => `  nonlocal ${name}`),
      ...lines.map((line) => `  ${line}`),
      "  return action",
      " return guess",
    ].join("\n");
  }

  private operation(operation: Operation): string | string[] {
    if (operation.kind === "network") {
      const computed = operation.inputs.map(this.write);
      const network = networkLines(this.controller, this, computed, this.isSingle);
      this.firstOutput = network.size - outputLayout(this.controller.actions).size;
      for (const at of network.recalled) this.state.set(`m${at}`, "number(0)");
      return network.lines;
    }
    const target = this.write({ op: "variable", name: operation.name });
    if (operation.kind === "decide") return `${target} = ${this.decision(operation)}`;
    const cases = operation.cases.map(
      ({ when, value }) => `${this.write(value)} if ${this.write(when)} else `,
    );
    return `${target} = ${cases.join("")}${this.write(operation.otherwise)}`;
  }

  private decision({ action, index = 0, proposal, allowed = [] }: Decision): string {
    const { controller, firstOutput } = this;
    const { slots } = outputLayout(controller.actions);
    const [{ field, offset }] = slots.filter(({ name }) => name === action);
    const proposed = proposal === undefined ? undefined : this.write(proposal);
    const lowest = lowestOutput(controller);
    const output = (at: number): string => `x${(firstOutput ?? 0) + offset + at}`;
    if ("min" in field) {
      const { min, max } = field;
      const { centre, unit } = outputScale(field, controller.program ? -1 : lowest);
      const learned = firstOutput === undefined ? "" : ` + float(${output(index)}) * ${unit}`;
      const clipped = `clip(${proposed ?? centre}${learned}, ${min}, ${max})`;
      return field.kind === "integer" ? `round(${clipped})` : clipped;
    }
    if (firstOutput === undefined) return `${proposed}`;
    const score = (at: number, isProposed: string): string =>
      output(at) + (proposed ? ` + (1 if ${isProposed} else -1) * ${PROPOSAL_MARGIN}` : "");
    if (field.kind === "boolean") return `(${score(0, `${proposed}`)} > ${(lowest + 1) / 2})`;
    const scores = field.values.map((value, at) => {
      const own = score(at, `${proposed} == ${this.write(value)}`);
      return at < allowed.length ? `${own} if ${this.write(allowed[at])} else -inf` : own;
    });
    return `(${field.values.map(this.write)},)[highest([${scores}])]`;
  }
}

/** Python that guesses the actions of this controller with any weights, if that is worth it. */
export function guessSource(
  controller: Controller,
  sensors: readonly Slot[],
  actions: readonly Slot[],
): string | undefined {
  // A network's real outputs show its float32 rounding, and its choices hardly ever do.
  const isSingle =
    controller.layers.length > 0 &&
    actions.some(({ field }) => field.kind === "real" || field.kind === "vector");
  if (controller.weights.length > MOST_WEIGHTS[isSingle ? "single" : "double"]) return undefined;
  return new GuessWriter(controller, sensors, isSingle).source(actions);
}
