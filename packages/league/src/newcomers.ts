// Which player the searches add to a league, and what they do once it has been judged.
import { hasExploiterToShow, meetsOnlyBest, retireExploiter } from "./exploiter";
import type { Newcomer } from "./league";
import { startLookahead } from "./lookahead";
import { outclassesAverage } from "./maximin";
import { type Learners, rivalsOf, type Settings, type State } from "./state";
import { addThreat } from "./threats";

/** After this many rounds with no new `best`, the main search begins again from it. */
const PATIENCE: number = 30;
/** It does so sooner if `best` is not its own work, once that has outlasted each kind of its guesses. */
const PROBATION: number = 2;

function isExploitersRound(learners: Learners, round: number): boolean {
  return round % 3 === 0 && hasExploiterToShow(learners);
}

/** A round's new member: in turn the main search's latest guess, an average, and the exploiter's guess. */
export function newcomerOf(learners: Learners, state: State): Newcomer {
  const { round, generation } = state;
  const { main, ascent, exploiter = main } = learners;
  if (isExploitersRound(learners, round)) {
    // One that has met only the best opponent is too narrow to go on from.
    const kind = meetsOnlyBest(learners) ? undefined : "outsider";
    return { generation, controller: exploiter.latest, kind };
  }
  const { latest, average } = ascent ?? main;
  if (round % 3 !== 2) return { generation, controller: latest };
  return { generation, controller: average, kind: "average" };
}

/** Follows a round, once one league's `best` has been chosen. */
export function followRound(settings: Settings, state: State, own: number): void {
  const league = state.leagues[own];
  const { members, best } = league;
  const learners = state.learners[own];
  const { main, exploiter } = learners;
  // Against a league that keeps up, a search that gains scores no higher, and would think itself stuck.
  for (const learner of [main, exploiter])
    if (learner) settings.optimizer.forgetFitness?.(learner.search.optimizer);
  const isExploiters = isExploitersRound(learners, state.round);
  if (isExploiters) {
    const rival = state.learners[(own + 1) % state.learners.length];
    if (rival.ascent) addThreat(rival.ascent.threats, members[members.length - 1].controller);
    retireExploiter(learners);
  }
  const isNew = best === members.length - 1 && !(league.cycles && isExploiters);
  learners.idle = isNew ? 0 : learners.idle + 1;
  const { controller, kind } = members[best];
  const patience = kind === "outsider" && !league.cycles ? PROBATION : PATIENCE;
  // An ascent is slow to gain skill, so where skill still decides, the optimizer takes over again.
  if (learners.idle >= patience && (!league.cycles || outclassesAverage(league, members[best]))) {
    if (league.cycles) Object.assign(league, { cycles: false, gap: 0 });
    learners.ascent = undefined;
    learners.main = startLookahead(settings, controller, state.generation + own);
    learners.idle = 0;
    if (kind === "outsider") members[best].kind = undefined;
  }
  // A new search, and a new rival, take their levels from how `best` does.
  for (const [at, rival] of rivalsOf(state, own).members.entries()) {
    if (learners.main !== main || rival.conceded === undefined)
      rival.conceded = members[best].results[at].mean;
  }
}
