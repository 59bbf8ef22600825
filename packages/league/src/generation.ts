// The searches' part of self-play: which of them has a generation, and whom it meets.
import type { Loop, Work } from "@hybrid/core/kit";
import { type Ascent, ascend, startAscent } from "./ascent";
import { compare } from "./comparison";
import { isExploitersTurn, meetsOnlyBest } from "./exploiter";
import { spreadOfResults } from "./league";
import { type Learner, startLearner } from "./learner";
import { followGeneration } from "./lookahead";
import { drawOpponents, favoursHardest, noteConceded } from "./opponents";
import { rivalsOf, type Settings, type State } from "./state";
import { threatsOf } from "./threats";
import { turnOf } from "./turn";

/** The exploiter, if the generation is its. */
function exploiterDue(settings: Settings, state: State, own: number): Learner | undefined {
  const { generation, leagues } = state;
  const { members, best } = leagues[own];
  const learners = state.learners[own];
  if (!isExploitersTurn(Math.floor(generation / leagues.length))) return undefined;
  const from = members[meetsOnlyBest(learners) ? best : 0].controller;
  learners.exploiter ??= startLearner(settings, from, generation);
  return learners.exploiter;
}

/** The search that stands in for the main one, while its league cycles. */
function ascentOf(settings: Settings, state: State, own: number): Ascent | undefined {
  const learners = state.learners[own];
  if (!state.leagues[own].cycles) return undefined;
  // A search that has gone round a cycle is at its rim, where its actions are often stuck at a limit.
  learners.ascent ??= startAscent(
    settings,
    settings.starts[own],
    threatsOf(rivalsOf(state, own).members.map(({ controller }) => controller)),
  );
  return learners.ascent;
}

/** Plays a generation of one search. */
export function* playGeneration(settings: Settings, state: State, loop: Loop): Work<void, never> {
  const { generation, learners, leagues } = state;
  const own = generation % leagues.length;
  const { main } = learners[own];
  const ascent = ascentOf(settings, state, own);
  const exploiter = exploiterDue(settings, state, own);
  const rivals = rivalsOf(state, own);
  const isPrioritised = !ascent && favoursHardest(generation / leagues.length);
  const turn = turnOf(loop, generation, leagues.length, (count) =>
    exploiter && meetsOnlyBest(learners[own])
      ? new Array(count).fill(rivals.members[rivals.best])
      : drawOpponents(rivals, count, isPrioritised, loop.random("opponents", generation)),
  );

  if (ascent && !exploiter) {
    const matches = yield* ascend(settings, ascent, turn, spreadOfResults(leagues[own]) || 1);
    state.credit -= matches;
  } else {
    const { opponents, rows, fitness } = yield* compare(settings, exploiter ?? main, turn);
    if (!exploiter) {
      noteConceded(rows, opponents);
      followGeneration(settings, main, { rows, fitness }, generation);
    }
    state.credit -= rows.length * opponents.length;
  }
  state.generation++;
}
