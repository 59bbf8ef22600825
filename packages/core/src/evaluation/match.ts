// A match as an episode: one side of a game is the player, and the other is part of the task.
import { show } from "@hybrid/internal";
import type { Policy } from "../policy/policy";
import { type AnyGame, isGame, type Side } from "../task/game";
import { checkOutcome, fitnessOf, isPromiseLike, type Metrics, metricsOf } from "../task/outcome";
import { type AnyTask, type EpisodeContext, isTask } from "../task/task";
import type { Batch, Match, Subject } from "./evaluator";

/**
 * The `run` of a task whose episodes are matches against controllers. It says which match each seed
 * is, so a worker needs only the game. A copy of the task with another `run` rightly loses that.
 */
export interface MatchSource {
  readonly game: AnyGame;
  matchOf(seed: number): Match;
}

/** The task that a batch's episodes belong to. One that is in no list serves every stage. */
export function stageOf(subject: unknown, stage: number): unknown {
  return Array.isArray(subject) ? subject[stage] : subject;
}

function sourceOf(task: unknown): MatchSource | undefined {
  const run = isTask(task) ? (task.run as AnyTask["run"] & Partial<MatchSource>) : undefined;
  return isGame(run?.game) ? (run as MatchSource) : undefined;
}

/** The game that a stage of a subject is, or whose matches it plays. */
export function gameOf(subject: unknown, stage: number): AnyGame | undefined {
  const task = stageOf(subject, stage);
  return isGame(task) ? task : sourceOf(task)?.game;
}

/** The batch with each job's match written out, if its task's episodes are matches. */
export function withMatches(batch: Batch, subject: Subject): Batch {
  const source = batch.kind === "episodes" && sourceOf(stageOf(subject, batch.stage));
  if (!source) return batch;
  // Adding a key to a spread would take Node 20 thirty times as long.
  const jobs = batch.jobs.map(({ controller, freeWeights, seed }) => ({
    controller,
    freeWeights,
    seed,
    match: source.matchOf(seed),
  }));
  return { ...batch, jobs };
}

function outcomeFor(side: Side, outcomes: unknown): Metrics {
  if (!Array.isArray(outcomes) || outcomes.length !== 2) {
    throw new TypeError(
      `It returned ${show(outcomes)}; expected a list of two outcomes, one a side.`,
    );
  }
  const own = metricsOf(checkOutcome(outcomes[side]));
  own.opponentFitness = fitnessOf(checkOutcome(outcomes[1 - side]));
  return own;
}

/** Plays `act` on one side of a game. Its outcome gains the metric `opponentFitness`. */
export function playMatch(
  game: AnyGame,
  side: Side,
  [act, opponent]: readonly [Policy, Policy],
  context: EpisodeContext,
): Metrics | PromiseLike<Metrics> {
  const result = game.run((side === 0 ? [act, opponent] : [opponent, act]) as never, context);
  return isPromiseLike(result)
    ? result.then((outcomes) => outcomeFor(side, outcomes))
    : outcomeFor(side, result);
}
