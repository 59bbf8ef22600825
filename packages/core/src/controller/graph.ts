// A controller as units that point at each other: the form in which to build or edit one.
import type { Fields, Signature } from "../fields/fields";
import type { Program } from "../program/program";
import {
  type Activation,
  type Controller,
  layerSize,
  networkInputCount,
  type Span,
  spanLength,
  type UnitLabel,
} from "./controller";

/** A unit, or the index of a network input. */
export type Source = Unit | number;

/** One weight and its step size. A step of zero freezes it. */
export interface Weight {
  value: number;
  step: number;
}

/** A weighted link. A recurrent one reads its source as it was in the previous step. */
export interface Link extends Weight {
  from: Source;
  recurrent?: boolean;
}

/** A unit that applies its activation to its bias plus its weighted links. */
export interface SumUnit {
  activation: Activation;
  bias: Weight;
  links: Link[];
  label?: UnitLabel;
}

/** A unit that copies the `value` of its first case whose `when` is above ½, or else `otherwise`. */
export interface SelectUnit {
  activation: "select";
  cases: { when: Source; value: Source }[];
  otherwise: Source;
  label?: UnitLabel;
}

export type Unit = SumUnit | SelectUnit;

/** A network in editable form. */
export interface Graph<Sensors extends Fields = Fields, Actions extends Fields = Fields>
  extends Signature<Sensors, Actions> {
  /** Each unit comes after those that it reads in the same step. */
  hidden: Unit[];
  /** One for each network output, all with one activation. Only recurrent links read them. */
  outputs: Unit[];
  source?: string;
  /** The operations around the network, and the value and step size of each of their parameters. */
  program?: Program;
  parameters?: Weight[];
}

/** A graph, with its weights in the order of the controller's `weights`. */
export interface IndexedGraph<G extends Graph = Graph> {
  graph: G;
  weights: Weight[];
}

/** What a unit reads in the same step. */
export function sourcesOf(unit: Unit): Source[] {
  if (unit.activation !== "select") {
    return unit.links.filter((link) => !link.recurrent).map((link) => link.from);
  }
  return [...unit.cases.flatMap(({ when, value }) => [when, value]), unit.otherwise];
}

/** A link that is zero and frozen is the same as no link. */
export function isLive(link: Link): boolean {
  return link.value !== 0 || link.step !== 0;
}

function positionsIn(span: Span): number[] {
  return Array.from({ length: spanLength(span) }, (_, index) => span[0] + index);
}

function blankUnits({ layers, labels }: Controller): Unit[] {
  const units = layers.flatMap((layer) =>
    Array.from(
      { length: layerSize(layer) },
      (): Unit =>
        layer.kind === "select"
          ? { activation: "select", cases: [], otherwise: 0 }
          : { activation: layer.activation, bias: { value: 0, step: 0 }, links: [] },
    ),
  );
  for (const [index, label] of labels.entries()) if (label) units[index].label = label;
  return units;
}

/** Like {@link toGraph}, and also says which object stands for each weight. */
export function toIndexedGraph<S extends Fields, A extends Fields>(
  controller: Controller<S, A>,
): IndexedGraph<Graph<S, A>> {
  const { sensors, actions, layers, source, program } = controller;
  const inputCount = networkInputCount(controller);
  const units = blankUnits(controller);
  const sourceAt = (at: number): Source => (at < inputCount ? at : units[at - inputCount]);
  const weights: Weight[] = [];
  const fill = <W extends Weight>(weight: W): W => {
    weight.value = controller.weights[weights.length];
    weight.step = controller.steps[weights.length];
    weights.push(weight);
    return weight;
  };
  const linksFrom = (positions: readonly number[], recurrent: boolean): Link[] =>
    positions
      .map((at) => fill({ from: sourceAt(at), value: 0, step: 0, recurrent }))
      .filter(isLive);

  let next = 0;
  for (const layer of layers) {
    for (let index = 0; index < layerSize(layer); index++) {
      const unit = units[next++];
      const reads = layer.kind === "dense" ? positionsIn(layer.reads) : layer.reads[index];
      if (unit.activation === "select") {
        for (let at = 0; at + 1 < reads.length; at += 2) {
          unit.cases.push({ when: sourceAt(reads[at]), value: sourceAt(reads[at + 1]) });
        }
        unit.otherwise = sourceAt(reads[reads.length - 1]);
      } else if (layer.kind !== "select") {
        const recalls = layer.kind === "dense" ? positionsIn(layer.recalls) : layer.recalls[index];
        fill(unit.bias);
        unit.links = [...linksFrom(reads, false), ...linksFrom(recalls, true)];
      }
    }
  }
  const firstOutput = units.length - (layers.length > 0 ? layerSize(layers[layers.length - 1]) : 0);
  const parameters = program?.parameters.map(() => fill({ value: 0, step: 0 }));
  const [hidden, outputs] = [units.slice(0, firstOutput), units.slice(firstOutput)];
  return { graph: { sensors, actions, hidden, outputs, source, program, parameters }, weights };
}

/** A controller as a fresh graph, which the caller may edit and hand to `fromGraph`. */
export function toGraph<S extends Fields, A extends Fields>(
  controller: Controller<S, A>,
): Graph<S, A> {
  return toIndexedGraph(controller).graph;
}

/** The units that learning steers the actions with: the outputs, or what they copy by default. */
export function outputDrivers({ outputs }: Graph): SumUnit[] {
  const drivers = new Set<SumUnit>();
  for (const output of outputs) {
    let source: Source = output;
    while (typeof source !== "number" && source.activation === "select") source = source.otherwise;
    if (typeof source !== "number" && !source.label?.sealed) drivers.add(source);
  }
  return [...drivers];
}

/** A unit's bias and links. */
export function weightsOf(unit: Unit): Weight[] {
  return unit.activation === "select" ? [] : [unit.bias, ...unit.links];
}

/** The variable of a search that each free weight is. */
export function numberVariables(weights: Weight[]): Map<Weight, number> {
  return new Map(weights.filter(({ step }) => step > 0).map((weight, index) => [weight, index]));
}

/** The units that have weights. */
export function sumUnits({ hidden, outputs }: Graph): SumUnit[] {
  return [...hidden, ...outputs].filter(
    (unit: Unit): unit is SumUnit => unit.activation !== "select",
  );
}
