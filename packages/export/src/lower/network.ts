// A network as tables, and one function with loops for each layer. It repeats the float32 operations
// of the library's kernel in their order. The previous step's activations follow this step's in `x`.
import type {
  Activation,
  Controller,
  DenseLayer,
  Layer,
  SelectLayer,
  SparseLayer,
} from "@hybrid/core";
import {
  isRecurrent,
  layerSize,
  layerWeightCount,
  networkInputCount,
  shortWeight,
  spanLength,
} from "@hybrid/core/kit";
import { floatOperation } from "../write/helpers";
import { type Lines, listed, paragraphs } from "../write/layout";
import type { Code, Operand, Writer } from "../write/writer";

export function offsetBy(start: number, index: string): string {
  return start === 0 ? index : `${start} + ${index}`;
}

function activated(w: Writer, activation: Exclude<Activation, "linear">, sum: string): Code {
  const float = (value: number): Code => w.number(value, "float");
  if (activation === "tanh") return w.call("tanh32", sum);
  if (activation === "sigmoid") {
    const half = (x: Operand): Code => floatOperation(w, "multiply", 0.5, x);
    return floatOperation(w, "add", 0.5, half(w.call("tanh32", half(sum))));
  }
  return w.apply(
    "if",
    w.apply(">", sum, float(0)),
    activation === "relu" ? sum : float(1),
    float(0),
  );
}

/** Writes one layer's tables and loops. */
class LayerWriter {
  readonly tables: Lines[] = [];
  private readonly target: string;

  constructor(
    private readonly w: Writer,
    private readonly title: string,
    start: number,
    private readonly size: number,
    /** Where the previous step's activations start. */
    private readonly previous: number,
  ) {
    this.target = `x[${offsetBy(start, "unit")}]`;
  }

  loops(layer: Layer, weights: readonly number[]): Lines {
    if (layer.kind === "select") return this.select(layer);
    const { w, target } = this;
    const { activation } = layer;
    const sums = layer.kind === "dense" ? this.dense(layer, weights) : this.sparse(layer, weights);
    if (activation === "linear") return sums;
    return [...sums, ...this.eachUnit(w.assign(target, activated(w, activation, target)))];
  }

  /** The units are the inner loop, so that a compiler can sum several at once without reordering any. */
  private dense({ reads, recalls }: DenseLayer, weights: readonly number[]): Lines {
    const { w, size } = this;
    const rows = Array.from({ length: weights.length / size }, (_, row) =>
      Array.from({ length: size }, (_, unit) => weights[(unit * weights.length) / size + row]),
    );
    const add = (name: string, position: number, own: readonly number[][]): Lines => {
      if (own.length === 0) return [];
      const table = this.table(
        name,
        "float",
        own,
        "A row for each input, and a column for each unit.",
      );
      const link = this.addLink("value", `${table}[i * ${size} + unit]`);
      const value = w.language.declare(
        { id: "value", type: "float" },
        `x[${offsetBy(position, "i")}]`,
        false,
      );
      return w.language.loop("i", "0", String(own.length), [...value, ...this.eachUnit(link)]);
    };
    return [
      ...this.eachUnit(this.setBias(rows[0])),
      ...add("weights", reads[0], rows.slice(1, 1 + spanLength(reads))),
      ...add("recurrent weights", this.previous + recalls[0], rows.slice(1 + spanLength(reads))),
    ];
  }

  private sparse({ reads, recalls }: SparseLayer, weights: readonly number[]): Lines {
    const sources = reads.map((own, unit) => [
      ...own,
      ...recalls[unit].map((at) => this.previous + at),
    ]);
    let next = 0;
    const rows = sources.map(({ length }) => {
      next += 1 + length;
      return weights.slice(next - 1 - length, next);
    });
    const links = rows.map((row) => row.slice(1));
    return this.eachUnit(
      this.setBias(rows.map(([bias]) => bias)),
      ...this.eachLink(sources, (source) => [
        this.addLink(`x[${source}]`, `${this.table("weights", "float", links)}[link]`),
      ]),
    );
  }

  /** The cases are listed from the last to the first, so that the first to hold has the last word. */
  private select({ reads }: SelectLayer): Lines {
    const { w, target } = this;
    const column = (parity: number): number[][] =>
      reads.map((own) => own.filter((_, at) => at % 2 === parity && at < own.length - 1).reverse());
    const defaults = this.table("defaults", "index", [reads.map((own) => own[own.length - 1])]);
    return this.eachUnit(
      w.assign(target, `x[${defaults}[unit]]`),
      ...this.eachLink(column(0), (source) =>
        w.when(
          w.apply(">", `x[${source}]`, w.number(0.5, "float")),
          w.assign(target, `x[${this.table("picks", "index", column(1))}[link]]`),
        ),
      ),
    );
  }

  private eachUnit(...body: Lines): Lines {
    return this.w.language.loop("unit", "0", String(this.size), body);
  }

  private eachLink(sources: readonly number[][], body: (source: string) => Lines): Lines {
    const ends = [0];
    for (const { length } of sources) ends.push(ends[ends.length - 1] + length);
    if (ends[sources.length] === 0) return [];
    const first = this.table("links", "index", [ends], "Where each unit's links start.");
    const link = body(`${this.table("sources", "index", sources)}[link]`);
    return this.w.language.loop("link", `${first}[unit]`, `${first}[unit + 1]`, link);
  }

  private setBias(biases: readonly number[]): string {
    return this.w.assign(this.target, `${this.table("biases", "float", [biases])}[unit]`);
  }

  private addLink(value: string, weight: string): string {
    const product = floatOperation(this.w, "multiply", value, weight);
    return this.w.assign(this.target, floatOperation(this.w, "add", this.target, product));
  }

  private table(
    name: string,
    type: "float" | "index",
    rows: readonly (readonly number[])[],
    note?: string,
  ): string {
    const { language, names } = this.w;
    const id = names.take("constant", this.title, name);
    const entry = (value: number): string =>
      type === "float" ? language.number(shortWeight(value), type) : String(value);
    const lines = rows.filter((row) => row.length > 0).map((row) => `${listed(row.map(entry))},`);
    this.tables.push([...this.w.comment(note), ...language.table(id, type, lines)]);
    return id;
  }
}

/** Defines the function `run`, which works on `length` floats, of which the first `size` are this step's. */
export function lowerNetwork(
  w: Writer,
  controller: Controller,
): { run: string; size: number; length: number; tables: Lines } {
  const { layers, weights } = controller;
  let [start, firstWeight] = [networkInputCount(controller), 0];
  const size = layers.reduce((sum, layer) => sum + layerSize(layer), start);
  const tables: Lines[] = [];
  const loops = layers.map((layer, at) => {
    const own = weights.slice(firstWeight, firstWeight + layerWeightCount(layer));
    const writer = new LayerWriter(w, `layer ${at + 1}`, start, layerSize(layer), size);
    const lines = writer.loops(layer, own);
    tables.push(...writer.tables);
    start += layerSize(layer);
    firstWeight += own.length;
    return lines;
  });
  const remembers = isRecurrent(layers);
  if (remembers)
    loops.push(w.language.loop("i", "0", String(size), [w.assign(`x[${size} + i]`, "x[i]")]));
  const run = w.names.take("function", "run network");
  const note = `x holds the inputs, then each layer's units${remembers ? ", then their last values" : ""}.`;
  w.define({
    id: run,
    note,
    parameters: [{ id: "x", type: "floats" }],
    body: paragraphs(...loops),
  });
  return { run, size, length: remembers ? 2 * size : size, tables: paragraphs(...tables) };
}
