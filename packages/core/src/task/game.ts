import { callback, isRecord, parseOptions, satisfying } from "@hybrid/internal";
import * as v from "valibot";
import type { Signature } from "../fields/fields";
import { checkSignature } from "../fields/signature";
import type { Policy } from "../policy/policy";
import type { Outcome } from "./outcome";
import type { EpisodeContext } from "./task";

/** A place in a game: the first of its two players, or the second. */
export type Side = 0 | 1;

/** Plays one match, and returns an outcome for each side. Higher is better, for both. */
export type PlayMatch<A extends Signature, B extends Signature, Result extends Outcome> = (
  players: [Policy<A["sensors"], A["actions"]>, Policy<B["sensors"], B["actions"]>],
  context: EpisodeContext,
) => readonly [Result, Result] | PromiseLike<readonly [Result, Result]>;

/** A simulator for two sides, each with its own sensors and actions. A team is one side. */
export interface Game<
  A extends Signature = Signature,
  B extends Signature = Signature,
  Result extends Outcome = Outcome,
> {
  readonly kind: "game";
  readonly sides: readonly [A, B];
  readonly run: PlayMatch<A, B, Result>;
}

/** A game in which one player can take either side. It has that player's fields, as a task does. */
export type LikeGame<S extends Signature = Signature, Result extends Outcome = Outcome> = S &
  Game<S, S, Result>;

/** A game, whatever its fields. Only one with like sides has `sensors` and `actions`. */
export interface AnyGame extends Partial<Signature> {
  readonly kind: "game";
  readonly sides: readonly [Signature, Signature];
  run(
    players: never,
    context: EpisodeContext,
  ): readonly Outcome[] | PromiseLike<readonly Outcome[]>;
}

/**
 * Checks a game, and types its players from its fields. Give `sensors` and `actions` if both sides
 * have the same job, and `sides` if each needs a player of its own.
 */
export function defineGame<
  Sensors extends Signature["sensors"],
  Actions extends Signature["actions"],
  Result extends Outcome,
>(game: {
  sensors: Sensors;
  actions: Actions;
  run: PlayMatch<Signature<Sensors, Actions>, Signature<Sensors, Actions>, Result>;
}): LikeGame<Signature<Sensors, Actions>, Result>;
export function defineGame<A extends Signature, B extends Signature, Result extends Outcome>(game: {
  sides: readonly [A, B];
  run: PlayMatch<A, B, Result>;
}): Game<A, B, Result>;
export function defineGame(definition: object): AnyGame {
  const schemas = {
    sensors: v.unknown(),
    actions: v.unknown(),
    sides: v.optional(
      satisfying<[Signature, Signature]>(
        "a pair of { sensors, actions }",
        (value) => Array.isArray(value) && value.length === 2,
      ),
    ),
    run: callback<AnyGame["run"]>(),
    // A game that was spread from another.
    kind: v.optional(v.literal("game")),
  };
  const { sides, run, kind, ...given } = parseOptions("defineGame", schemas, definition);
  if (sides && given.sensors === undefined && given.actions === undefined) {
    for (const side of [0, 1]) checkSignature(`defineGame, side ${side}`, sides[side]);
    return { kind: "game", sides, run };
  }
  if (sides && !kind) {
    throw new TypeError(
      'defineGame: give "sensors" and "actions" for like sides, or "sides" for unlike ones, but not both.',
    );
  }
  const fields = given as Signature;
  checkSignature("defineGame", fields);
  return { kind: "game", ...fields, sides: [fields, fields], run };
}

/** Whether a value is a game, as {@link defineGame} makes. */
export function isGame(value: unknown): value is AnyGame {
  return isRecord(value) && value.kind === "game";
}
