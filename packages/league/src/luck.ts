// How well a generation's matches tell its candidates apart.
import { mean, median, total } from "@hybrid/internal";

/**
 * The correlation, over candidates, between their results in two different matches: near 1 where skill
 * decides a match, and near 0 where luck does. `rows` has each candidate's fitness in each match.
 */
export function consistencyOf(rows: readonly Float64Array[]): number {
  const count = rows[0].length;
  const levels = rows[0].map((_, match) => mean(rows.map((row) => row[match])));
  const leads = rows.map((row) => row.map((fitness, match) => fitness - levels[match]));
  const squares = total(leads.map((row) => total(row.map((lead) => lead * lead))));
  const squaredSums = total(leads.map((row) => total(row) * total(row)));
  const correlation = (squaredSums / squares - 1) / (count - 1);
  return Number.isFinite(correlation) ? correlation : 0;
}

export function isMostlyTied(fitness: Float64Array): boolean {
  const middle = median(fitness);
  return 2 * fitness.filter((each) => each === middle).length > fitness.length;
}
