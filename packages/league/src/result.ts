import type { Controller } from "@hybrid/core";
import type { RoundRecord } from "./history";

/** The league as it stands. With unlike sides, each of these is a pair, one for each side. */
export interface Standings<Best = Controller, Members = Best[], Ratings = number[]> {
  /** The member that does best against the league: on average or, if the game cycles, at its worst. */
  best: Best;
  /** Past players from weak to strong, with the start and `best` among them. */
  league: Members;
  /** For each of those, how much more than the start it scores, on average over its opponents' league. */
  ratings: Ratings;
}

/** What `onProgress` gets after each generation, beside the counts and metrics of every long call. */
export interface SelfPlayReport<
  Best = Controller,
  Members = Best[],
  Ratings = number[],
  Figure = number,
> extends Standings<Best, Members, Ratings> {
  /** Counts from 1. Unlike sides take a generation each in turn. */
  generation: number;
  /** How often new players have joined the league. */
  round: number;
  /** The rating of `best`. */
  rating: Figure;
}

/** What `selfPlay` returns. */
export interface SelfPlayResult<
  Best = Controller,
  Members = Best[],
  Ratings = number[],
  Figure = number,
> extends Standings<Best, Members, Ratings> {
  /** Up to 200 rounds, evenly spaced, and the last among them. */
  history: RoundRecord<Figure>[];
  stopReason: "budget" | "aborted";
  /** Every match that was played, including those that judged the league. */
  episodes: number;
  /** The calls of `act` in them, by the side that was being trained or judged. */
  steps: number;
}
