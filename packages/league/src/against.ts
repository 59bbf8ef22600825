import {
  type AnyGame,
  type Controller,
  deriveSeed,
  type EpisodeContext,
  type Game,
  type LikeGame,
  type MetricsOf,
  type Outcome,
  type Policy,
  type PolicyFunction,
  type Side,
  type Signature,
  type Task,
} from "@hybrid/core";
import { checkPlayer, hashText, type MatchSource, playMatch, policySupply } from "@hybrid/core/kit";
import { parseOptions } from "@hybrid/internal";
import * as v from "valibot";
import { gameOption, hasLikeSides } from "./game-options";

type Opponent<S extends Signature> = Controller | PolicyFunction<S["sensors"], S["actions"]>;

/** One opponent or several: controllers, or hand-written functions. */
export type Opponents<S extends Signature> = Opponent<S> | readonly Opponent<S>[];

/** The task of one side of a game. Its metrics are that side's, and the opponent's fitness. */
export type MatchTask<S extends Signature, Result extends Outcome> = Task<
  S["sensors"],
  S["actions"],
  MetricsOf<Result> & { fitness: number; opponentFitness: number }
>;

/** Keeps the draw apart from any seed that a simulator derives from the episode's. */
const DRAW: number = /* @__PURE__ */ hashText("opponent");

/**
 * A game as an ordinary task, for `evaluate`, `evolve`, `reviseRules` and the rest. Each episode is a
 * match against one of the opponents, drawn evenly by its seed. `side` is the player's. A game with
 * unlike sides needs it; with like sides, the default is to draw that too.
 */
export function against<S extends Signature, Result extends Outcome>(
  game: Signature & Pick<LikeGame<S, Result>, keyof Game>,
  opponents: Opponents<NoInfer<S>>,
  options?: { side?: Side },
): MatchTask<S, Result>;
export function against<A extends Signature, B extends Signature, Result extends Outcome>(
  game: Game<A, B, Result>,
  opponents: Opponents<NoInfer<B>>,
  options: { side: 0 },
): MatchTask<A, Result>;
export function against<A extends Signature, B extends Signature, Result extends Outcome>(
  game: Game<A, B, Result>,
  opponents: Opponents<NoInfer<A>>,
  options: { side: 1 },
): MatchTask<B, Result>;
export function against(game: AnyGame, opponents: unknown, options?: { side?: Side }): Task {
  parseOptions("against", { game: gameOption() }, { game });
  const sideOption = v.picklist([0, 1], "0 or 1, the side that the player takes");
  const schemas = { side: hasLikeSides(game) ? v.optional(sideOption) : sideOption };
  const { side } = parseOptions("against", schemas, options);
  const { sensors, actions } = game.sides[side ?? 0];
  const theirs = game.sides[1 - (side ?? 0)];
  const players = [opponents]
    .flat()
    .map((opponent, at) => checkPlayer(`against, opponent ${at}`, opponent, theirs));
  if (players.length === 0) throw new TypeError("against: the list of opponents is empty.");
  const supplies = players.map(() => policySupply(theirs));

  function draw(seed: number): { index: number; side: Side } {
    const word = deriveSeed(seed, DRAW);
    return { index: (word >>> 1) % players.length, side: side ?? ((word & 1) as Side) };
  }

  function run(act: Policy, context: EpisodeContext): Outcome | PromiseLike<Outcome> {
    const { index, side } = draw(context.seed);
    return playMatch(game, side, [act, supplies[index]({ controller: players[index] })], context);
  }

  const source: MatchSource = {
    game,
    matchOf(seed) {
      const { index, side } = draw(seed);
      return { opponent: players[index], side };
    },
  };
  const canTravel = players.every((player) => typeof player !== "function");
  return { sensors, actions, run: canTravel ? Object.assign(run, source) : run };
}
