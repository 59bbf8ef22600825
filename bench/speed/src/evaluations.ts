// How many evaluations CMA-ES needs to reach a target, beside pycma from the same starts.

import { median, printTable, whole } from "@hybrid/bench-support";
import { createRandom, type Random } from "@hybrid/core";
import { type CmaEsOptions, cmaEs, optimize, vector } from "@hybrid/ec";
import { rosenbrock, sphere } from "./jobs/optimize";
import { callPycma, pycmaFault } from "./pycma";

const SIZE: number = 10;
const RUNS: number = 15;
const STEP: number = 2;
const TARGET: number = 1e-8;
const CONDITION: number = 1e6;

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, entry, index) => sum + entry * b[index], 0);
}

/** Random orthonormal rows, by Gram–Schmidt. */
function randomRotation(random: Random): number[][] {
  const rows: number[][] = [];
  while (rows.length < SIZE) {
    let row = Array.from({ length: SIZE }, () => random.normal());
    for (const other of rows) {
      const overlap = dot(row, other);
      row = row.map((entry, index) => entry - overlap * other[index]);
    }
    const length = Math.sqrt(sphere(row));
    rows.push(row.map((entry) => entry / length));
  }
  return rows;
}

const random: Random = createRandom(2024);
const rotation: number[][] = randomRotation(random);
const starts: number[][] = Array.from({ length: RUNS }, () =>
  Array.from({ length: SIZE }, () => 8 * random.uniform() - 4),
);

const FUNCTIONS: Record<string, (x: number[]) => number> = {
  sphere,
  rosenbrock,
  ellipsoid: (x) =>
    rotation.reduce((sum, row, i) => sum + CONDITION ** (i / (SIZE - 1)) * dot(row, x) ** 2, 0),
};

/** Each column's options, and the bound on each variable. */
const FORMS: Record<string, [CmaEsOptions, number]> = {
  Default: [{}, Infinity],
  "Within ±5": [{}, 5],
  "minBatch: 10": [{ minBatch: 10 }, Infinity],
  "No surrogate": [{ surrogate: false }, Infinity],
  "No surrogate, within ±5": [{ surrogate: false }, 5],
};

/** The median evaluations, and in brackets the median batches. */
async function costOf(
  objective: (x: number[]) => number,
  [options, reach]: [CmaEsOptions, number],
): Promise<string> {
  const [counts, batches]: number[][] = [[], []];
  for (const [run, start] of starts.entries()) {
    const { evaluations, stopReason } = await optimize({
      variables: { x: vector(SIZE, -reach, reach) },
      minimize: ({ x }) => objective(x),
      optimizer: cmaEs(options),
      start: { x: start },
      step: STEP,
      target: TARGET,
      seed: 5000 + run,
      budget: { evaluations: 1_000_000 },
      onProgress({ generation }) {
        batches[run] = generation;
      },
    });
    counts.push(stopReason === "target" ? evaluations : Infinity);
  }
  return `${whole(median(counts))} (${median(batches)})`;
}

const fault: string | undefined = await pycmaFault();
console.log(fault ? `pycma is skipped. ${fault}` : `pycma ${await callPycma("version")}`);
const rows: string[][] = [];
for (const [name, objective] of Object.entries(FUNCTIONS)) {
  const row = [name];
  for (const form of Object.values(FORMS)) row.push(await costOf(objective, form));
  const request = { name, rotation, starts, step: STEP, target: TARGET };
  rows.push([...row, fault ? "" : whole(median(await callPycma<number[]>("toTarget", request)))]);
}
console.log(
  `Evaluations (batches) to reach ${TARGET} in ${SIZE} variables: medians of ${RUNS} runs`,
);
printTable(["Function", ...Object.keys(FORMS), "pycma"], rows);
