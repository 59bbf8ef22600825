// The share of a search's time that goes on anything but playing episodes. Prey capture's last some
// microseconds, so it is about the largest share that any simulator sees.
import { median, percent, printTable } from "@hybrid/bench-support";
import { evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { preyCapture, preyCaptureRules } from "@hybrid/envs";
import { compileRules, reviseRules } from "@hybrid/rules";

const SEEDS: readonly number[] = [1, 2, 3];

const prey = preyCapture();
let playing: number = 0;
const task: typeof prey = {
  ...prey,
  run(act, context) {
    const began = performance.now();
    const outcome = prey.run(act, context);
    playing += performance.now() - began;
    return outcome;
  },
};

const common = { task, budget: { episodes: 100_000 } };
const calls: Record<string, (seed: number) => Promise<unknown>> = {
  reviseRules: (seed) => reviseRules(preyCaptureRules, { ...common, optimizer: cmaEs(), seed }),
  "reviseRules, with memory": (seed) =>
    reviseRules(preyCaptureRules, { ...common, optimizer: cmaEs(), seed, memory: true }),
  evolve: (seed) =>
    evolve({ ...common, start: compileRules(preyCaptureRules, task), optimizer: cmaEs(), seed }),
};

const rows: string[][] = [];
for (const [name, call] of Object.entries(calls)) {
  const runs: { seconds: number; share: number }[] = [];
  for (const seed of SEEDS) {
    const [began, before] = [performance.now(), process.cpuUsage()];
    playing = 0;
    await call(seed);
    const spent = performance.now() - began;
    const { user, system } = process.cpuUsage(before);
    runs.push({ seconds: (user + system) / 1e6, share: 1 - playing / spent });
  }
  rows.push([
    name,
    median(runs.map(({ seconds }) => seconds)).toFixed(2),
    percent(median(runs.map(({ share }) => share)), 0),
  ]);
}
printTable(["On prey capture", "Processor seconds", "Outside the episodes"], rows);
