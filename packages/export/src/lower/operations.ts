// A program's operations as the statements of one function.
import type { Expression, Operation, Program } from "@hybrid/core";
import { expressionsOf, outputLayout, type Slot } from "@hybrid/core/kit";
import { correctedBy, leavesOf, variableOf } from "../program/expressions";
import type { Titles } from "../program/titles";
import type { Lines } from "../write/layout";
import { lowerAssignment, startsAsNaN } from "./assignment";
import { lowerDecision, lowerNetworkRun, type Network } from "./network-ends";
import type { Scope } from "./scope";
import { Target } from "./target";

/** Whether an operation only names a number, as a `const` does. */
export function isConstant({ controller }: Scope, operation: Operation): boolean {
  if (operation.kind !== "assign" || Object.hasOwn(controller.actions, operation.name))
    return false;
  return operation.cases[0]?.when === true && typeof operation.cases[0].value === "number";
}

/** The index of the last operation that reads each variable, or Infinity if the step's end does. */
function lastReads({ operations, results, registers }: Program): Map<string | undefined, number> {
  const reads = new Map<string | undefined, number>();
  const note = (expressions: readonly Expression[], at: number): void => {
    for (const leaf of expressions.flatMap(leavesOf)) reads.set(variableOf(leaf), at);
  };
  for (const [at, operation] of operations.entries()) note(expressionsOf(operation), at);
  note([...results, ...registers.map(({ next }) => next)], Infinity);
  return reads;
}

/** The variable that an operation corrects in one assignment, if any. */
function formerOf(scope: Scope, operation: Operation): string | undefined {
  if (operation.kind === "network") return undefined;
  if (operation.kind === "decide") {
    const isChoice = scope.controller.actions[operation.action].kind === "choice";
    return isChoice ? undefined : variableOf(operation.proposal);
  }
  return startsAsNaN(scope, operation) ? undefined : correctedBy(operation);
}

/** A person would correct a variable in place, where nothing reads its old value later. */
function formerVariables(scope: Scope, operations: readonly Operation[]): Map<Operation, string> {
  const { program, types } = scope.tidied;
  const reads = lastReads(program);
  const formers = new Map<Operation, string>();
  const locals = new Set(operations.flatMap((each) => (each.kind === "network" ? [] : each.name)));
  for (const [at, operation] of program.operations.entries()) {
    const name = formerOf(scope, operation);
    if (operation.kind === "network" || name === undefined || reads.get(name) !== at) continue;
    const isAlike =
      types.of({ op: "variable", name }) === types.of({ op: "variable", name: operation.name });
    if (isAlike && locals.has(name)) formers.set(operation, name);
  }
  return formers;
}

export function lowerOperations(scope: Scope, titles: Titles, network: Network | undefined): Lines {
  const operations = scope.tidied.program.operations.filter((each) => !isConstant(scope, each));
  const slots = new Map(
    outputLayout(scope.controller.actions).slots.map((slot) => [slot.name, slot]),
  );
  const formers = formerVariables(scope, operations);
  const passedOn = new Set(formers.values());
  const statements = operations.map((operation): Lines => {
    if (operation.kind === "network") return lowerNetworkRun(scope, operation, network as Network);
    const { name } = operation;
    const target = new Target(
      scope,
      name,
      titles.variable(name),
      formers.get(operation),
      passedOn.has(name),
    );
    if (operation.kind === "assign") return lowerAssignment(scope, operation, target);
    return lowerDecision(scope, operation, slots.get(operation.action) as Slot, network, target);
  });
  const isCode = (line: Lines[number]): boolean =>
    !String(line).startsWith(scope.writer.language.commentMark);
  // Lone statements run on, and so does one that corrects the variable above it.
  let follows = 0;
  return statements.flatMap((lines, at) => {
    const isCorrection = formers.has(operations[at]);
    const isLone =
      lines.length === 1 && !("name" in operations[at] && passedOn.has(operations[at].name));
    const runsOn = isCorrection ? isCode(lines[0]) : isLone && follows === 1;
    follows = isCorrection ? 0 : lines.filter(isCode).length;
    return runsOn ? lines : ["", ...lines];
  });
}
