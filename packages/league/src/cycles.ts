// Whether a league's table shows a game that goes in circles, or a ladder. The table is split into
// strengths and the rest, as in Balduzzi and others, "Re-evaluating Evaluation", 2018.
import { mean, total } from "@hybrid/internal";
import { type League, meanOf } from "./league";

/** The shares of style above which a league begins to cycle, and below which it ends. */
const STYLE = { begins: 0.65, ends: 0.55 } as const;
/** Luck counts this little against a cycle: enough that a table of mere noise shows none. */
const LUCK_WEIGHT: number = 0.2;
/** With luck counted in full, a share below this makes a few matches a poor guide. */
const MOSTLY_LUCK: number = 0.6;

/**
 * The share of the variance of results that comes from how two styles meet, and not from the players'
 * strengths or from luck. It is near 1 for rock, paper, scissors.
 */
function styleShare({ members }: League, luckWeight: number): number {
  const ownMeans = members.map(meanOf);
  const rivalMeans = members[0].results.map((_, rival) =>
    mean(members.map(({ results }) => results[rival].mean)),
  );
  const overall = mean(rivalMeans);
  const varianceOf = (means: number[]): number =>
    mean(means.map((each) => (each - overall) * (each - overall)));
  const tallies = members.flatMap(({ results }) => results);
  const luck =
    total(tallies.map(({ squares }) => squares)) / total(tallies.map(({ count }) => count - 1));
  const excesses = members.flatMap(({ results }, member) =>
    results.map((tally, rival) => {
      const residual = tally.mean - ownMeans[member] - rivalMeans[rival] + overall;
      return residual * residual - luck / tally.count;
    }),
  );
  const style = mean(excesses);
  const strengths = varianceOf(ownMeans) + varianceOf(rivalMeans);
  return style > 0 ? style / (style + strengths + luckWeight * luck) : 0;
}

/** Whether styles now decide. A change takes a clear sign, since each one unsettles the main search. */
export function isCycling(league: League): boolean {
  return styleShare(league, LUCK_WEIGHT) > (league.cycles ? STYLE.ends : STYLE.begins);
}

/** Whether a league cycles, but luck hides from a search which of its candidates is safest. */
export function cyclesUnderLuck(league: League): boolean {
  return league.cycles === true && styleShare(league, 1) < MOSTLY_LUCK;
}
