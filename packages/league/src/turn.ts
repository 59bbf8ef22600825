// Where a generation is in its run, and how its matches are set up.
import type { Controller, Match, Side } from "@hybrid/core";
import type { Loop, SearchTurn } from "@hybrid/core/kit";
import type { Member } from "./league";

export interface Turn extends SearchTurn {
  /** Opponents from the league, for so many matches. */
  draw(count: number): Member[];
  /** The `at`th match of the generation, against this opponent. */
  matchWith(opponent: Controller, at: number): Match;
}

/** Unlike sides take a generation each. A player of like sides takes each side in turn. */
export function turnOf(loop: Loop, generation: number, leagues: number, draw: Turn["draw"]): Turn {
  const matchWith: Turn["matchWith"] = (opponent, at) => ({
    opponent,
    side: ((leagues > 1 ? generation : generation + at) % 2) as Side,
  });
  const plan: Turn["plan"] = (jobs) => {
    const matches = draw(jobs.length).map(({ controller }, at) => matchWith(controller, at));
    return { stage: 0, jobs: jobs.map((job, at) => ({ ...job, match: matches[at] })) };
  };
  return { loop, generation, draw, matchWith, plan };
}
