// Whether a search still gains. Exact fitness can be held against records, and noisy fitness only
// against averages over many generations.
import { mean } from "@hybrid/internal";

/** The best champion and the best median that a search has had. */
interface Records {
  readonly kind: "records";
  champion: number;
  median: number;
  /** Generations since either was broken. */
  idle: number;
}

/** The summed mean fitness of the last full window of generations, and of the one that is filling. */
interface Trend {
  readonly kind: "trend";
  readonly window: number;
  previous: number;
  current: number;
  generations: number;
}

export type Progress = Records | Trend;

/** It doubles with each restart, so that a search that gains slowly is in the end given time. */
const FIRST_WINDOW: number = 20;

export function startProgress(isNoisy: boolean, restarts: number): Progress {
  return isNoisy
    ? {
        kind: "trend",
        window: FIRST_WINDOW << Math.min(restarts, 20),
        previous: -Infinity,
        current: 0,
        generations: 0,
      }
    : { kind: "records", champion: -Infinity, median: -Infinity, idle: 0 };
}

function hasLevelled(trend: Trend, fitness: Float64Array): boolean {
  trend.current += mean(fitness);
  if (++trend.generations < trend.window) return false;
  const isLevel = trend.current <= trend.previous;
  Object.assign(trend, { previous: trend.current, current: 0, generations: 0 });
  return isLevel;
}

/** Notes a generation of a search over `size` variables, and says whether the search has stalled. */
export function hasStalled(
  progress: Progress,
  fitness: Float64Array,
  order: readonly number[],
  size: number,
): boolean {
  if (progress.kind === "trend") return hasLevelled(progress, fitness);
  const champion = fitness[order[0]];
  const median = fitness[order[order.length >> 1]];
  progress.idle = champion > progress.champion || median > progress.median ? 0 : progress.idle + 1;
  progress.champion = Math.max(progress.champion, champion);
  progress.median = Math.max(progress.median, median);
  return progress.idle >= 30 + (30 * size) / order.length;
}
