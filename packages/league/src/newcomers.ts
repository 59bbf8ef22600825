// Which player the searches add to a league, and what they do once it has been judged.
import type { Controller } from "@hybrid/core";
import { blend } from "./blend";
import { isBeaten, maximinMixture } from "./cycles";
import type { League } from "./league";
import { startLearner } from "./learner";
import { type Learners, rivalsOf, type Settings, type State } from "./state";

/** The generations that exploiters get, in turn: no one length suits every game. */
const LIFETIMES: readonly number[] = [24, 48, 24, 96];
/** A younger exploiter is hardly more than the start. */
const YOUNGEST: number = 8;
/** After this many rounds with no new `best`, the main search begins again from it. */
const PATIENCE: number = 8;

function isExploitersRound({ exploiter }: Learners, round: number): boolean {
  return round % 3 === 0 && exploiter !== undefined && exploiter.age >= YOUNGEST;
}

/** A round's new member: in turn the main search's latest guess, an average, and the exploiter's guess. */
export function newcomerOf(league: League, learners: Learners, round: number): Controller {
  const { main, exploiter = main } = learners;
  if (isExploitersRound(learners, round)) return exploiter.latest;
  if (round % 3 !== 2) return main.latest;
  if (!isBeaten(league)) return main.average;
  // Members that beat each other in a circle often lie round a player that none of them beats.
  const shares = maximinMixture(league);
  const { members, best } = league;
  return blend(
    members[best].controller,
    members.map(({ controller }, at) => [controller, shares[at]]),
  );
}

/** Follows a round in which one league's `best` has or has not changed. */
export function followRound(
  settings: Settings,
  state: State,
  own: number,
  hasChanged: boolean,
): void {
  const { members, best } = state.leagues[own];
  const learners = state.learners[own];
  const { main, exploiter } = learners;
  // Against a league that keeps up, a search that gains scores no higher, and would think itself stuck.
  for (const learner of [main, exploiter])
    if (learner) settings.optimizer.forgetFitness?.(learner.search.optimizer);
  learners.idle = hasChanged ? 0 : learners.idle + 1;
  if (exploiter && isExploitersRound(learners, state.round)) {
    const hasWon = best === members.length - 1;
    if (hasWon) learners.main = exploiter;
    if (hasWon || exploiter.age >= LIFETIMES[learners.exploiters % LIFETIMES.length]) {
      learners.exploiter = undefined;
      learners.exploiters++;
    }
  }
  if (learners.idle >= PATIENCE) {
    learners.main = startLearner(settings, members[best].controller, state.generation + own);
    learners.idle = 0;
  }
  // A new search, and a new rival, take their priorities from how `best` does.
  for (const [at, rival] of rivalsOf(state, own).members.entries()) {
    if (learners.main !== main || rival.conceded === undefined)
      rival.conceded = members[best].results[at].mean;
  }
}
