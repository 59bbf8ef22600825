/**
 * Constrained problems: how often `optimize` comes within 0.1% of the best known value in 5,000
 * evaluations, and the median evaluations that it takes.
 *
 *     --runs N        default: 21
 *     --first-seed N  default: 1001. The defaults were tuned on 1 to 11
 */
import { parseArgs } from "node:util";
import { median, percent, printTable, whole, wholeFlag } from "@hybrid/bench-support";
import { cmaEs, geneticAlgorithm, type Optimizer } from "@hybrid/ec";
import { DESIGNS, type Design } from "./problems";
import { solve } from "./solve";

const { values: flags } = parseArgs({
  options: {
    runs: { type: "string", default: "21" },
    "first-seed": { type: "string", default: "1001" },
  },
});
const runs = wholeFlag("runs", flags.runs);
const firstSeed = wholeFlag("first-seed", flags["first-seed"]);
const OPTIMIZERS: Record<string, Optimizer> = {
  "cmaEs()": cmaEs(),
  "No surrogate": cmaEs({ surrogate: false }),
  "geneticAlgorithm()": geneticAlgorithm(),
};

/** Where most runs miss, this gives how far above the best the median one ends. */
async function cell(design: Design, optimizer: Optimizer): Promise<string> {
  const [counts, gaps]: number[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    const { stopReason, evaluations, feasible, value } = await solve(
      design,
      optimizer,
      firstSeed + run,
    );
    counts.push(stopReason === "target" ? evaluations : Infinity);
    gaps.push(feasible ? (value - design.best) / Math.abs(design.best) : Infinity);
  }
  const solved = counts.filter(Number.isFinite).length;
  if (2 * solved > runs) return `${solved}, in ${whole(median(counts))}`;
  return `${solved}, ${median(gaps) < Infinity ? `${percent(median(gaps))} above` : "infeasible"}`;
}

const rows: (string | number)[][] = [];
for (const design of DESIGNS) {
  const row = [design.name, design.variables.length, design.isTuned ? "yes" : "no"];
  for (const optimizer of Object.values(OPTIMIZERS)) row.push(await cell(design, optimizer));
  rows.push(row);
}
console.log(`Runs of ${runs} that succeed, on seeds ${firstSeed} to ${firstSeed + runs - 1}`);
printTable(["Problem", "Variables", "Tuned on", ...Object.keys(OPTIMIZERS)], rows);
