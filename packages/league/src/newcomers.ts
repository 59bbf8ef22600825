// Which player the searches add to a league, and what they do once it has been judged.
import { cyclesUnderLuck } from "./cycles";
import { hasExploiterToShow, meetsOnlyBest, retireExploiter } from "./exploiter";
import type { League, Newcomer } from "./league";
import { startLookahead } from "./lookahead";
import { maximinBlend } from "./mixture";
import { type Learners, rivalsOf, type Settings, type State } from "./state";

/** After this many rounds with no new `best`, the main search begins again from it. */
const PATIENCE: number = 30;
/** It does so sooner if `best` is not its own work, once that has outlasted each kind of its guesses. */
const PROBATION: number = 2;

function isExploitersRound(learners: Learners, round: number): boolean {
  return round % 3 === 0 && hasExploiterToShow(learners);
}

/** A round's new member: in turn the main search's latest guess, an average, and the exploiter's guess. */
export function newcomerOf(league: League, learners: Learners, state: State): Newcomer {
  const { round, generation } = state;
  const { main, exploiter = main } = learners;
  if (isExploitersRound(learners, round)) {
    // One that has met only the best opponent is too narrow to go on from.
    const kind = meetsOnlyBest(learners) ? undefined : "outsider";
    return { generation, controller: exploiter.latest, kind };
  }
  if (round % 3 !== 2) return { generation, controller: main.latest };
  const controller = cyclesUnderLuck(league) ? maximinBlend(league) : main.average;
  return { generation, controller, kind: "average" };
}

/** Follows a round, once one league's `best` has been chosen. `beganCycling` is new with this round. */
export function followRound(
  settings: Settings,
  state: State,
  own: number,
  beganCycling: boolean,
): void {
  const league = state.leagues[own];
  const { members, best } = league;
  const learners = state.learners[own];
  const { main, exploiter } = learners;
  // Against a league that keeps up, a search that gains scores no higher, and would think itself stuck.
  for (const learner of [main, exploiter])
    if (learner) settings.optimizer.forgetFitness?.(learner.search.optimizer);
  if (isExploitersRound(learners, state.round)) retireExploiter(learners);
  learners.idle = best === members.length - 1 ? 0 : learners.idle + 1;
  const { controller, kind } = members[best];
  if (beganCycling || learners.idle >= (kind === "outsider" ? PROBATION : PATIENCE)) {
    // A search that has gone round a cycle is at its rim, where its actions are often stuck at a limit.
    const from = beganCycling ? maximinBlend(league) : controller;
    learners.main = startLookahead(settings, from, state.generation + own);
    learners.idle = 0;
    if (kind === "outsider" && !beganCycling) members[best].kind = undefined;
  }
  // A new search, and a new rival, take their levels from how `best` does.
  for (const [at, rival] of rivalsOf(state, own).members.entries()) {
    if (learners.main !== main || rival.conceded === undefined)
      rival.conceded = members[best].results[at].mean;
  }
}
