import { callback, finiteNumber, parseOptions, satisfying } from "@hybrid/internal";
import * as v from "valibot";
import { limitsOf } from "../constraints/constraints";
import type { Controller } from "../controller/controller";
import { checkFit } from "../fields/signature";
import { budgetOption, type LoopOptions, loopOptions } from "../loop/loop-options";
import type { Progress } from "../loop/method";
import { runMethod } from "../loop/run-method";
import { type AnyTask, isTask } from "../task/task";
import { Evolution } from "./evolution";
import { checkRepeats, checkStart, type SearchOptions, searchOptions } from "./run-options";
import type { Budget, GenerationReport, RunResult, RunSettings } from "./run-state";

/** Options of {@link evolve}. */
export interface EvolveOptions<C extends Controller>
  extends SearchOptions<C>,
    LoopOptions<GenerationReport<C>> {
  /** A task, or a list of them from easy to hard, which the run passes through with one population. */
  task: AnyTask | readonly AnyTask[];
  /** The run never plays more episodes than this, and stops before a generation that would not fit. */
  budget: Budget;
  /** With a list of tasks: the fitness at which to move on, for all but the last or for each. */
  advanceAt?: number | readonly number[];
  /** Another name for `onProgress`, which is called after each generation. */
  onGeneration?(report: GenerationReport<C>): unknown;
}

type Listener = (report: GenerationReport) => unknown;

function thresholds(advanceAt: number | number[] | undefined, taskCount: number): number[] {
  const needed = taskCount - 1;
  const list =
    typeof advanceAt === "number" ? new Array(needed).fill(advanceAt) : (advanceAt ?? []);
  if (list.length === needed) return list;
  throw new TypeError(
    `evolve: with ${taskCount} tasks, "advanceAt" must be a fitness or a list of ${needed}, one for each task but the last.`,
  );
}

/**
 * Improves a controller on a task. One seed gives one result: on any evaluator, and whether or not
 * the run is stopped and resumed. An abort returns the best so far.
 */
export async function evolve<C extends Controller>(
  options: EvolveOptions<C>,
): Promise<RunResult<C>> {
  const {
    task,
    advanceAt,
    checkpoint,
    onGeneration,
    onProgress,
    evaluator,
    concurrency,
    signal,
    ...search
  } = parseOptions(
    "evolve",
    {
      task: satisfying<AnyTask | AnyTask[]>(
        "a task, as defineTask makes, or a list of them",
        (value) => (Array.isArray(value) ? value.length > 0 && value.every(isTask) : isTask(value)),
      ),
      ...searchOptions(),
      budget: budgetOption("episodes", "steps", "generations"),
      advanceAt: v.optional(
        v.union([finiteNumber(), v.array(finiteNumber())], "a fitness, or a list of them"),
      ),
      onGeneration: v.optional(callback<Listener>()),
      ...loopOptions<GenerationReport>(),
    },
    options,
  );
  const tasks = [task].flat();
  const settings: RunSettings = {
    ...search,
    start: checkStart("evolve", search.start),
    deterministic: tasks.every(({ deterministic }) => deterministic),
    advanceAt: thresholds(advanceAt, tasks.length),
    limits: search.constraints && limitsOf(search.constraints),
  };
  checkRepeats("evolve", settings);
  if (advanceAt !== undefined && !Array.isArray(task)) {
    throw new TypeError('evolve: "advanceAt" is for a list of tasks. With one task, use "target".');
  }
  for (const each of tasks) checkFit("evolve", settings.start, each);

  const listener = async (progress: Progress<GenerationReport>): Promise<void> => {
    await onProgress?.(progress);
    await onGeneration?.(progress);
  };
  const result = await runMethod(new Evolution(settings, task), {
    ...{ seed: settings.seed, budget: settings.budget, checkpoint, evaluator, concurrency, signal },
    onProgress: onProgress || onGeneration ? listener : undefined,
  });
  return result as RunResult<C>;
}
