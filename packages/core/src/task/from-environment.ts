import { callback, parseOptions, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import type { Fields, Observation, Signature, Values } from "../fields/fields";
import { checkSignature } from "../fields/signature";
import type { Policy } from "../policy/policy";
import { isPromiseLike, type Metrics } from "./outcome";
import type { Task } from "./task";
import {
  type AnyObservation,
  firstObservation,
  hasEnded,
  metricsIn,
  observationReader,
  type Transition,
  toTransition,
} from "./transition";

type Awaitable<T> = T | PromiseLike<T>;

/** A simulator in Gymnasium's style. Results may be objects or Gymnasium's tuples, and async. */
export interface Environment<Sensors extends Fields, Actions extends Fields> {
  reset(
    seed: number,
  ): Awaitable<
    | AnyObservation<Sensors>
    | { observation: AnyObservation<Sensors> }
    | readonly [AnyObservation<Sensors>, info?: unknown]
  >;
  step(
    actions: Values<Actions>,
  ): Awaitable<
    | Transition<Sensors>
    | readonly [
        AnyObservation<Sensors>,
        reward: number,
        terminated: boolean,
        truncated?: boolean,
        info?: unknown,
      ]
  >;
  close?(): unknown;
  /** Is shown each episode's policy before `reset`, for a simulator that can work ahead. */
  previewPolicy?(act: Policy): void;
}

/** Options of {@link fromEnvironment}. */
export interface EnvironmentOptions<Sensors extends Fields, Actions extends Fields>
  extends Signature<Sensors, Actions> {
  /** Makes a simulator. */
  create(): Awaitable<Environment<Sensors, Actions>>;
  /**
   * Says that `reset` clears all of a simulator's state, as Gymnasium's does, so that one can play
   * many episodes, in turn. Default: `false`, where each episode makes its own and closes it.
   */
  reuse?: boolean;
  /** Cuts each episode off after this many steps. Without it, a million steps are an error. */
  maxSteps?: number;
  deterministic?: boolean;
}

/** What {@link fromEnvironment} makes. */
export interface EnvironmentTask<Sensors extends Fields, Actions extends Fields>
  extends Task<Sensors, Actions, Metrics> {
  /** Closes the simulators that `reuse` has kept. */
  close(): Promise<void>;
}

type AnyEnvironment = Environment<Fields, Fields>;

interface Episode {
  readonly environment: AnyEnvironment;
  readonly seed: number;
  /** Whether the simulator has answered every call, though `act` may have cut the episode off. */
  isSound: boolean;
}

const ENDLESS: number = 1_000_000;

/** A task from a simulator with `reset` and `step`. Its fitness is the sum of the rewards. */
export function fromEnvironment<Sensors extends Fields, Actions extends Fields>(
  options: EnvironmentOptions<Sensors, Actions>,
): EnvironmentTask<Sensors, Actions> {
  const { deterministic, reuse, maxSteps } = parseOptions(
    "fromEnvironment",
    {
      sensors: v.unknown(),
      actions: v.unknown(),
      create: callback(),
      reuse: v.optional(v.boolean()),
      maxSteps: v.optional(wholeNumber(1)),
      deterministic: v.optional(v.boolean()),
    },
    options,
  );
  checkSignature("fromEnvironment", options);
  const { sensors, actions } = options;
  const read = observationReader(sensors);
  let idle: AnyEnvironment[] = [];

  async function play(episode: Episode, act: Policy): Promise<Metrics> {
    const { environment, seed } = episode;
    environment.previewPolicy?.(act);
    let observation: Observation<Fields> = read(
      firstObservation(await environment.reset(seed), sensors),
    );
    let fitness = 0;
    for (let steps = 1; steps <= (maxSteps ?? ENDLESS); steps++) {
      episode.isSound = true;
      const chosen = act(observation);
      episode.isSound = false;
      const result = environment.step(chosen);
      // An `await` at every step would cost a synchronous simulator more than its physics.
      const next = toTransition(isPromiseLike(result) ? await result : result, steps);
      fitness += next.reward;
      if (hasEnded(next, steps) || steps === maxSteps) {
        episode.isSound = true;
        return { steps, ...metricsIn(next.info), fitness };
      }
      observation = read(next.observation);
    }
    throw new Error(
      `It had not ended after ${ENDLESS} steps. Return "terminated" or "truncated", or set "maxSteps".`,
    );
  }

  return {
    sensors,
    actions,
    deterministic,
    async run(act, { seed }) {
      const pool = idle;
      const environment = pool.pop() ?? ((await options.create()) as AnyEnvironment);
      const episode: Episode = { environment, seed, isSound: false };
      try {
        return await play(episode, act as Policy);
      } finally {
        // Not one whose task was closed meanwhile.
        if (reuse && episode.isSound && pool === idle) pool.push(environment);
        else await environment.close?.();
      }
    },
    async close() {
      const kept = idle;
      idle = [];
      await Promise.all(kept.map((environment) => environment.close?.()));
    },
  };
}
