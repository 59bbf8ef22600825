import { mean, total } from "@hybrid/internal";
import { type League, meanOf } from "./league";

/**
 * Of what the two players' strengths leave unexplained in a result, the share that comes from how
 * their styles meet, and not from luck. It is near 1 for rock, paper, scissors.
 */
export function styleShare({ members }: League): number {
  const rivalMeans = members[0].results.map((_, rival) =>
    mean(members.map(({ results }) => results[rival].mean)),
  );
  const overall = mean(rivalMeans);
  const tallies = members.flatMap(({ results }) => results);
  const luck =
    total(tallies.map(({ squares }) => squares)) / total(tallies.map(({ count }) => count - 1));
  const excesses = members.flatMap((member) => {
    const strength = meanOf(member) - overall;
    return member.results.map((tally, rival) => {
      const residual = tally.mean - strength - rivalMeans[rival];
      return residual * residual - luck / tally.count;
    });
  });
  const style = mean(excesses);
  return style > 0 ? style / (style + luck) : 0;
}
