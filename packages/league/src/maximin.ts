// Finds the member whose worst result is best, from few matches: Garivier, Kaufmann and Koolen,
// "Maximin Action Identification: A New Bandit Framework for Games", 2016 (Maximin-LUCB).
import { indexOfHighest, rankDescending, total } from "@hybrid/internal";
import { type League, type Member, meanOf } from "./league";
import { styleShare } from "./style-share";

/** A member and a rival, by their places in their leagues. */
export type Pairing = readonly [member: number, rival: number];

/** The half-width of a confidence interval, in standard errors. */
const WIDTH: number = 1.5;
/** A pairing's own variance is uncertain, so the member's usual one counts as this many results. */
const PRIOR_RESULTS: number = 2;
/** The mean over all rivals counts at least this much beside the worst, so that it settles ties. */
const LEAST_MEAN_WEIGHT: number = 0.1;
/** The pairings of each contender that a race plays. */
const HARDEST: number = 3;

/** A member's fitness against each rival, moved up or down by so many standard errors. */
function bounds({ results }: Member, errors: number): number[] {
  const freedom = total(results.map(({ count }) => count - 1));
  const usual = total(results.map(({ squares }) => squares)) / freedom;
  return results.map(({ count, mean, squares }) => {
    const variance = (squares + PRIOR_RESULTS * usual) / (count - 1 + PRIOR_RESULTS);
    return mean + errors * Math.sqrt(variance / count);
  });
}

/** The least that a member's fitness against each rival is likely to be. */
export function lowerBounds(member: Member): number[] {
  return bounds(member, -WIDTH);
}

/** The most. */
export function upperBounds(member: Member): number[] {
  return bounds(member, WIDTH);
}

/** Each member's worst result, plus its mean. The more that styles decide a game, the less the mean counts. */
function scores(league: League, errors: number): number[] {
  const meanWeight = Math.max(LEAST_MEAN_WEIGHT, 1 - styleShare(league));
  return league.members.map(
    (member) => Math.min(...bounds(member, errors)) + meanWeight * meanOf(member),
  );
}

/** The member that can be trusted most. One with few matches must do better to be chosen. */
export function surestBest(league: League): number {
  return indexOfHighest(scores(league, -WIDTH));
}

/** The matches that tell most: the leader and its likeliest challenger meet their hardest rivals. */
export function doubtfulPairings(league: League): Pairing[] {
  const leader = indexOfHighest(scores(league, 0));
  const challenger = rankDescending(scores(league, WIDTH)).find((member) => member !== leader);
  return [leader, challenger ?? leader].flatMap((member) =>
    rankDescending(lowerBounds(league.members[member]))
      .slice(-HARDEST)
      .map((rival): Pairing => [member, rival]),
  );
}
