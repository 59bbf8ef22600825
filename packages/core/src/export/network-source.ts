// The kernel's only twin: JavaScript that repeats its float32 operations in the same order.
import {
  type Activation,
  type Controller,
  type Layer,
  layerSize,
  layerWeightCount,
  networkInputCount,
  networkWeightCount,
  type Span,
  spanLength,
} from "../controller/controller";
import { literal } from "../fields/codec-source";
import { P1, P2, P3, P4, Q1, Q2, Q3, Q4, TANH_LIMIT } from "../kernel/constants";
import { shortWeight } from "../saving/serialize";

/** The kernel's tanh is x·P(x²) / Q(x²), where these follow each quartic's constant of 1. */
export const TANH_NUMERATOR: readonly number[] = [P1, P2, P3, P4];
export const TANH_DENOMINATOR: readonly number[] = [Q1, Q2, Q3, Q4];

function quartic(coefficients: readonly number[]): string {
  const [c1, c2, c3, c4] = coefficients.map(Math.fround);
  return `f(f(1 + f(${c1} * s)) + f(s2 * f(f(${c2} + f(${c3} * s)) + f(s2 * ${c4}))))`;
}

function tanhSource(): string {
  return `function tanh32(sum) {
  const x = sum > ${TANH_LIMIT} ? ${TANH_LIMIT} : sum < ${-TANH_LIMIT} ? ${-TANH_LIMIT} : sum;
  const s = f(x * x), s2 = f(s * s);
  return f(f(x * ${quartic(TANH_NUMERATOR)}) / ${quartic(TANH_DENOMINATOR)});
}`;
}

const ACTIVATION_SOURCE: Record<Activation, (sum: string) => string> = {
  linear: (sum) => sum,
  tanh: (sum) => `tanh32(${sum})`,
  sigmoid: (sum) => `0.5 + f(0.5 * tanh32(f(0.5 * ${sum})))`,
  relu: (sum) => `${sum} > 0 ? ${sum} : 0`,
  step: (sum) => `${sum} > 0 ? 1 : 0`,
};

function addSpan(span: Span, vector: string): string {
  if (spanLength(span) === 0) return "";
  return `\n    for (let i = ${span[0]}; i < ${span[1]}; i++) sum = f(sum + f(${vector}[i] * weights[w++]));`;
}

/** Writes one layer, whose lists of positions, if it has any, are appended to `positions`. */
function layerSource(
  layer: Layer,
  start: number,
  firstWeight: number,
  positions: number[],
): string {
  const eachUnit = `for (let unit = ${start}, w = ${firstWeight}, p = ${positions.length}; unit < ${start + layerSize(layer)}; unit++)`;
  const append = (list: readonly number[]): void => {
    positions.push(list.length);
    for (const position of list) positions.push(position);
  };
  if (layer.kind === "select") {
    layer.reads.forEach(append);
    return `  ${eachUnit} {
    const last = p + positions[p++];
    while (p < last && !(x[positions[p]] > 0.5)) p += 2;
    x[unit] = x[positions[p < last ? p + 1 : last]];
    p = last + 1;
  }`;
  }
  const addListed = (vector: string): string =>
    `\n    for (let n = positions[p++]; n > 0; n--) sum = f(sum + f(${vector}[positions[p++]] * weights[w++]));`;
  if (layer.kind === "sparse") {
    for (const [unit, reads] of layer.reads.entries()) [reads, layer.recalls[unit]].forEach(append);
  }
  const links =
    layer.kind === "dense"
      ? addSpan(layer.reads, "x") + addSpan(layer.recalls, "previous")
      : addListed("x") + addListed("previous");
  return `  ${eachUnit} {
    let sum = weights[w++];${links}
    x[unit] = ${ACTIVATION_SOURCE[layer.activation]("sum")};
  }`;
}

/** Declares `forward(x, previous)`, which fills in the vector of `size` activations after its inputs. */
export function networkSource(controller: Controller): {
  source: string;
  size: number;
} {
  const { layers } = controller;
  const weights = controller.weights.slice(0, networkWeightCount(controller));
  const positions: number[] = [];
  let size = networkInputCount(controller);
  let firstWeight = 0;
  const body = layers.map((layer) => {
    const source = layerSource(layer, size, firstWeight, positions);
    size += layerSize(layer);
    firstWeight += layerWeightCount(layer);
    return source;
  });
  const forward = `function forward(x, previous) {\n${body.join("\n")}\n}`;
  const parts = [
    `const f = Math.fround;\nconst weights = new Float32Array(${literal(weights.map(shortWeight))});`,
    ...(positions.length > 0 ? [`const positions = new Int32Array(${literal(positions)});`] : []),
    ...(forward.includes("tanh32(") ? [tanhSource()] : []),
    forward,
  ];
  return { source: parts.join("\n\n"), size };
}
