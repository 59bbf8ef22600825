// A network as tables, and one function with a loop for each layer. It repeats the float32 operations
// of the library's kernel in their order. The previous step's activations follow this step's in `x`.
import type { Activation, Controller, DenseLayer, SelectLayer, SparseLayer } from "@hybrid/core";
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

function activated(w: Writer, activation: Activation): Operand {
  const float = (value: number): Code => w.number(value, "float");
  if (activation === "linear") return "total";
  if (activation === "tanh") return w.call("tanh32", "total");
  if (activation === "sigmoid") {
    const half = (x: Operand): Code => floatOperation(w, "multiply", 0.5, x);
    return floatOperation(w, "add", 0.5, half(w.call("tanh32", half("total"))));
  }
  return w.apply(
    "if",
    w.apply(">", "total", float(0)),
    activation === "relu" ? "total" : float(1),
    float(0),
  );
}

/** Writes one layer's tables, and the statements that work out its unit number `unit`. */
class LayerWriter {
  readonly tables: Lines[] = [];

  constructor(
    private readonly w: Writer,
    private readonly title: string,
    private readonly target: string,
    /** Where the previous step's activations start. */
    private readonly previous: number,
  ) {}

  dense({ size, reads, recalls, activation }: DenseLayer, weights: readonly number[]): Lines {
    const { w } = this;
    const width = weights.length / size;
    const rows = Array.from({ length: size }, (_, unit) =>
      weights.slice(unit * width, (unit + 1) * width),
    );
    const table = this.table(
      "weights",
      "float",
      rows,
      "For each unit: its bias, then its weights.",
    );
    const add = (length: number, position: number, column: number): Lines =>
      length === 0
        ? []
        : w.language.loop("i", "0", String(length), [
            this.addLink(offsetBy(position, "i"), `${table}[row + ${column} + i]`),
          ]);
    return [
      ...w.language.declare({ id: "row", type: "index" }, `unit * ${width}`, false),
      ...w.language.declare({ id: "total", type: "float" }, `${table}[row]`, true),
      ...add(spanLength(reads), reads[0], 1),
      ...add(spanLength(recalls), this.previous + recalls[0], 1 + spanLength(reads)),
      w.assign(this.target, activated(w, activation)),
    ];
  }

  sparse({ reads, recalls, activation }: SparseLayer, weights: readonly number[]): Lines {
    const { w } = this;
    const sources = reads.map((own, unit) => [
      ...own,
      ...recalls[unit].map((at) => this.previous + at),
    ]);
    let next = 0;
    const rows = sources.map(({ length }) => {
      next += 1 + length;
      return weights.slice(next - 1 - length, next);
    });
    const biases = this.table("biases", "float", [rows.map(([bias]) => bias)]);
    return [
      ...w.language.declare({ id: "total", type: "float" }, `${biases}[unit]`, true),
      ...this.eachLink(sources, (source) => {
        const table = this.table(
          "weights",
          "float",
          rows.map((row) => row.slice(1)),
        );
        return [this.addLink(source, `${table}[link]`)];
      }),
      w.assign(this.target, activated(w, activation)),
    ];
  }

  /** The cases are listed from the last to the first, so that the first to hold has the last word. */
  select({ reads }: SelectLayer): Lines {
    const { w } = this;
    const column = (parity: number): number[][] =>
      reads.map((own) =>
        own
          .slice(0, -1)
          .filter((_, at) => at % 2 === parity)
          .reverse(),
      );
    const defaults = this.table("defaults", "index", [reads.map((own) => own[own.length - 1])]);
    return [
      w.assign(this.target, `x[${defaults}[unit]]`),
      ...this.eachLink(column(0), (source) =>
        w.when(
          w.apply(">", `x[${source}]`, w.number(0.5, "float")),
          w.assign(this.target, `x[${this.table("picks", "index", column(1))}[link]]`),
        ),
      ),
    ];
  }

  private eachLink(sources: readonly number[][], body: (source: string) => Lines): Lines {
    const ends = [0];
    for (const { length } of sources) ends.push(ends[ends.length - 1] + length);
    if (ends[sources.length] === 0) return [];
    const first = this.table(
      "links",
      "index",
      [ends],
      "Where each unit's links start in the next tables.",
    );
    const table = this.table("sources", "index", sources);
    return this.w.language.loop(
      "link",
      `${first}[unit]`,
      `${first}[unit + 1]`,
      body(`${table}[link]`),
    );
  }

  private addLink(position: string, weight: string): string {
    const product = floatOperation(this.w, "multiply", `x[${position}]`, weight);
    return this.w.assign("total", floatOperation(this.w, "add", "total", product));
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
    const writer = new LayerWriter(w, `layer ${at + 1}`, `x[${offsetBy(start, "unit")}]`, size);
    const body =
      layer.kind === "select"
        ? writer.select(layer)
        : layer.kind === "dense"
          ? writer.dense(layer, own)
          : writer.sparse(layer, own);
    tables.push(...writer.tables);
    start += layerSize(layer);
    firstWeight += own.length;
    return w.language.loop("unit", "0", String(layerSize(layer)), body);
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
