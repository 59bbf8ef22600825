// Finds the best member from few matches. The races follow Garivier, Kaufmann and Koolen, "Maximin
// Action Identification: A New Bandit Framework for Games", 2016 (Maximin-LUCB).
import { indexOfHighest, rankDescending, total } from "@hybrid/internal";
import { type League, type Member, meanOf } from "./league";

/** A member and a rival, by their places in their leagues. */
export type Pairing = readonly [member: number, rival: number];

/** The half-width of a confidence interval, in standard errors. */
const WIDTH: number = 1.5;
/** The same for an average, whose worst of many results would otherwise look bad by chance alone. */
const TRUST: number = 2.5;
/** A pairing's own variance is uncertain, so the member's usual one counts as this many results. */
const PRIOR_RESULTS: number = 2;
/** The average has had time to answer a member that joined within this share of the run before it. */
const ANSWERED: number = 0.75;
/** The pairings of each contender that a race plays. */
const HARDEST: number = 3;

/** Of a member's fitness against each rival. */
function standardErrors({ results }: Member): number[] {
  const freedom = total(results.map(({ count }) => count - 1));
  const usual = total(results.map(({ squares }) => squares)) / freedom;
  return results.map(({ count, squares }) =>
    Math.sqrt((squares + PRIOR_RESULTS * usual) / (count - 1 + PRIOR_RESULTS) / count),
  );
}

/** A member's fitness against each rival, moved up or down by so many standard errors. */
function bounds(member: Member, errors: number): number[] {
  return standardErrors(member).map((error, at) => member.results[at].mean + errors * error);
}

/** A member's worst result, likewise. */
function worstBound(member: Member, errors: number): number {
  return Math.min(...bounds(member, errors));
}

/** Its mean result, likewise. */
function meanBound(member: Member, errors: number): number {
  const variance = total(standardErrors(member).map((error) => error * error));
  return meanOf(member) + (errors * Math.sqrt(variance)) / member.results.length;
}

/** Each member's mean or, where styles decide, its worst result. */
function scores({ members, cycles }: League, errors: number): number[] {
  return members.map((member) => (cycles ? worstBound : meanBound)(member, errors));
}

/** The index of the main search's latest average, or −1. */
function latestAverage({ members }: League): number {
  return members.findLastIndex(({ kind }) => kind === "average");
}

/** The member that does best in the table. One with few matches must do better to be chosen. */
export function surestMember(league: League): number {
  return indexOfHighest(scores(league, -WIDTH));
}

/**
 * The member that can be trusted most under luck. An average rests on far more matches than the table
 * holds, and a single guess may only suit this league. So once the latest average does better than the
 * start, it gives way only to a member that is clearly better: in its worst result and, on a ladder, in
 * its mean too.
 */
export function trustedMember(league: League, rivals: League): number {
  const { members, cycles } = league;
  const [least, likely] = [scores(league, -WIDTH), scores(league, 0)];
  const average = latestAverage(league);
  if (average < 0 || likely[average] <= likely[0]) return surestMember(league);
  // Where members meet each other, a late one has trained against the average, which has not met it.
  const isFair = ({ generation }: Member): boolean =>
    cycles || rivals !== league || generation <= ANSWERED * members[average].generation;
  const isBetter = (member: Member): boolean =>
    (cycles ? [worstBound] : [worstBound, meanBound]).every(
      (bound) => bound(member, -WIDTH) > bound(members[average], TRUST),
    );
  return (
    rankDescending(least).find((at) => isFair(members[at]) && isBetter(members[at])) ?? average
  );
}

/** The matches that tell most: the leader, and the average or another challenger, meet their hardest rivals. */
export function doubtfulPairings(league: League): Pairing[] {
  const leader = indexOfHighest(scores(league, 0));
  const challenger = [latestAverage(league), ...rankDescending(scores(league, WIDTH))].find(
    (member) => member >= 0 && member !== leader,
  );
  return [leader, challenger ?? leader].flatMap((member) =>
    rankDescending(bounds(league.members[member], -WIDTH))
      .slice(-HARDEST)
      .map((rival): Pairing => [member, rival]),
  );
}
