import type { Controller } from "../controller/controller";
import type { PolicyFunction } from "../policy/policy";
import type { AnyGame, Side } from "../task/game";
import type { Outcome } from "../task/outcome";
import type { AnyTask } from "../task/task";
import type { Step } from "./run-episode";

/** What jobs run against: a task, a list of tasks, a game, a problem or a scoring function. */
export type Subject = AnyTask | readonly AnyTask[] | AnyGame | ((...values: never[]) => unknown);

/** Whom a job's player meets in a game, and on which side the player is. */
export interface Match {
  readonly opponent: Controller;
  readonly side: Side;
}

/** One episode. Neighbouring jobs share these objects, and a structured clone keeps them shared. */
export interface EpisodeJob {
  readonly controller: Controller;
  /** Replaces the controller's free weights, in order. */
  readonly freeWeights?: Float64Array;
  readonly seed: number;
  /** Makes the episode a match of a game. Its outcome, steps and decisions are the player's. */
  readonly match?: Match;
}

/** Episodes of a task, or of the task numbered `stage` in a list. */
export interface EpisodeBatch {
  readonly kind: "episodes";
  readonly stage: number;
  /** An episode that would take more steps is cut off, and has a fitness of −Infinity. */
  readonly maxSteps?: number;
  /** An episode that throws has a fitness of −Infinity, and does not end the run. */
  readonly forgiving?: boolean;
  /** Asks for each episode's decisions. Such a batch is played in the calling thread. */
  readonly record?: boolean;
  /** Asks for up to this many of each episode's decisions, from all over it. Such a batch may travel. */
  readonly sample?: number;
  readonly jobs: readonly EpisodeJob[];
}

/** Calls of a scoring function, or of a problem's `fitness`. A job is the call's arguments. */
export interface CallBatch {
  readonly kind: "calls";
  readonly jobs: readonly (readonly unknown[])[];
}

/** Plain data. Any slice of its jobs is a batch too. */
export type Batch = EpisodeBatch | CallBatch;

/** A batch as a method plans it, whose players may be functions. */
export type PlannedBatch =
  | CallBatch
  | (Omit<EpisodeBatch, "jobs"> & {
      readonly jobs: readonly (Omit<EpisodeJob, "controller"> & {
        readonly controller: Controller | PolicyFunction;
      })[];
    });

/** What an evaluator gets beside a batch. */
export interface BatchContext {
  /** The caller's own copy of what the jobs run against. */
  readonly subject: Subject;
  /** The same object for all batches of one call, such as one `evolve`. */
  readonly call?: object;
  /** Once this aborts, start no more jobs. */
  readonly signal?: AbortSignal;
  /**
   * Hands over a job's outcome, and an episode's calls of `act` and any decisions. Call it as each
   * one ends, in any order, so that a stop loses little.
   */
  report(job: number, outcome: Outcome, steps?: number, decisions?: Step[]): void;
}

/**
 * Runs jobs somewhere: in this thread, on others, or on other machines. To write one, send slices of
 * the batch to wherever `inProcess().run` can be called on the subject.
 */
export interface Evaluator {
  /** Resolves once every job is reported or the signal aborts, and rejects if a job fails. */
  run(batch: Batch, context: BatchContext): Promise<void>;
}

/** The error of a job that threw, or that returned no valid outcome. */
export interface JobError extends Error {
  /** The job's index in its batch. */
  job: number;
  /** An episode's seed. `runEpisode(error.controller, { task, seed })` replays it. */
  seed?: number;
  /** The controller that was playing. */
  controller?: Controller;
  /** In self-play, its opponent and its side. */
  match?: Match;
}
