import type { Fields } from "../fields/fields";
import { asDoubles } from "../support/doubles";
import {
  asWeight,
  type Controller,
  type Layer,
  networkInputCount,
  type Span,
  spanLength,
} from "./controller";
import {
  type Graph,
  isLive,
  type Link,
  type Source,
  type SumUnit,
  sourcesOf,
  type Unit,
  type Weight,
} from "./graph";

/** A dense weight runs several times as fast as a sparse one, so some padding with zeros pays. */
const MOST_PADDING: number = 4;

type Locate = (source: Source) => number;

/** Puts each hidden unit in the earliest layer that it can run in, beside units of its activation. */
function layerUnits({ hidden, outputs }: Graph): Unit[][] {
  const depths = new Map<Source, number>();
  const levels: Map<string, Unit[]>[] = [];
  for (const unit of hidden) {
    let depth = 0;
    for (const source of sourcesOf(unit)) {
      const below = typeof source === "number" ? -1 : depths.get(source);
      if (below === undefined) throw new Error("fromGraph: a unit comes before one that it reads.");
      depth = Math.max(depth, below + 1);
    }
    depths.set(unit, depth);
    levels[depth] ??= new Map();
    const kind = `${unit.activation} ${Boolean(unit.label?.sealed)}`;
    const layer = levels[depth].get(kind);
    if (layer) layer.push(unit);
    else levels[depth].set(kind, [unit]);
  }
  if (outputs.some((unit) => unit.activation !== outputs[0].activation)) {
    throw new Error("fromGraph: all outputs must have one activation.");
  }
  const layers = levels.flatMap((level) => [...level.values()]);
  return outputs.length > 0 ? [...layers, outputs] : layers;
}

/** A unit's links of one kind, by the position that they read, in rising order. */
function linksByPosition(unit: SumUnit, recurrent: boolean, locate: Locate): Map<number, Link> {
  const entries = unit.links
    .filter((link) => isLive(link) && Boolean(link.recurrent) === recurrent)
    .map((link): [number, Link] => [locate(link.from), link])
    .sort((a, b) => a[0] - b[0]);
  const links = new Map(entries);
  if (links.size < entries.length) throw new Error("fromGraph: a unit links to one source twice.");
  return links;
}

function coveringSpan(units: Map<number, Link>[]): Span {
  let [start, end] = [Infinity, 0];
  for (const links of units) {
    for (const position of links.keys()) {
      start = Math.min(start, position);
      end = Math.max(end, position + 1);
    }
  }
  return end === 0 ? [0, 0] : [start, end];
}

function sumLayer(units: SumUnit[], locate: Locate, weights: Weight[]): Layer {
  const { activation } = units[0];
  const reads = units.map((unit) => linksByPosition(unit, false, locate));
  const recalls = units.map((unit) => linksByPosition(unit, true, locate));
  const spans = { reads: coveringSpan(reads), recalls: coveringSpan(recalls) };
  const linkCount = [...reads, ...recalls].reduce((sum, links) => sum + links.size, 0);
  // Padding would let a learned unit that overflows reach a sealed one, since 0 × ∞ is NaN.
  const isDense =
    !units.some(({ label }) => label?.sealed) &&
    units.length * (spanLength(spans.reads) + spanLength(spans.recalls)) <=
      MOST_PADDING * linkCount;
  const append = (links: Map<number, Link>, [start, end]: Span): void => {
    if (!isDense) for (const link of links.values()) weights.push(link);
    else for (let at = start; at < end; at++) weights.push(links.get(at) ?? { value: 0, step: 0 });
  };
  for (const [index, unit] of units.entries()) {
    weights.push(unit.bias);
    append(reads[index], spans.reads);
    append(recalls[index], spans.recalls);
  }
  if (isDense) return { kind: "dense", activation, size: units.length, ...spans };
  const positions = (links: Map<number, Link>): number[] => [...links.keys()];
  return {
    kind: "sparse",
    activation,
    reads: reads.map(positions),
    recalls: recalls.map(positions),
  };
}

/** Like {@link fromGraph}, and also says which object became each weight. */
export function assemble<S extends Fields, A extends Fields>(
  graph: Graph<S, A>,
): { controller: Controller<S, A>; weights: Weight[] } {
  const { sensors, actions, source, program, parameters = [] } = graph;
  const layered = layerUnits(graph);
  const units = layered.flat();
  const inputCount = networkInputCount(graph);
  const positions = new Map(units.map((unit, index) => [unit, inputCount + index]));
  const locate: Locate = (from) => {
    const position = typeof from === "number" ? from : positions.get(from);
    if (position === undefined)
      throw new Error("fromGraph: a link leads to a unit outside the graph.");
    return position;
  };
  const weights: Weight[] = [];
  const layers = layered.map(
    (members): Layer =>
      members[0].activation === "select"
        ? { kind: "select", reads: members.map((unit) => sourcesOf(unit).map(locate)) }
        : sumLayer(members as SumUnit[], locate, weights),
  );
  const all = weights.concat(parameters);
  const controller: Controller<S, A> = {
    sensors,
    actions,
    ...(program && { program }),
    layers,
    weights: asDoubles(
      all.map(({ value }, index) => (index < weights.length ? asWeight(value) : value)),
    ),
    steps: asDoubles(all.map(({ step }) => step)),
    labels: units.map((unit) => unit.label ?? null),
    ...(source === undefined ? {} : { source }),
  };
  return { controller, weights: all };
}

/** The controller that computes a graph, with each layer dense or sparse as runs faster. */
export function fromGraph<S extends Fields, A extends Fields>(
  graph: Graph<S, A>,
): Controller<S, A> {
  return assemble(graph).controller;
}
