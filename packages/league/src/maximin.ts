// Finds the best member from few matches. The races follow Garivier, Kaufmann and Koolen, "Maximin
// Action Identification: A New Bandit Framework for Games", 2016 (Maximin-LUCB).
import { indexOfHighest, rankDescending, total } from "@hybrid/internal";
import { type League, type Member, meanOf, spreadOfResults } from "./league";

/** A member and a rival, by their places in their leagues. */
export type Pairing = readonly [member: number, rival: number];

/** The half-width of a confidence interval, in standard errors. */
const WIDTH: number = 1.5;
/** The same for an average, whose worst of many results would otherwise look bad by chance alone. */
const TRUST: number = 2.5;
/** The same for a result that will be remembered. */
const SURE: number = 2;
/** A pairing's own variance is uncertain, so the member's usual one counts as this many results. */
const PRIOR_RESULTS: number = 2;
/** The searches have had time to answer a member that joined within this share of the run before the average. */
const ANSWERED = { onLadder: 0.75, inCycle: 0.88 } as const;
/** A lead of this share of the table's spread is far. */
const FAR: number = 0.25;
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
export function bounds(member: Member, errors: number): number[] {
  return standardErrors(member).map((error, at) => member.results[at].mean + errors * error);
}

/** A member's worst result, likewise. */
function worstBound(member: Member, errors: number): number {
  return Math.min(...bounds(member, errors));
}

/** The same in a cycle, where a member would seem safe as soon as its counter had left the league. */
function worstEverBound(member: Member, errors: number): number {
  return Math.min(worstBound(member, errors), member.ceiling ?? Infinity);
}

/** Notes how badly each member has surely done. */
export function noteCeilings({ members }: League): void {
  for (const member of members) member.ceiling = worstEverBound(member, SURE);
}

/** Its mean result, likewise. */
function meanBound(member: Member, errors: number): number {
  const variance = total(standardErrors(member).map((error) => error * error));
  return meanOf(member) + (errors * Math.sqrt(variance)) / member.results.length;
}

/** Each member's mean or, where styles decide, its worst result. */
function scores({ members, cycles }: League, errors: number): number[] {
  return members.map((member) => (cycles ? worstEverBound : meanBound)(member, errors));
}

/** The index of the main search's latest average, or −1. */
function latestAverage({ members }: League): number {
  return members.findLastIndex(({ kind }) => kind === "average");
}

/** The member that does best in the table. One with few matches must do better to be chosen. */
export function surestMember(league: League): number {
  return indexOfHighest(scores(league, -WIDTH));
}

/** Whether a member's mean is so far above the latest average's that skill, and not style, parts them. */
export function outclassesAverage(league: League, member: Member): boolean {
  const average = league.members[latestAverage(league)];
  return !!average && meanOf(member) - meanOf(average) > FAR * spreadOfResults(league);
}

/**
 * The member that can be trusted most under luck. An average rests on far more matches than the table
 * holds, and a single guess may only suit this league. So the latest average gives way only to a member
 * that is clearly better. On a ladder, that is in both its mean and its worst result, unless the average
 * is no gain on the start. In a cycle, it is far better in one of them, and no worse in the worst.
 */
export function trustedMember(league: League, rivals: League): number {
  const { members, cycles } = league;
  const [least, likely] = [scores(league, -WIDTH), scores(league, 0)];
  const average = latestAverage(league);
  if (average < 0 || (!cycles && likely[average] <= likely[0])) return surestMember(league);
  const isBetter = (at: number): boolean => {
    const member = members[at];
    const [isSafer, isStronger] = [cycles ? worstEverBound : worstBound, meanBound].map(
      (bound) => bound(member, -WIDTH) > bound(members[average], TRUST),
    );
    const isAnswered =
      member.generation <=
      (cycles ? ANSWERED.inCycle : ANSWERED.onLadder) * members[average].generation;
    if (cycles) {
      // A single guess is often an extreme, which seems safe until some search has found its counter.
      if (member.kind !== "average" && !isAnswered) return false;
      const lead = likely[at] - likely[average];
      if (isSafer && lead > FAR * spreadOfResults(league)) return true;
      return isStronger && lead >= 0 && outclassesAverage(league, member);
    }
    // Where members meet each other, a late one has trained against the average, which has not met it.
    return (isAnswered || rivals !== league) && isSafer && isStronger;
  };
  return rankDescending(least).find(isBetter) ?? average;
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
