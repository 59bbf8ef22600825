// Sensors into a network, and actions out of it, as docs/formats.md describes them.
import type { ChoiceField, Decision, Expression, NetworkRun } from "@hybrid/core";
import {
  inputLayout,
  isBinary,
  lowestOutput,
  outputScale,
  PROPOSAL_MARGIN,
  type Slot,
  sensorScale,
} from "@hybrid/core/kit";
import type { Lines } from "../write/layout";
import type { Code } from "../write/writer";
import { offsetBy } from "./network";
import type { Scope } from "./scope";
import type { Target } from "./target";

/** The vector of activations, as the main function reaches it, and the function that fills it in. */
export interface Network {
  readonly vector: string;
  readonly firstOutput: number;
  readonly run: string;
}

function setTruth(scope: Scope, vector: string, position: number, truth: Expression): string {
  const { writer } = scope;
  const value = writer.apply(
    "if",
    scope.code(truth),
    writer.number(1, "float"),
    writer.number(0, "float"),
  );
  return writer.assign(`${vector}[${position}]`, value);
}

function encode(scope: Scope, vector: string, { name, field, offset, width }: Slot): Lines {
  const { writer } = scope;
  const sensor: Expression = { op: "sensor", name };
  if (field.kind === "boolean") return [setTruth(scope, vector, offset, sensor)];
  if (field.kind === "choice") {
    return field.values.map((value, at) =>
      setTruth(scope, vector, offset + at, { op: "=", operands: [sensor, value] }),
    );
  }
  const { text } = scope.code(sensor);
  if (isBinary(field)) {
    const count = field.min === 0 ? text : writer.apply("add", text, -field.min);
    return Array.from({ length: width }, (_, bit) =>
      writer.assign(`${vector}[${offset + bit}]`, writer.call("bit", count, 2 ** bit)),
    );
  }
  const { centre, unit } = sensorScale(field);
  const set = (position: string, value: string): string =>
    writer.assign(`${vector}[${position}]`, writer.call("toInput", value, centre, unit));
  if (field.kind !== "vector") return [set(String(offset), text)];
  const i = writer.counter();
  return writer.language.loop(i, "0", String(width), [set(offsetBy(offset, i), `${text}[${i}]`)]);
}

export function lowerNetworkRun(
  scope: Scope,
  { inputs }: NetworkRun,
  { vector, run }: Network,
): Lines {
  const { slots, size } = inputLayout(scope.controller.sensors);
  return [
    ...slots.flatMap((slot) => encode(scope, vector, slot)),
    ...inputs.map((input, at) => setTruth(scope, vector, size + at, input)),
    scope.writer.language.perform(`${run}(${vector})`),
  ];
}

/** The first allowed value starts as the winner, so that even NaN outputs pick an allowed one. */
function highestAllowed(
  scope: Scope,
  { values }: ChoiceField,
  allowed: readonly Expression[],
  scores: readonly Code[],
  target: Target,
): Lines {
  const { writer } = scope;
  const { declare } = writer.language;
  if (values.length === 1) return target.start(values[0]);
  const best = writer.names.take("local", "best", target.title, "score");
  const lastToKeep = values.length - 1;
  // Until a value is sure to have been allowed, the code has to ask whether one was.
  const firstSure = values.findIndex((_, at) => (allowed[at] ?? true) === true);
  const isOpen =
    firstSure === 0 ? undefined : writer.names.take("local", target.title, "undecided");
  const rivals = values.slice(1).flatMap((value, before) => {
    const at = before + 1;
    const mayBeOpen = isOpen !== undefined && (firstSure < 0 || at <= firstSure);
    const isHigher = writer.apply(">", scores[at], best);
    const wins = mayBeOpen ? writer.apply("or", isOpen, isHigher) : isHigher;
    const tests = (allowed[at] ?? true) === true ? [wins] : [scope.code(allowed[at]), wins];
    return writer.when(
      writer.apply("and", ...tests),
      target.set(value),
      ...(at < lastToKeep ? [writer.assign(best, scores[at])] : []),
      ...(mayBeOpen && at < lastToKeep ? [writer.assign(isOpen, writer.symbol("false"))] : []),
    );
  });
  const opening = isOpen && scope.code({ op: "not", operands: [allowed[0]] }).text;
  return [
    ...target.start(values[0], true),
    ...declare({ id: best, type: "number" }, scores[0].text, values.length > 2),
    ...(isOpen ? declare({ id: isOpen, type: "boolean" }, opening, values.length > 2) : []),
    ...rivals,
  ];
}

export function lowerDecision(
  scope: Scope,
  { index = 0, proposal, allowed = [] }: Decision,
  { field, offset }: Slot,
  network: Network | undefined,
  target: Target,
): Lines {
  const { writer, controller } = scope;
  const output = (at: number): Code =>
    writer.call("toNumber", `${network?.vector}[${(network?.firstOutput ?? 0) + offset + at}]`);
  if ("min" in field) {
    const { centre, unit } = outputScale(field, controller.program ? -1 : lowestOutput(controller));
    const terms = [
      ...(proposal === undefined && centre === 0 ? [] : [scope.code(proposal ?? centre)]),
      ...(network
        ? [unit === 1 ? output(index) : writer.apply("multiply", output(index), unit)]
        : []),
    ];
    const sum = writer.apply("add", ...terms);
    const number = field.kind === "integer" ? writer.call("round", sum) : sum;
    return target.start(writer.call("toAction", number, field.min, field.max));
  }
  const score = (at: number, isProposed: Expression | undefined): Code => {
    if (isProposed === undefined) return output(at);
    return writer.apply(
      "add",
      output(at),
      writer.apply("if", scope.code(isProposed), PROPOSAL_MARGIN, -PROPOSAL_MARGIN),
    );
  };
  if (field.kind === "boolean") {
    return target.start(writer.apply(">", score(0, proposal), (lowestOutput(controller) + 1) / 2));
  }
  const scores = field.values.map((value, at) =>
    score(at, proposal === undefined ? proposal : { op: "=", operands: [proposal, value] }),
  );
  return highestAllowed(scope, field, allowed, scores, target);
}
