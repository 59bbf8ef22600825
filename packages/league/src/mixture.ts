// The mixture of a league's members that no rival beats.
import type { Controller } from "@hybrid/core";
import { indexOfHighest } from "@hybrid/internal";
import { blend } from "./blend";
import type { League } from "./league";

const ITERATIONS: number = 1000;

/** Each member's share in the mixture whose worst result is best, by fictitious play (Brown, 1951). */
export function maximinMixture({ members, best }: League): number[] {
  const picks = members.map(() => 0);
  const gains = members.map(() => 0);
  const losses = members[0].results.map(() => 0);
  for (let turn = 0, pick = best; turn < ITERATIONS; turn++, pick = indexOfHighest(gains)) {
    picks[pick]++;
    for (let rival = 0; rival < losses.length; rival++)
      losses[rival] -= members[pick].results[rival].mean;
    const reply = indexOfHighest(losses);
    for (let member = 0; member < gains.length; member++)
      gains[member] += members[member].results[reply].mean;
  }
  return picks.map((count) => count / ITERATIONS);
}

/** Members that beat each other in a circle often lie round a player that none of them beats. */
export function maximinBlend(league: League): Controller {
  const shares = maximinMixture(league);
  const { members, best } = league;
  return blend(
    members[best].controller,
    members.map(({ controller }, at) => [controller, shares[at]]),
  );
}
