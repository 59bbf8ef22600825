import { parseOptions, wholeNumber } from "@hybrid/internal";
import { checkController } from "../controller/check-controller";
import type { Controller } from "../controller/controller";
import type { Signature } from "../fields/fields";
import { checkFit } from "../fields/signature";
import type { PolicyFunction } from "../policy/policy";
import { type Metrics, metricsOf, type Outcome } from "../task/outcome";
import { type AnyTask, type TaskMetrics, taskOption } from "../task/task";
import type { EpisodeJob } from "./evaluator";
import { MetricTally } from "./metric-tally";
import { createRunner, type RunnerOptions, runnerOptions } from "./runner";
import { streamSeed } from "./seeds";

/** Options of {@link evaluate}. An abort rejects with the signal's reason. */
export interface EvaluateOptions<T extends AnyTask> extends RunnerOptions {
  task: T;
  episodes: number;
  /** The same seed gives the same episodes to any controller, and none that `evolve` has used. */
  seed: number;
}

/** Each metric's mean over the episodes, and the standard error of that mean. */
export interface Evaluation<M = Metrics> {
  mean: M;
  standardError: M;
  /** For each metric that some episodes lacked, how many had it. Its mean is over those. */
  counts?: Record<string, number>;
}

/** A controller, or a hand-written function that plays the task. */
export type PlayerOf<T extends AnyTask> = Controller | PolicyFunction<T["sensors"], T["actions"]>;

/** Keeps memory flat, however many episodes there are. */
const BATCH_SIZE: number = 10_000;

/** Checks that a controller or function can play a task, and returns it as a job holds it. */
export function checkPlayer(call: string, player: unknown, task: Signature): Controller {
  const controller = player as Controller;
  if (typeof player === "function") return controller;
  checkController(call, controller);
  checkFit(call, controller, task);
  // A new object is packed anew, so a caller who edits a controller between calls gets no stale one.
  return { ...controller };
}

function summaryOf(tally: MetricTally): Evaluation {
  const counts = tally.counts();
  const partial = Object.entries(counts).filter(([, count]) => count < counts.fitness);
  return {
    mean: tally.means() as Metrics,
    standardError: tally.standardErrors() as Metrics,
    ...(partial.length > 0 && { counts: Object.fromEntries(partial) }),
  };
}

/** What `evaluate` would say of these outcomes. */
export function evaluationOf(outcomes: readonly Outcome[]): Evaluation {
  const tally = new MetricTally();
  for (const outcome of outcomes) tally.add(outcome);
  return summaryOf(tally);
}

/** Measures a controller, or a hand-written function, on fresh episodes. Booleans count as 0 and 1. */
export async function evaluate<T extends AnyTask>(
  player: PlayerOf<NoInfer<T>>,
  options: EvaluateOptions<T>,
): Promise<Evaluation<TaskMetrics<T>>> {
  const schemas = {
    task: taskOption(),
    episodes: wholeNumber(1),
    seed: wholeNumber(),
    ...runnerOptions(),
  };
  const { task, episodes, seed, ...where } = parseOptions("evaluate", schemas, options);
  const controller = checkPlayer("evaluate", player, task);
  if (typeof player === "function" && where.evaluator) {
    throw new TypeError(
      'evaluate: a function cannot be sent to an "evaluator"; only a controller can.',
    );
  }
  const run = createRunner("evaluate", task, where);
  const tally = new MetricTally();
  for (let first = 0; first < episodes; first += BATCH_SIZE) {
    const jobs = Array.from(
      { length: Math.min(BATCH_SIZE, episodes - first) },
      (_, index): EpisodeJob => ({
        controller,
        seed: streamSeed(seed, "evaluate", first + index),
      }),
    );
    const results = new Array<Metrics>(jobs.length);
    const isComplete = await run({ kind: "episodes", stage: 0, jobs }, (job, outcome) => {
      results[job] = metricsOf(outcome);
    });
    if (!isComplete) throw where.signal?.reason;
    // Summed in the jobs' order, not as they end, so that rounding is the same on any evaluator.
    for (const metrics of results) tally.add(metrics);
  }
  return summaryOf(tally) as Evaluation<TaskMetrics<T>>;
}
