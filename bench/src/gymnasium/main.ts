/**
 * Learning on Gymnasium's environments, with no ranges given. Each run's result is scored on fresh
 * episodes. It needs Linux, and a Python on the PATH that has Gymnasium, Box2D and MuJoCo.
 *
 * Flags: `--task LunarLander` (may be repeated; default: all), `--method reviseRules` or `evolve`
 * (default: the first where there are rules), `--steps` (default: the task's own), `--seeds 5`,
 * `--first-seed 1`, and `--quiet` to leave out the revised rules. `--until 240` stops each run at
 * that score, as ppo.py does. `--bridge` times the bridge against Python alone instead.
 */
import { parseArgs } from "node:util";
import {
  interruptSignal,
  median,
  pickByName,
  printTable,
  whole,
  wholeFlag,
} from "@hybrid/bench-support";
import { timeBridge } from "./bridge";
import { rows } from "./rows";
import { methods, runTrial, type Trial } from "./trial";
import { runUntil } from "./until";

const { values: flags } = parseArgs({
  options: {
    task: { type: "string", multiple: true },
    method: { type: "string" },
    steps: { type: "string" },
    seeds: { type: "string", default: "5" },
    "first-seed": { type: "string", default: "1" },
    until: { type: "string" },
    bridge: { type: "boolean", default: false },
    quiet: { type: "boolean", default: false },
  },
});
const firstSeed = wholeFlag("first-seed", flags["first-seed"]);
const endSeed = firstSeed + wholeFlag("seeds", flags.seeds);
const signal = interruptSignal();

if (flags.bridge) {
  await timeBridge();
  process.exit();
}

const table: string[][] = [];
for (const row of pickByName(rows, flags.task)) {
  const [method] = pickByName(methods, [flags.method ?? (row.rules ? "reviseRules" : "evolve")]);
  const steps = flags.steps ? wholeFlag("steps", flags.steps) : row.steps;
  const trials: Trial[] = [];
  for (let seed = firstSeed; seed < endSeed && !signal.aborted; seed++) {
    const run = { seed, steps, signal };
    const trial = await (flags.until === undefined
      ? runTrial(row, method, run)
      : runUntil(Number(flags.until), row, method, run));
    console.log(
      `% ${row.name}, ${method.name}, seed ${seed}: scores ${trial.score.toFixed(1)} after ${whole(trial.steps)} steps, ${whole(trial.episodes)} episodes and ${trial.cpuSeconds.toFixed(1)} CPU seconds`,
    );
    if (trial.text && !flags.quiet) console.log(trial.text);
    trials.push(trial);
  }
  if (trials.length === 0) break;
  const scores = trials.map(({ score }) => score);
  const seconds = median(trials.map(({ cpuSeconds }) => cpuSeconds)).toFixed(1);
  const each = scores.map(whole).join("; ");
  table.push([row.name, method.name, whole(steps), whole(median(scores)), each, seconds]);
}
printTable(["Task", "Method", "Steps", "Median score", "Each seed", "CPU seconds"], table);
