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
export function worstBound(member: Member, errors: number): number {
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

function isClearlyAhead(bound: typeof worstBound, member: Member, average: Member): boolean {
  return bound(member, -WIDTH) > bound(average, TRUST);
}

/** On a ladder, a member must be clearly better in both its mean and its worst result. */
function displacesOnLadder(member: Member, average: Member, meetEachOther: boolean): boolean {
  // Where members meet each other, a late one has trained against the average, which has not met it.
  if (meetEachOther && member.generation > ANSWERED.onLadder * average.generation) return false;
  return isClearlyAhead(worstBound, member, average) && isClearlyAhead(meanBound, member, average);
}

/** In a cycle, it must be far better in one of them, and no worse in its worst result. */
function displacesInCycle(member: Member, average: Member, league: League): boolean {
  // A single guess is often an extreme, which seems safe until some search has found its counter.
  if (member.kind !== "average" && member.generation > ANSWERED.inCycle * average.generation)
    return false;
  const lead = worstEverBound(member, 0) - worstEverBound(average, 0);
  if (isClearlyAhead(worstEverBound, member, average) && lead > FAR * spreadOfResults(league))
    return true;
  return (
    lead >= 0 && isClearlyAhead(meanBound, member, average) && outclassesAverage(league, member)
  );
}

/**
 * The member that can be trusted most under luck. An average rests on far more matches than the table
 * holds, and a single guess may only suit this league. So the latest average gives way only to a member
 * that is clearly better, unless on a ladder it is no gain on the start.
 */
export function trustedMember(league: League, rivals: League): number {
  const { members, cycles } = league;
  const latest = latestAverage(league);
  const average = members[latest];
  if (!average || (!cycles && meanOf(average) <= meanOf(members[0]))) return surestMember(league);
  const displaces = (at: number): boolean =>
    cycles
      ? displacesInCycle(members[at], average, league)
      : displacesOnLadder(members[at], average, rivals === league);
  return rankDescending(scores(league, -WIDTH)).find(displaces) ?? latest;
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
