/**
 * The learning suite: what the library's defaults spend to reach a good score. docs/results/suite.md
 * gives the method.
 *
 *     --half NAME         tuning or test (default: both)
 *     --kind NAME         rules, nothing, regression, classification or labelling; may be repeated
 *     --task NAME         only this task; may be repeated
 *     --seeds N           runs of each task (default: 10)
 *     --first-seed N      default: 1
 *     --ranges NAME       stated (default), none, or wide: 1,000 times too wide
 *     --checkout FOLDER   measures the built packages of another checkout
 */
import { parseArgs } from "node:util";
import {
  geometricMean,
  median,
  pickByName,
  printTable,
  whole,
  wholeFlag,
} from "@hybrid/bench-support";
import { type Attempt, type Benchmark, KINDS } from "./benchmark";
import { RANGES } from "./ranges";
import { usePackagesOf } from "./use-packages-of";

const { values: flags } = parseArgs({
  options: {
    half: { type: "string", multiple: true },
    kind: { type: "string", multiple: true },
    task: { type: "string", multiple: true },
    seeds: { type: "string", default: "10" },
    "first-seed": { type: "string", default: "1" },
    ranges: { type: "string", default: "stated" },
    checkout: { type: "string" },
  },
});
const seeds = wholeFlag("seeds", flags.seeds);
const firstSeed = wholeFlag("first-seed", flags["first-seed"]);
if (flags.checkout) usePackagesOf(flags.checkout);
const { halves } = await import("./halves");
const kinds = pickByName(
  KINDS.map((name) => ({ name })),
  flags.kind,
).map(({ name }) => name);
const [{ name: ranges }] = pickByName(
  RANGES.map((name) => ({ name })),
  [flags.ranges],
);
const wanted = pickByName(
  halves.flatMap(({ benchmarks }) => benchmarks),
  flags.task,
).filter(({ kind }) => kinds.includes(kind));

async function measure({
  name,
  kind,
  good,
  attempt,
}: Benchmark): Promise<{ kind: string; cost: number; row: string[] }> {
  const began = process.cpuUsage();
  const attempts: Attempt[] = [];
  for (let run = 0; run < seeds; run++) attempts.push(await attempt(firstSeed + run, ranges));
  const cost = geometricMean(attempts.map((each) => each.cost));
  const reached = `${attempts.filter(({ isGood }) => isGood).length} of ${seeds}`;
  const score = median(attempts.map((each) => each.score)).toPrecision(3);
  const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
  return { kind, cost, row: [name, kind, whole(cost), reached, score, String(good), seconds] };
}

for (const { name, benchmarks } of pickByName(halves, flags.half)) {
  const chosen = benchmarks.filter((benchmark) => wanted.includes(benchmark));
  if (chosen.length === 0) continue;
  console.log(`The ${name} half, seeds ${firstSeed} to ${firstSeed + seeds - 1}`);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const benchmark of chosen) results.push(await measure(benchmark));
  const means = [...kinds, "all"].flatMap((kind) => {
    const costs = results
      .filter((each) => [each.kind, "all"].includes(kind))
      .map(({ cost }) => cost);
    return costs.length > 0 ? [["Geometric mean", kind, whole(geometricMean(costs))]] : [];
  });
  printTable(
    ["Task", "Kind", "Cost", "Good runs", "Median score", "Good score", "CPU seconds"],
    [...results.map(({ row }) => row), ...means],
  );
}
