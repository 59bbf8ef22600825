// Whether a league's table shows a game that goes in circles. On a ladder the table has a saddle point:
// the strongest member loses to no one. In a cycle, even the safest member has a rival that beats it.
import { mean } from "@hybrid/internal";
import { type League, tableOf } from "./league";
import { bounds, worstBound } from "./maximin";

/** Each result is moved by this many standard errors, towards a table that has a saddle point. */
const DOUBT: number = 1;
/** The weight of the newest round in a league's gap. */
const RECENCY: number = 1 / 16;
/** From this gap on, a league cycles. */
const WIDE: number = 0.1;

/**
 * Half the distance between the most that one member is sure of, and the least that one rival can hold
 * all members to. It is a share of the lead of the strongest member over the weakest, up to 1.
 */
function saddleGap(league: League): number {
  const { members } = league;
  const assured = Math.max(...members.map((member) => worstBound(member, DOUBT)));
  const least = members.map((member) => bounds(member, -DOUBT));
  const held = Math.min(...least[0].map((_, rival) => Math.max(...least.map((row) => row[rival]))));
  const [table, width] = [tableOf(league), least[0].length];
  const means = members.map((_, at) => mean(table.slice(at * width, (at + 1) * width)));
  const gap = (held - assured) / 2;
  return gap > 0 ? Math.min(1, gap / (Math.max(...means) - Math.min(...means))) : 0;
}

/** Takes a round's table into each league's gap, and tells whether the game shows a cycle. */
export function showsCycle(leagues: readonly League[]): boolean {
  const gaps = leagues.map((league) => {
    const { gap = 0 } = league;
    league.gap = gap + RECENCY * (saddleGap(league) - gap);
    return league.gap;
  });
  return mean(gaps) > WIDE;
}
