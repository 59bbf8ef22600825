// What `revise`, `evolve` and `fit` each supply to the run that they share.
import type {
  Checkpoint,
  Controller,
  Evaluation,
  Evaluator,
  Feasibility,
  Progress,
} from "@hybrid/core";
import type { Change } from "@hybrid/rules";
import type { Job } from "../request";
import type { Point } from "./curve";
import type { RunRecord } from "./run-folder";

/** A run's best. What a call does not give is added afterwards. */
export interface Learned extends Partial<Feasibility> {
  readonly controller: Controller;
  readonly stopReason: string;
  /** By unit, such as `episodes`. */
  readonly spent: Readonly<Record<string, number>>;
  readonly text?: string;
  readonly changes?: readonly Change[];
  readonly before?: Evaluation;
  readonly after?: Evaluation;
  /** How the rules that `--extract` gave do, beside the controller. */
  readonly extracted?: Evaluation;
}

/** As a call's progress has it. Reading it takes time. */
export interface Best {
  readonly text?: string;
  readonly best?: Controller;
}

export interface Loop {
  readonly seed: number;
  readonly budget: RunRecord["budget"];
  readonly signal: AbortSignal;
  readonly checkpoint: Checkpoint;
  readonly evaluator?: Evaluator;
  /** Takes a point of the curve, all that is spent by unit, and the best so far. */
  progress(point: Point, spent: Learned["spent"], best?: Best): void;
}

export interface Method<Result> {
  /** What the curve's `x` counts. */
  readonly unit: string;
  readonly defaultBudget: RunRecord["budget"];
  /** Whether the result has rules. */
  readonly givesRules: boolean;
  /** What it starts from, in a few words. */
  readonly start: string;
  run(loop: Loop): Promise<Result>;
  /** Also called on the partial result of a run that failed. */
  learned(result: Result): Learned;
  /** Work that follows once the result is safe on disk, such as measuring it. */
  complete?(learned: Learned, loop: Loop): Promise<Partial<Learned>>;
}

/** A Gymnasium step is slow and its episodes vary in length, so its budget is in steps. */
export function defaultBudget({ options }: Job, episodes: number): RunRecord["budget"] {
  return options.gym ? { steps: 1_000_000 } : { episodes };
}

/** The point for the progress of a call that plays episodes. */
export function reportEpisodes(loop: Loop, progress: Progress<Best>): void {
  const { episodes, steps, bestFitness: best = Number.NaN, metrics } = progress;
  const latest: Point["latest"] = Number.isFinite(best) ? { best } : {};
  const means = "fitness" in metrics ? { fitness: 0, ...metrics } : metrics;
  loop.progress({ x: episodes, latest, means }, { episodes, steps }, progress);
}
