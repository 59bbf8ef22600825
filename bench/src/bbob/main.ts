/**
 * The share of COCO's 51 targets that `optimize` reaches on the 24 BBOB functions, within bounds of ±5.
 * docs/results/optimize.md gives the method.
 *
 *     --size N            variables; may be repeated (default: 5 and 10)
 *     --each N            the budget, in evaluations a variable (default: 1000)
 *     --instances N       default: 5
 *     --first-instance N  default: 101. The defaults were tuned on 1 to 8
 *     --form NAME         default, whole (generations), plain (no surrogate), or pycma's ipop or lq,
 *                         run by the Python that PYTHON names; may be repeated (default: default)
 */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { percent, pickByName, printTable, wholeFlag } from "@hybrid/bench-support";
import { type CmaEsOptions, cmaEs, optimize, vector } from "@hybrid/ec";
import { bbob, NAMES } from "./functions";

const TARGETS: readonly number[] = Array.from({ length: 51 }, (_, at) => 10 ** (2 - at / 5));
/** As in COCO, the least value is not 0, near which floats are far finer. */
const OFFSET: number = 100;
const FORMS: readonly { name: string; options?: CmaEsOptions }[] = [
  { name: "default", options: {} },
  { name: "whole", options: { minBatch: 1000 } },
  { name: "plain", options: { surrogate: false } },
  { name: "ipop" },
  { name: "lq" },
];

const { values: flags } = parseArgs({
  options: {
    size: { type: "string", multiple: true, default: ["5", "10"] },
    each: { type: "string", default: "1000" },
    instances: { type: "string", default: "5" },
    "first-instance": { type: "string", default: "101" },
    form: { type: "string", multiple: true, default: ["default"] },
  },
});
const each = wholeFlag("each", flags.each);
const instances = wholeFlag("instances", flags.instances);
const first = wholeFlag("first-instance", flags["first-instance"]);
const marks = [10, 20, 50, 100, 500, 1000].filter((mark) => mark < each).concat(each);

/** The evaluation at which each target was reached, for those that were. */
async function hitsOf(
  options: CmaEsOptions,
  number: number,
  size: number,
  instance: number,
): Promise<number[]> {
  const cost = bbob(number, size, instance);
  const hits: number[] = [];
  let calls = 0;
  await optimize({
    variables: { x: vector(size, -5, 5) },
    minimize({ x }) {
      const value = cost(x);
      calls++;
      while (value <= TARGETS[hits.length]) hits.push(calls);
      return value + OFFSET;
    },
    optimizer: cmaEs(options),
    target: OFFSET + 1e-8,
    seed: 100 * instance + number,
    budget: { evaluations: each * size },
  });
  return hits;
}

async function ourHits(options: CmaEsOptions, size: number): Promise<number[]> {
  const hits: number[] = [];
  for (let instance = first; instance < first + instances; instance++) {
    for (const at of NAMES.keys()) hits.push(...(await hitsOf(options, at + 1, size, instance)));
  }
  return hits;
}

function pycmaHits(form: string, size: number): number[] {
  const script = fileURLToPath(new URL("../../src/bbob/peer.py", import.meta.url));
  const call = [script, form, size, each, first, instances].map(String);
  const output = execFileSync(process.env.PYTHON ?? "python3", call, { encoding: "utf8" });
  return output.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line).hits : []));
}

const rows: (string | number)[][] = [];
for (const size of flags.size.map((text) => wholeFlag("size", text, 2))) {
  for (const { name, options } of pickByName(FORMS, flags.form)) {
    const hits = options ? await ourHits(options, size) : pycmaHits(name, size);
    const all = instances * NAMES.length * TARGETS.length;
    const shares = marks.map((mark) => hits.filter((hit) => hit <= mark * size).length / all);
    rows.push([name, size, ...shares.map((share) => percent(share))]);
  }
}
console.log(`Instances ${first} to ${first + instances - 1}, by evaluations a variable`);
printTable(["Form", "Variables", ...marks.map(String)], rows);
