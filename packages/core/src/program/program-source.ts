// Writes a program's operations as JavaScript.
import type { Controller } from "../controller/controller";
import { keyLiteral, sensorSource } from "../fields/codec-source";
import { outputLayout, type Slot } from "../fields/layout";
import { decisionSource, type Outputs } from "./decision-source";
import { ExpressionPrinter, LONGEST_MIXED_RUN } from "./expression-source";
import { BINDING } from "./operators";
import type { Assignment, Case, Expression, Leaf, Operation, Program } from "./program";

/** The network, as the code around it sees it. */
export interface NetworkCall extends Outputs {
  /** The index in `x` of its first computed input. */
  readonly firstComputed: number;
  /** The statement that runs it. */
  readonly run: string;
}

/** A program's parts of a policy. */
export interface ProgramSource {
  readonly helpers: readonly string[];
  /** The identifier of each parameter. */
  readonly parameters: readonly string[];
  /** Declares what each agent keeps, and `reset` sets it. */
  readonly state: string;
  readonly reset: string;
  /** Runs after the sensors have been checked, and returns the actions. */
  readonly body: string;
}

/** More variables than this would strain the call stack, so they live with the agent. */
const MOST_LOCALS: number = 5000;

/** Users' text, such that it cannot leave a line's comment, nor a `<script>` element around the code. */
export function commentText(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").replace(/<(?=[/!]|script)/gi, "< ");
}

function noteOn({ line, comment }: Case): string {
  if (line === undefined) return "";
  return ` // line ${line}${comment ? `: ${commentText(comment)}` : ""}`;
}

/** Whether an expression is surely not NaN. */
function isSound(value: Expression): boolean {
  return typeof value !== "object" || value.op === "parameter" || value.op === "sensor";
}

class ProgramPrinter {
  readonly expressions: ExpressionPrinter = new ExpressionPrinter((leaf) => this.leaf(leaf));
  private readonly identifiers: Map<string, string> = new Map();
  private readonly uses: Map<string, number> = new Map();
  private readonly slots: Map<string, Slot>;
  private readonly sensor: (name: string, index?: number) => string;

  constructor(
    { sensors, actions }: Controller,
    private readonly program: Program,
  ) {
    this.sensor = sensorSource(sensors);
    this.slots = new Map(outputLayout(actions).slots.map((slot) => [slot.name, slot]));
  }

  /** Nothing else in the code starts with `$`. */
  identifier(key: string, name: string): string {
    const known = this.identifiers.get(key);
    if (known) return known;
    const stem = `$${name.slice(0, 40).replace(/\W+/g, "_").replace(/_$/, "")}`;
    const count = (this.uses.get(stem) ?? 0) + 1;
    const identifier = count > 1 ? `${stem}$${count}` : stem;
    this.uses.set(stem, count);
    this.identifiers.set(key, identifier);
    return identifier;
  }

  leaf(leaf: Leaf): string {
    if (leaf.op === "sensor") return this.sensor(leaf.name, leaf.index);
    if (leaf.op !== "parameter") return this.identifier(`${leaf.op} ${leaf.name}`, leaf.name);
    const { name, line } = this.program.parameters[leaf.index];
    return this.identifier(`parameter ${leaf.index}`, name ?? `line${line}`);
  }

  operation(operation: Operation, network: NetworkCall | undefined): string {
    const { expressions } = this;
    if (operation.kind === "network") {
      const { firstComputed, run } = network as NetworkCall;
      const inputs = operation.inputs.map(
        (input, at) =>
          `x[${firstComputed + at}] = ${expressions.print(input, BINDING.or)} ? 1 : 0;`,
      );
      return [...inputs, run].join("\n");
    }
    const target = this.leaf({ op: "variable", name: operation.name });
    if (operation.kind === "assign") return this.assignment(operation, target);
    const slot = this.slots.get(operation.action) as Slot;
    return decisionSource(operation, slot, target, expressions, network);
  }

  results(): string {
    let next = 0;
    const entry = (): string => this.expressions.print(this.program.results[next++]);
    const entries = [...this.slots.values()].map(({ name, field, width }) => {
      const value =
        field.kind === "vector" ? `[${Array.from({ length: width }, entry).join(", ")}]` : entry();
      return `${keyLiteral(name)}: ${value}`;
    });
    return `{ ${entries.join(", ")} }`;
  }

  private assignment({ cases, otherwise }: Assignment, target: string): string {
    const { expressions } = this;
    const isLong = cases.length > LONGEST_MIXED_RUN;
    const [only] = cases;
    if (cases.length === 1 && only.value === true && otherwise === false) {
      return `${target} = ${expressions.print(only.when)};${noteOn(only)}`;
    }
    const always = cases.findIndex(({ when, value }) => when === true && isSound(value));
    const fallback = cases[always] ?? { when: true, value: otherwise };
    const lines = (always < 0 ? cases : cases.slice(0, always)).map((each, index) => {
      const value = expressions.print(each.value);
      const tests = each.when === true ? [] : [expressions.print(each.when, BINDING.and)];
      if (!isSound(each.value)) tests.push(`(y = ${value}) === y`);
      const test = `if (${tests.join(" && ")})`;
      const take = `${target} = ${isSound(each.value) ? value : "y"};`;
      if (isLong) return `${test} { ${take} break; }${noteOn(each)}`;
      return `${index > 0 ? "else " : ""}${test} ${take}${noteOn(each)}`;
    });
    const last = `${target} = ${expressions.print(fallback.value)};${noteOn(fallback)}`;
    if (isLong) return ["do {", ...lines, last, "} while (false);"].join("\n");
    return [...lines, lines.length > 0 ? `else ${last}` : last].join("\n");
  }
}

/** The JavaScript of a controller's program. `network` is needed if it has layers. */
export function programSource(
  controller: Controller,
  program: Program,
  network: NetworkCall | undefined,
): ProgramSource {
  const { operations, registers } = program;
  const printer = new ProgramPrinter(controller, program);
  const print = (expression: Expression): string => printer.expressions.print(expression);
  const parameters = program.parameters.map((_, index) => printer.leaf({ op: "parameter", index }));
  const variables = operations.flatMap((operation) =>
    operation.kind === "network" ? [] : printer.leaf({ op: "variable", name: operation.name }),
  );
  const held = registers.map(({ name }) => printer.leaf({ op: "register", name }));
  const pending = registers.map(({ name }) => printer.identifier(`next ${name}`, `next ${name}`));
  const locals = `let ${["y", ...variables, ...pending].join(", ")};`;
  const areLocal = variables.length + pending.length <= MOST_LOCALS;
  const body = [
    ...(areLocal ? [locals] : []),
    ...operations.map((operation) => printer.operation(operation, network)),
    `const actions = ${printer.results()};`,
    ...registers.map(({ next }, at) => `${pending[at]} = ${print(next)};`),
    ...held.map((register, at) => `${register} = ${pending[at]};`),
    "return actions;",
  ];
  const initial = registers.map(({ initial }, at) => `${held[at]} = ${print(initial)};`);
  return {
    helpers: printer.expressions.helpers(),
    parameters,
    state: [...(areLocal ? [] : [locals]), ...initial.map((each) => `var ${each}`)].join("\n"),
    reset: initial.join(" "),
    body: body.join("\n"),
  };
}
