// The routines of an exported network, in asm.js. That is plain JavaScript, so any engine runs it with
// the same results. But one that knows it has true float32 arithmetic, where V8 otherwise converts
// each value to float32 and back, and takes three times as long. Addresses are in bytes.
import type { Activation } from "../controller/controller";
import { P1, P2, P3, P4, Q1, Q2, Q3, Q4, TANH_LIMIT } from "../kernel/constants";

/** The kernel's tanh is x·P(x²) / Q(x²), where these follow each quartic's constant of 1. */
export const TANH_NUMERATOR: readonly number[] = [P1, P2, P3, P4];
export const TANH_DENOMINATOR: readonly number[] = [Q1, Q2, Q3, Q4];

/** V8 builds a float anew at each use, so tanh reads these from the buffer once: 12% of a small pass. */
const CONSTANT_NAMES: string = "p1 p2 p3 p4 q1 q2 q3 q4 high low one half";

export function constantValues(): number[] {
  return [...TANH_NUMERATOR, ...TANH_DENOMINATOR, TANH_LIMIT, -TANH_LIMIT, 1, 0.5];
}

function routine(name: string, parameters: string, locals: string, body: string): string {
  const typed = parameters.split(", ").map((parameter) => `${parameter} = ${parameter} | 0;`);
  return `function ${name}(${parameters}) {\n  ${typed.join(" ")}\n  var ${locals};\n${body}\n}`;
}

function quartic(c: string): string {
  return `f(f(one + f(${c}1 * s)) + f(s2 * f(f(${c}2 + f(${c}3 * s)) + f(s2 * ${c}4))))`;
}

function tanhSteps(): string[] {
  return [
    "if (v > high) v = high;",
    "if (v < low) v = low;",
    "s = f(v * v); s2 = f(s * s);",
    `v = f(v * ${quartic("p")});`,
    `v = f(v / ${quartic("q")});`,
  ];
}

/** Replaces the sums from `unit` to `end` with their activations. The constants start at `position`. */
export function activationRoutine(
  activation: Exclude<Activation, "linear">,
  position: number,
): string {
  const steps = {
    tanh: tanhSteps(),
    sigmoid: ["v = f(half * v);", ...tanhSteps(), "v = f(half + f(half * v));"],
    relu: ["v = v > f(0) ? v : f(0);"],
    step: ["v = v > f(0) ? f(1) : f(0);"],
  }[activation];
  const constants = steps.length > 1 ? CONSTANT_NAMES.split(" ") : [];
  return routine(
    activation,
    "unit, end",
    ["v", "s", "s2", ...constants].map((name) => `${name} = f(0)`).join(", "),
    `  ${constants.map((name, at) => `${name} = f(x[${position + at}]);`).join(" ")}
  for (; (unit | 0) < (end | 0); unit = unit + 4 | 0) {
    ${["v = f(x[unit >> 2]);", ...steps, "x[unit >> 2] = v;"].join("\n    ")}
  }`,
  );
}

/** Sums `width` units at a time, since one sum alone waits on each of its additions. */
export function denseRoutine(width: number): string {
  const each = (write: (sum: string, offset: number) => string): string[] =>
    Array.from({ length: width }, (_, at) => write(`a${at}`, 4 * at));
  const addSpan = (
    start: string,
    end: string,
  ): string => `for (i = ${start}; (i | 0) < (${end} | 0); i = i + 4 | 0) {
      w = w + ${4 * width} | 0;
      v = f(x[i >> 2]);
      ${each((sum, offset) => `${sum} = f(${sum} + f(v * x[w + ${offset} >> 2]));`).join("\n      ")}
    }`;
  return routine(
    `dense${width}`,
    "unit, end, w, reads, readsEnd, recalls, recallsEnd",
    `i = 0, v = f(0), ${each((sum) => `${sum} = f(0)`).join(", ")}`,
    `  for (; (unit | 0) < (end | 0); unit = unit + ${4 * width} | 0, w = w + ${4 * width} | 0) {
    ${each((sum, offset) => `${sum} = f(x[w + ${offset} >> 2]);`).join(" ")}
    ${addSpan("reads", "readsEnd")}
    ${addSpan("recalls", "recallsEnd")}
    ${each((sum, offset) => `x[unit + ${offset} >> 2] = ${sum};`).join(" ")}
  }`,
  );
}

/** From `p` on, each unit has the length of its list in bytes, and then the addresses that it reads. */
export function sparseRoutine(): string {
  return routine(
    "sparse",
    "unit, end, w, p",
    "last = 0, sum = f(0)",
    `  for (; (unit | 0) < (end | 0); unit = unit + 4 | 0, w = w + 4 | 0, p = p + 4 | 0) {
    sum = f(x[w >> 2]);
    for (last = p + (lists[p >> 2] | 0) | 0; (p | 0) < (last | 0); ) {
      p = p + 4 | 0; w = w + 4 | 0;
      sum = f(sum + f(x[lists[p >> 2] >> 2] * x[w >> 2]));
    }
    x[unit >> 2] = sum;
  }`,
  );
}

export function selectRoutine(): string {
  return routine(
    "select",
    "unit, end, p",
    "last = 0",
    `  for (; (unit | 0) < (end | 0); unit = unit + 4 | 0, p = last + 4 | 0) {
    last = p + (lists[p >> 2] | 0) | 0;
    for (p = p + 4 | 0; (p | 0) < (last | 0); p = p + 8 | 0) {
      if (f(x[lists[p >> 2] >> 2]) > f(0.5)) { p = p + 4 | 0; break; }
    }
    x[unit >> 2] = x[lists[p >> 2] >> 2];
  }`,
  );
}
