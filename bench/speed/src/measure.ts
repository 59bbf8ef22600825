import type { TimedWork, Work } from "./job";

const ROUNDS: number = 7;
const ROUND_MS: number = 120;

function now(): number {
  if (!process.env.CPU_TIME) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function rateOf(work: Work | TimedWork): Promise<number> {
  let [units, seconds] = [0, 0];
  do {
    const start = now();
    const done = await work();
    units += typeof done === "number" ? done : done.units;
    seconds += typeof done === "number" ? (now() - start) / 1000 : done.seconds;
  } while (1000 * seconds < ROUND_MS);
  return units / seconds;
}

/** Each side's best rate, in units a second. The sides take turns, so that both meet the same noise. */
export async function measure(sides: readonly (Work | TimedWork)[]): Promise<number[]> {
  const best = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, work] of sides.entries())
      best[side] = Math.max(best[side], await rateOf(work));
  }
  return best;
}
