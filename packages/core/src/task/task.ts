import { callback, isRecord, parseOptions, satisfying } from "@hybrid/internal";
import * as v from "valibot";
import type { Fields, Signature } from "../fields/fields";
import { checkSignature } from "../fields/signature";
import type { Policy } from "../policy/policy";
import { createRandom } from "../support/random";
import type { MetricsOf, Outcome } from "./outcome";

/** The randomness of one episode. */
export interface EpisodeContext {
  /** Uniform in [0, 1). Use it in place of `Math.random`. */
  random(): number;
  /** An unsigned 32-bit integer, for a simulator with its own generator. */
  readonly seed: number;
}

/** A simulator, with the sensors that it shows a controller and the actions that it takes from it. */
export interface Task<
  Sensors extends Fields = Fields,
  Actions extends Fields = Fields,
  Result extends Outcome = Outcome,
> extends Signature<Sensors, Actions> {
  /** Plays one episode, and returns its fitness, or `{ fitness, ...metrics }`. Higher is better. */
  run(act: Policy<Sensors, Actions>, context: EpisodeContext): Result | PromiseLike<Result>;
  /** Says that the seed has no effect, so that a candidate needs one episode and no re-testing. */
  readonly deterministic?: boolean;
}

/** A task, whatever its fields. */
export interface AnyTask extends Signature {
  run(act: never, context: EpisodeContext): Outcome | PromiseLike<Outcome>;
  readonly deterministic?: boolean;
}

/** The metrics that a task's episodes give. */
export type TaskMetrics<T extends AnyTask> = MetricsOf<Awaited<ReturnType<T["run"]>>>;

/** Checks a task, and types its `act` from its fields. */
export function defineTask<Sensors extends Fields, Actions extends Fields, Result extends Outcome>(
  task: Task<Sensors, Actions, Result>,
): Task<Sensors, Actions, Result> {
  const schemas = {
    sensors: v.unknown(),
    actions: v.unknown(),
    run: callback(),
    deterministic: v.optional(v.boolean()),
    // A task that was spread from one of `fromEnvironment`.
    close: v.optional(callback()),
  };
  parseOptions("defineTask", schemas, task);
  checkSignature("defineTask", task);
  return task;
}

/** Whether a value has the shape of a task. */
export function isTask(value: unknown): value is AnyTask {
  return (
    isRecord(value) &&
    value.kind !== "game" &&
    typeof value.run === "function" &&
    isRecord(value.sensors) &&
    isRecord(value.actions)
  );
}

/** The schema of a `task` option. */
export function taskOption(): v.GenericSchema<AnyTask> {
  return satisfying("a task, as defineTask makes", isTask);
}

/** The context of the episode with this seed. */
export function episodeContext(seed: number): EpisodeContext {
  const stream = createRandom(seed);
  return { random: () => stream.uniform(), seed };
}
