// The bridge against a plain loop in Python, on the same episodes of LunarLander.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { median, percent, printTable } from "@hybrid/bench-support";
import { type AnyTask, createPolicy, evaluate, type PlayerOf, type Task } from "@hybrid/core";
import { compileRules } from "@hybrid/rules";
import { cpuSecondsOfLiveChildren } from "./cpu";
import { lunarLander, openRow } from "./rows";

interface Timing {
  readonly steps: number;
  readonly seconds: number;
  readonly cpu: number;
}

const EPISODES: number = 100;
const ROUNDS: number = 5;
const ALONE: string = fileURLToPath(new URL("../../src/gymnasium/alone.py", import.meta.url));

function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6 + cpuSecondsOfLiveChildren();
}

async function time(task: Task, player: PlayerOf<AnyTask>): Promise<Timing> {
  const [began, cpuBegan] = [performance.now(), cpuNow()];
  const { mean } = await evaluate(player, { task: task as AnyTask, episodes: EPISODES, seed: 1 });
  const steps = EPISODES * (mean as Record<string, number>).steps;
  return { steps, seconds: (performance.now() - began) / 1000, cpu: cpuNow() - cpuBegan };
}

export async function timeBridge(): Promise<void> {
  const task = await openRow(lunarLander);
  const rules = lunarLander.rules as string;
  const network = compileRules(rules, task);
  const policy = createPolicy(network);
  const seeds: number[] = [];
  const noting: Task = { ...task, run: (act, at) => seeds.push(at.seed) && task.run(act, at) };
  await time(noting, network);
  const input = JSON.stringify(seeds);
  const ways: Record<string, () => Timing | Promise<Timing>> = {
    "Python alone": () =>
      JSON.parse(String(execFileSync("python3", [ALONE], { input, stdio: "pipe" }))),
    Rules: () => time(task, compileRules(rules, task, { learn: "thresholds" })),
    "Rules, with their logic as a network": () => time(task, network),
    "A JavaScript function": () => time(task, (sensors) => policy(sensors)),
  };
  const timings = Object.keys(ways).map((): Timing[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, way] of Object.values(ways).entries()) timings[at].push(await way());
  }
  await task.close();
  const perStep = (at: number, clock: "seconds" | "cpu"): number =>
    median(timings[at].map((timing) => (1e6 * timing[clock]) / timing.steps));
  printTable(
    ["Player", "µs a step", "Speed", "CPU µs a step", "Speed by CPU"],
    Object.keys(ways).map((name, at) => [
      name,
      ...(["seconds", "cpu"] as const).flatMap((clock) => [
        perStep(at, clock).toFixed(1),
        percent(perStep(0, clock) / perStep(at, clock), 0),
      ]),
    ]),
  );
}
