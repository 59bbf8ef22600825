/**
 * How often a controller found under limits truly keeps them, and how much fitness it gives up.
 * Flags: --revise (in place of evolve, on the tasks that start from rules), --case (repeatable), --episodes (repeatable), --seeds, --first-seed.
 */
import { parseArgs } from "node:util";
import { mean, percent, pickByName, printTable, whole, wholeFlag } from "@hybrid/bench-support";
import { evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { reviseRules } from "@hybrid/rules";
import type { Case } from "./case";
import { tuningCases } from "./tuning-cases";
import { unseenCases } from "./unseen-cases";

const { values } = parseArgs({
  options: {
    case: { type: "string", multiple: true },
    episodes: { type: "string", multiple: true, default: ["10000", "100000"] },
    revise: { type: "boolean" },
    seeds: { type: "string", default: "20" },
    "first-seed": { type: "string", default: "1001" },
  },
});
const seeds = wholeFlag("seeds", values.seeds);
const firstSeed = wholeFlag("first-seed", values["first-seed"], 0);
const budgets = values.episodes.map((text) => wholeFlag("episodes", text));

async function measure(
  { task, start, constraints, truth, optimum }: Case,
  episodes: number,
): Promise<(string | number)[]> {
  const runs = [];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const options = { task, constraints, optimizer: cmaEs(), seed, budget: { episodes } };
    const run = await (values.revise
      ? reviseRules(start.source as string, options)
      : evolve({ ...options, start }));
    const means = truth("best" in run ? run.best : run.controller);
    const isKept = Object.entries(constraints).every(
      ([metric, { min = -Infinity, max = Infinity }]) =>
        means[metric] >= min && means[metric] <= max,
    );
    runs.push({ isKept, isClaimed: run.feasible, loss: 1 - means.fitness / optimum });
  }
  return [
    whole(episodes),
    runs.filter(({ isKept }) => isKept).length,
    runs.filter(({ isClaimed }) => isClaimed).length,
    runs.filter(({ isKept, isClaimed }) => isClaimed && !isKept).length,
    percent(mean(runs.map(({ loss }) => loss))),
    percent(Math.max(...runs.map(({ loss }) => loss))),
  ];
}

const rows = [];
for (const each of pickByName([...tuningCases, ...unseenCases], values.case)) {
  if (values.revise && each.start.source === undefined) continue;
  for (const episodes of budgets) rows.push([each.name, ...(await measure(each, episodes))]);
}
printTable(
  [
    "Task",
    "Episodes",
    `Kept, of ${seeds}`,
    "Said so",
    "Said so wrongly",
    "Fitness given up",
    "At worst",
  ],
  rows,
);
