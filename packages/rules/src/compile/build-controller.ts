// Joins the parts of a controller: the rules as a program and, where logic is learned, a network.
import type {
  Controller,
  Expression,
  Fields,
  NumberField,
  Observation,
  Operation,
  Program,
} from "@hybrid/core";
import {
  fitted,
  fromGraph,
  type Graph,
  parameterSteps,
  withoutUnused,
  withWritten,
} from "@hybrid/core/kit";
import { entryOf } from "../maps";
import type { CheckedRules, Head } from "../meaning/checked-rules";
import { buildNetwork, type NetworkOptions } from "../network/build-network";
import type { NumberTerm } from "../syntax/tree";
import { HeadLowerer, type LoweredAction } from "./lower-heads";
import { TermLowerer } from "./lower-terms";
import { not, ProgramBuilder } from "./program-builder";
import { zeroTermsOf } from "./zero-terms";

/** How rules become a controller. The default is rules alone, whose written numbers can be learned. */
export interface BuildOptions {
  /** Puts the logic of the boolean and choice actions in a network. */
  readonly network?: NetworkOptions;
  /** Gives comparisons and values a term for each number sensor, with a factor of zero. */
  readonly addsTerms?: boolean;
  /** States that set the step sizes, in place of the sensors' ranges. */
  readonly visited?: readonly Observation<Fields>[];
}

function hasOrdinaryRules({ rules }: Head): boolean {
  return rules.some(({ definition }) => !definition);
}

/** Whether the program only hands the sensors to the network, and its outputs to the actions. */
function addsNothing({ operations }: Program): boolean {
  return operations.every((operation) =>
    operation.kind === "network"
      ? operation.inputs.length === 0
      : operation.kind === "decide" && operation.proposal === undefined && !operation.allowed,
  );
}

/** The network takes the place of what the rules propose for these actions. */
function withoutProposal(operation: Operation, actions: ReadonlySet<string>): Operation {
  if (operation.kind !== "decide" || !actions.has(operation.action)) return operation;
  const { proposal: _, ...rest } = operation;
  return rest;
}

function decide(
  head: Head,
  { proposal, forbidden }: LoweredAction,
  builder: ProgramBuilder,
): Expression[] {
  const allowed =
    forbidden.size > 0 && head.type.values?.map((value) => not(forbidden.get(value) ?? false));
  return proposal.map((entry, index) => {
    const name = builder.name(`learned ${head.name}`);
    builder.operations.push({
      ...{ kind: "decide", name, action: head.name },
      ...(head.action?.field.kind === "vector" && { index }),
      proposal: entry,
      ...(allowed && { allowed }),
    });
    return { op: "variable", name };
  });
}

export function buildController(rules: CheckedRules, options: BuildOptions = {}): Controller {
  const { sensors, actions, heads, source } = rules;
  const builder = new ProgramBuilder();
  const terms = new TermLowerer(rules, builder, options.addsTerms ? zeroTermsOf(rules) : new Map());
  const lowerer = new HeadLowerer(rules, terms, builder);
  const lowered = new Map<Head, LoweredAction>();
  const isDeclared = (head: Head): boolean => head.rules[0]?.declares !== undefined;
  for (const head of [...heads.filter(isDeclared), ...heads.filter((each) => !isDeclared(each))]) {
    if (!head.action) {
      terms.concluded.set(head, lowerer.lowerOwn(head));
      continue;
    }
    const action = lowerer.lowerAction(head);
    const asAction = (entry: Expression): Expression =>
      head.type.kind === "number"
        ? builder.share(fitted(entry, head.action?.field as NumberField, "round"))
        : entry;
    lowered.set(head, action);
    terms.concluded.set(head, action.guard(action.proposal.map(asAction)));
  }

  const ordered = [...lowered.keys()].sort(
    (a, b) => (a.action?.offset ?? 0) - (b.action?.offset ?? 0),
  );
  const isInNetwork = (head: Head): boolean =>
    head.type.kind !== "number" || !hasOrdinaryRules(head);
  const network =
    options.network && ordered.some(isInNetwork)
      ? buildNetwork(
          rules,
          ordered,
          {
            terms,
            outcomesOf: (head, rule) => lowerer.outcomesOf(rule, entryOf(lowered, head).forbidden),
          },
          options.network,
        )
      : undefined;
  if (network) builder.operations.push({ kind: "network", inputs: network.inputs });
  for (const head of ordered) {
    const action = entryOf(lowered, head);
    terms.taken.set(head, action.guard(decide(head, action, builder)));
  }

  const whole = builder.finish(ordered.flatMap((head) => entryOf(terms.taken, head)));
  const learned = new Set(network ? ordered.filter(isInNetwork).map(({ name }) => name) : []);
  const operations = whole.operations.map((each) => withoutProposal(each, learned));
  const program = withoutUnused({ ...whole, operations });
  const graph: Graph = {
    sensors,
    actions,
    hidden: [],
    outputs: [],
    ...network,
    source: source.typed,
  };
  if (!addsNothing(program)) {
    const { values } = builder;
    const steps = parameterSteps({ sensors, actions, program, values }, options.visited);
    graph.program = program;
    graph.parameters = values.map((value, at) => ({ value, step: steps[at] }));
  }
  const controller = fromGraph(graph);
  const isExact = network && options.network?.style.activation === "step";
  // With no program there are no parameters, which a rule that never applies may still have.
  if (!isExact || (!graph.program && whole.parameters.length > 0)) return controller;
  const alone = whole.operations.filter(({ kind }) => kind !== "network");
  return withWritten(controller, withoutUnused({ ...whole, operations: alone }));
}

/** The number in the text that each parameter of its controller stands for. */
export function weightTerms({ learnable }: CheckedRules, { program }: Controller): NumberTerm[] {
  const byPlace = new Map(Array.from(learnable, (each) => [each.place?.digits?.start, each]));
  return (program?.parameters ?? []).map(({ at }) => byPlace.get(at) as NumberTerm);
}
