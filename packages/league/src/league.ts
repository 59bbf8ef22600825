// Past players, and the table of how each has done against each of its rivals.
import type { Controller } from "@hybrid/core";
import { emptyTally, mean, type Tally, variance } from "@hybrid/internal";
import { deviationsOf } from "./outliers";

/** A player that no longer changes. */
export interface Newcomer {
  /** The generations that the run had had when it joined. The start's is 0. */
  readonly generation: number;
  readonly controller: Controller;
  /** An average of many guesses, or a player that the main search has no part in yet. */
  kind?: "average" | "outsider";
}

/** A player in a league. */
export interface Member extends Newcomer {
  /** Its fitness against each rival, in the order of their league. */
  readonly results: Tally[];
  /** The fitness that the search which meets it has lately had against it. */
  conceded?: number;
  /** The most that its worst result can be, by any rival that it has met, though that has been dropped. */
  ceiling?: number;
}

/** The past players of one side, or of both if they are alike, from the oldest on. */
export interface League {
  readonly members: Member[];
  /** The index of the member that does best. */
  best: number;
  /** Whether styles decide its results, as in rock, paper, scissors. */
  cycles?: boolean;
  /** How far its table has lately been from having a member that no rival beats. */
  gap?: number;
}

/** Adds a member that has played no one. With like sides, `rivals` is `league` itself. */
export function admit(league: League, rivals: League, newcomer: Newcomer): void {
  const results = rivals.members.map(emptyTally);
  league.members.push({ ...newcomer, results });
  for (const rival of rivals.members) rival.results.push(emptyTally());
}

/** A member's mean fitness over the rivals that it has met. */
export function meanOf({ results }: Member): number {
  return mean(results.filter(({ count }) => count > 0).map((tally) => tally.mean));
}

/** How much more than the start a member scores. Before any match, the start is alone, with 0. */
export function ratingOf({ members: [start] }: League, member: Member): number {
  return member === start ? 0 : meanOf(member) - meanOf(start);
}

/** The start, and the members that have played, from weak to strong. */
export function weakestFirst({ members }: League): Member[] {
  const rated = members.filter(({ results }, at) => at === 0 || results[0].count > 0);
  return rated.sort((a, b) => meanOf(a) - meanOf(b));
}

/** How differently two members do against the same rivals. */
function distance(a: Member, b: Member): number {
  return mean(a.results.map((tally, rival) => Math.abs(tally.mean - b.results[rival].mean)));
}

/**
 * Drops the weaker of the two members that are most alike, but never the start or the best. What
 * stays is spread from weak to strong, and has each way of playing that some rival finds hard.
 */
export function dropRedundant(league: League, rivals: League): void {
  const { members } = league;
  const standing = members.map((member, at) =>
    at === 0 || at === league.best ? Infinity : meanOf(member),
  );
  let [dropped, least] = [0, Infinity];
  for (let a = 0; a < members.length; a++) {
    for (let b = 0; b < a; b++) {
      const weaker = standing[a] < standing[b] ? a : b;
      const apart = distance(members[a], members[b]);
      if (apart < least && standing[weaker] < Infinity) [dropped, least] = [weaker, apart];
    }
  }
  members.splice(dropped, 1);
  for (const rival of rivals.members) rival.results.splice(dropped, 1);
  if (league.best > dropped) league.best--;
}

/** A league's table row by row, centred, and with wild results drawn in. */
export function tableOf({ members }: League): number[] {
  return deviationsOf(members.flatMap(({ results }) => results.map((tally) => tally.mean)));
}

/** The standard deviation of a league's table: a unit for a game whose fitness may have any. */
export function spreadOfResults(league: League): number {
  return Math.sqrt(variance(tableOf(league)));
}
