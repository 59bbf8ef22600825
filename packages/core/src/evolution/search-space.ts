// A controller as an optimizer sees it, and the changes of shape that an optimizer may ask for.
import {
  type Controller,
  freeIndices,
  freeWeightsOf,
  isRecurrent,
  networkWeightCount,
} from "../controller/controller";
import { addMemory, addSpareUnit } from "../controller/extend";
import { assemble } from "../controller/from-graph";
import {
  type Graph,
  type Link,
  numberVariables,
  outputDrivers,
  type Source,
  type SumUnit,
  sourcesOf,
  sumUnits,
  toIndexedGraph,
  type Weight,
  weightsOf,
} from "../controller/graph";
import type { Random } from "../support/random";
import type { Group, OptimizerRequest, SearchSpace } from "./optimizer";

interface Neuron {
  unit: SumUnit;
  group: Group;
}

/** The weights that each unit owns, and the links that leave it. */
interface Ownership {
  readonly owned: Map<Source, Weight[]>;
  readonly outgoing: Map<Source, Link[]>;
}

/** A hidden unit owns its incoming weights and its links to outputs; an output owns what is left. */
function assignLinks(unit: SumUnit, outputs: Set<Source>, { owned, outgoing }: Ownership): void {
  for (const link of unit.links) {
    const feedsOutput = outputs.has(unit) && !outputs.has(link.from) && owned.has(link.from);
    owned.get(feedsOutput ? link.from : unit)?.push(link);
    outgoing.get(link.from)?.push(link);
  }
}

function neuronsOf(graph: Graph, variables: Map<Weight, number>): Neuron[] {
  const outputs = new Set<Source>([...graph.outputs, ...outputDrivers(graph)]);
  const selected = new Set(
    [...graph.hidden, ...graph.outputs]
      .filter((unit) => unit.activation === "select")
      .flatMap(sourcesOf),
  );
  const units = sumUnits(graph);
  const owned = new Map<Source, Weight[]>(units.map((unit) => [unit, [unit.bias]]));
  const outgoing = new Map<Source, Link[]>(units.map((unit) => [unit, []]));
  for (const unit of units) assignLinks(unit, outputs, { owned, outgoing });
  const free = (weights: Weight[] = []): number[] =>
    weights.flatMap((weight) => variables.get(weight) ?? []);
  const neurons = units.map((unit): Neuron => {
    const touching = [...unit.links, ...(outgoing.get(unit) ?? [])];
    const isPinned =
      unit.label ||
      outputs.has(unit) ||
      selected.has(unit) ||
      touching.some(({ step }) => step === 0);
    return {
      unit,
      group: {
        variables: free(owned.get(unit)),
        outgoing: free(outgoing.get(unit)),
        removable: !isPinned,
      },
    };
  });
  return neurons.filter(({ group }) => group.variables.length > 0);
}

/** The numbers on one line of the rules work together, as the weights of one neuron do. */
function parameterGroups(
  { program, parameters = [] }: Graph,
  variables: Map<Weight, number>,
): Group[] {
  const lines = new Map<number, number[]>();
  for (const [index, { line }] of (program?.parameters ?? []).entries()) {
    const variable = variables.get(parameters[index]);
    if (variable === undefined) continue;
    if (!lines.has(line)) lines.set(line, []);
    lines.get(line)?.push(variable);
  }
  return Array.from(lines.values(), (own) => ({ variables: own, outgoing: [], removable: false }));
}

function boundsOf(controller: Controller, free: number[]): Pick<SearchSpace, "lower" | "upper"> {
  const first = networkWeightCount(controller);
  const parameters = controller.program?.parameters ?? [];
  if (parameters.every(({ min }) => min === undefined)) return {};
  return {
    lower: Float64Array.from(free, (index) => parameters[index - first]?.min ?? -Infinity),
    upper: Float64Array.from(free, (index) => parameters[index - first]?.max ?? Infinity),
  };
}

/** The space of a controller's free weights. */
export function searchSpaceOf(controller: Controller, noisy: boolean): SearchSpace {
  const { graph, weights } = toIndexedGraph(controller);
  const variables = numberVariables(weights);
  const free = freeIndices(controller);
  return {
    start: freeWeightsOf(controller),
    steps: Float64Array.from(free, (index) => controller.steps[index]),
    ...boundsOf(controller, free),
    groups: [
      ...neuronsOf(graph, variables).map(({ group }) => group),
      ...parameterGroups(graph, variables),
    ],
    // Where the outputs are frozen, the user has asked to keep the network's meaning.
    growable: outputDrivers(graph).some((unit) => weightsOf(unit).some(({ step }) => step > 0)),
    noisy,
  };
}

function dropUnit(graph: Graph, neuron: Neuron | undefined): void {
  if (!neuron?.group.removable)
    throw new TypeError("The optimizer asked to drop a group that must stay.");
  graph.hidden = graph.hidden.filter((unit) => unit !== neuron.unit);
  for (const unit of sumUnits(graph))
    unit.links = unit.links.filter(({ from }) => from !== neuron.unit);
}

/** The controller with a neuron added or dropped, and each of its variables' old index, or −1. */
export function reshaped(
  controller: Controller,
  request: Exclude<OptimizerRequest, { kind: "stop" }>,
  random: Random,
): { controller: Controller; origins: number[] } {
  const { graph, weights } = toIndexedGraph(controller);
  const before = numberVariables(weights);
  if (request.kind === "dropGroup") {
    dropUnit(graph, neuronsOf(graph, before)[request.group]);
  } else {
    addSpareUnit(graph, random);
    if (isRecurrent(controller.layers)) addMemory(graph);
  }
  const after = assemble(graph);
  const origins = [...numberVariables(after.weights).keys()].map(
    (weight) => before.get(weight) ?? -1,
  );
  return { controller: after.controller, origins };
}
