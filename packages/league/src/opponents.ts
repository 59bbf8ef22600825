// Whom a generation meets: past players, as in fictitious self-play. A young run most often meets those
// that it finds hardest, which soon shows whether the game goes in circles. Later it meets all alike,
// since a search that dwells on the hardest forgets how to beat the rest, and strangers too.
import type { Random } from "@hybrid/core";
import { mean, median, rankDescending, total } from "@hybrid/internal";
import type { League, Member } from "./league";

/** The generations of one side for which a run is young. */
const YOUTH: number = 200;
/** The weight of the newest result in what a member has conceded. */
const RECENCY: number = 0.3;

/** Whether a side's generation with this number favours the hardest opponents. */
export function favoursHardest(turn: number): boolean {
  return turn < YOUTH;
}

/**
 * Draws opponents evenly, or the nth hardest with a weight of 1 / n: by rank, as a game's fitness has
 * any units. One random number spaces all draws evenly.
 */
export function drawOpponents(
  { members }: League,
  count: number,
  isPrioritised: boolean,
  random: Random,
): Member[] {
  const hardestFirst = rankDescending(members.map(({ conceded = 0 }) => -conceded));
  const weights = hardestFirst.map((_, rank) => (isPrioritised ? 1 / (rank + 1) : 1));
  const spacing = total(weights) / count;
  const offset = random.uniform();
  let [rank, reached] = [0, weights[0]];
  return Array.from({ length: count }, (_, draw) => {
    while (reached < (draw + offset) * spacing && rank < members.length - 1)
      reached += weights[++rank];
    return members[hardestFirst[rank]];
  });
}

/** Notes what each opponent has conceded. `rows` has each candidate's fitness against `opponents`. */
export function noteConceded(rows: readonly Float64Array[], opponents: readonly Member[]): void {
  for (const opponent of new Set(opponents)) {
    const middle = median(
      rows.map((row) => mean(row.filter((_, at) => opponents[at] === opponent))),
    );
    const { conceded = middle } = opponent;
    opponent.conceded = conceded + RECENCY * (middle - conceded);
  }
}
