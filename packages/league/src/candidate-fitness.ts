// What an optimizer is told of its candidates' matches.
import { mean, median } from "@hybrid/internal";
import type { Member } from "./league";

/** The weight of the newest result in what a member has conceded. */
const RECENCY: number = 0.3;
/** Noise and the candidates' own spread blur which opponent is hardest, so levels count this many times. */
const CONTRAST: number = 3;

/** For each opponent, each candidate's mean fitness against it. */
export type Results = Map<Member, number[]>;

/** `rows` has each candidate's fitness in each match, and `opponents` whom those were against. */
export function resultsOf(rows: readonly Float64Array[], opponents: readonly Member[]): Results {
  return new Map(
    Array.from(new Set(opponents), (opponent) => [
      opponent,
      rows.map((row) => mean(row.filter((_, at) => opponents[at] === opponent))),
    ]),
  );
}

/**
 * Notes what each opponent has conceded, and moves the results against it to that running level. All
 * candidates share a generation's luck, which would otherwise decide whom they seem to find hardest.
 */
export function steady(results: Results): void {
  for (const [opponent, own] of results) {
    const middle = median(own);
    const { conceded = middle } = opponent;
    opponent.conceded = conceded + RECENCY * (middle - conceded);
    const shift = CONTRAST * opponent.conceded - middle;
    for (let at = 0; at < own.length; at++) own[at] += shift;
  }
}

/**
 * A candidate's mean. But in a game that `cycles`, the best mean against any mixture is an extreme style,
 * which another beats, so there it is the worst result. On a ladder, that would reward playing for a draw.
 */
export function fitnessOf(
  rows: readonly Float64Array[],
  results: Results,
  cycles: boolean,
): Float64Array {
  return Float64Array.from(rows, (row, at) =>
    cycles ? Math.min(...Array.from(results.values(), (own) => own[at])) : mean(row),
  );
}
