import type { Cell } from "../report-data";
import { COLOURS, element } from "./dom";

const [WIDTH, HEIGHT]: number[] = [1000, 100];

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** The colour of each value of a boolean or a choice. */
export function colourOf(value: Cell, kinds: readonly Cell[]): string {
  return value === false
    ? "#8a8f9830"
    : COLOURS[value === true ? 0 : kinds.indexOf(value) % COLOURS.length];
}

/** A value over a whole episode: a line for numbers, and otherwise a band of colours. */
export function traceOf(
  values: readonly Cell[],
  kinds: readonly Cell[],
  edges: readonly number[],
): HTMLElement {
  const svg = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" });
  const x = edges.map((edge) => WIDTH * edge);
  const numbers = values.filter((value) => typeof value === "number");
  if (numbers.length > 0) {
    const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
    const y = (value: number): number =>
      HEIGHT * (high > low ? 0.92 - (0.84 * (value - low)) / (high - low) : 0.5);
    if (low < 0 && high > 0) svg.append(shape("path", { class: "zero", d: `M0 ${y(0)}H${WIDTH}` }));
    const points = values.flatMap((value, at) =>
      typeof value === "number" ? `${(x[at] + x[at + 1]) / 2},${y(value)}` : [],
    );
    svg.append(shape("polyline", { points: [points[0], ...points].join(" ") }));
  } else {
    for (const kind of kinds) {
      const bars = values.map((value, at) =>
        value === kind ? `M${x[at]} 15H${x[at + 1]}v70H${x[at]}z` : "",
      );
      svg.append(shape("path", { d: bars.join(""), fill: colourOf(kind, kinds) }));
    }
  }
  return element("div.trace", svg);
}
