import type { AnyGame, Budget, Controller, LoopOptions, Optimizer, Signature } from "@hybrid/core";
import {
  budgetOption,
  checkFit,
  checkStart,
  loopOptions,
  optimizerOption,
  runMethod,
} from "@hybrid/core/kit";
import { parseOptions, satisfying, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { gameOption, hasLikeSides } from "./game-options";
import { selfPlayMethod } from "./method";
import type { SelfPlayReport, SelfPlayResult } from "./result";

/** Options of {@link selfPlay}. */
export interface SelfPlayOptions<Start = Controller, Report extends object = SelfPlayReport<Start>>
  extends LoopOptions<Report> {
  game: AnyGame;
  /** The player to improve. Unlike sides need a pair. With like sides, a pair trains one for each. */
  start: Start;
  optimizer: Optimizer;
  seed: number;
  /** An episode is a match. The run stops before a batch of them that would not fit. */
  budget: Budget;
  /** The most members that a side's league keeps, from 3 to 100. Default: 12. */
  leagueSize?: number;
  /** The matches that score a candidate. Default: from 32 in a small population to 4 in a large one. */
  episodesPerCandidate?: number;
}

type Pair<T> = [T, T];

/**
 * Improves a player of a game by matches against a league of its past selves, or each of two unlike
 * sides against the other's. One seed gives one result: on any evaluator, and whether or not the run
 * is stopped and resumed. An abort returns the best so far.
 */
export function selfPlay<C extends Controller>(
  options: SelfPlayOptions<C> & { game: Signature },
): Promise<SelfPlayResult<C>>;
export function selfPlay<A extends Controller, B extends Controller>(
  options: SelfPlayOptions<
    readonly [A, B],
    SelfPlayReport<[A, B], [A[], B[]], Pair<number[]>, Pair<number>>
  >,
): Promise<SelfPlayResult<[A, B], [A[], B[]], Pair<number[]>, Pair<number>>>;
export async function selfPlay(options: object): Promise<object> {
  const schemas = {
    game: gameOption(),
    start: satisfying<Controller | Controller[]>(
      "a controller, or a pair of them",
      (value) => value !== undefined && (!Array.isArray(value) || value.length === 2),
    ),
    optimizer: optimizerOption(),
    seed: wholeNumber(),
    budget: budgetOption("episodes", "steps", "generations"),
    leagueSize: v.optional(wholeNumber(3, 100), 12),
    episodesPerCandidate: v.optional(wholeNumber(1, 10_000)),
    ...loopOptions(),
  };
  const { game, start, optimizer, leagueSize, episodesPerCandidate, ...run } = parseOptions(
    "selfPlay",
    schemas,
    options,
  );
  const given = [start].flat();
  if (given.length === 1 && !hasLikeSides(game)) {
    throw new TypeError(
      'selfPlay: the game has unlike sides, so "start" must be a pair of controllers, one for each.',
    );
  }
  const starts = given.map((each, side) => {
    const call = given.length > 1 ? `selfPlay, side ${side}` : "selfPlay";
    const controller = checkStart(call, each);
    checkFit(call, controller, game.sides[side]);
    return controller;
  });
  const {
    seed,
    budget: { generations = Infinity },
  } = run;
  const settings = { game, starts, optimizer, seed, leagueSize, episodesPerCandidate, generations };
  // With the steps that ranges give, the thresholds of a mixed strategy often fail to settle.
  return runMethod(selfPlayMethod({ ...settings, deterministic: false, ignoresRanges: true }), run);
}
