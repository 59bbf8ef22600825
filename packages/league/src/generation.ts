// The searches' part of self-play: candidates meet the league, and the optimizer is told how they did.
import { deriveSeed, type Match, type Side } from "@hybrid/core";
import { askSearch, boundedFitness, type Loop, type SearchTurn, type Work } from "@hybrid/core/kit";
import { clamp } from "@hybrid/internal";
import { fitnessOf, resultsOf, steady } from "./candidate-fitness";
import { isExploitersTurn, meetsOnlyBest } from "./exploiter";
import type { Member } from "./league";
import { type Learner, startLearner, tellLearner } from "./learner";
import { followGeneration } from "./lookahead";
import { drawOpponents, favoursHardest } from "./opponents";
import { rivalsOf, type Settings, type State } from "./state";

/** A generation has about this many matches, within these limits for each candidate. */
const MATCHES = { generation: 256, fewest: 4, most: 32 } as const;

/** An even number, so that like sides get as many matches each. */
function matchesFor(candidates: number): number {
  const even = 2 * Math.round(MATCHES.generation / candidates / 2);
  return clamp(even, MATCHES.fewest, MATCHES.most);
}

function learnerDue(settings: Settings, state: State, own: number): Learner {
  const { generation, leagues } = state;
  const { members, best, cycles = false } = leagues[own];
  const learners = state.learners[own];
  if (!isExploitersTurn(Math.floor(generation / leagues.length), cycles)) return learners.main;
  const from = members[meetsOnlyBest(learners) ? best : 0].controller;
  learners.exploiter ??= startLearner(settings, from, generation);
  return learners.exploiter;
}

/** Plays a generation of one search. Its candidates all meet the same opponents, sides and seeds. */
export function* playGeneration(settings: Settings, state: State, loop: Loop): Work<void, never> {
  const { generation, learners, leagues } = state;
  const own = generation % leagues.length;
  const { cycles = false } = leagues[own];
  const { main } = learners[own];
  const isPrioritised = favoursHardest(generation / leagues.length, cycles);
  const learner = learnerDue(settings, state, own);
  const rivals = rivalsOf(state, own);
  const draw = (count: number): Member[] =>
    learner !== main && meetsOnlyBest(learners[own])
      ? new Array(count).fill(rivals.members[rivals.best])
      : drawOpponents(rivals, count, isPrioritised, loop.random("opponents", generation));
  const matchWith = ({ controller }: Member, at: number): Match => ({
    opponent: controller,
    side: (leagues.length > 1 ? own : (generation + at) % 2) as Side,
  });
  const plan: SearchTurn["plan"] = (jobs) => {
    const matches = draw(jobs.length).map(matchWith);
    return { stage: 0, jobs: jobs.map((job, at) => ({ ...job, match: matches[at] })) };
  };

  const candidates = yield* askSearch(settings, learner.search, { loop, generation, plan });
  const controller = learner.search.shape;
  const count = settings.episodesPerCandidate ?? matchesFor(candidates.length);
  const opponents = draw(count);
  const matches = opponents.map(matchWith);
  const family = loop.seed("search", generation);
  const jobs = candidates.flatMap((freeWeights) =>
    matches.map((match, at) => ({ controller, freeWeights, seed: deriveSeed(family, at), match })),
  );
  const scores = (yield { kind: "episodes", stage: 0, jobs }).fitness.map(boundedFitness);

  const rows = candidates.map((_, at) => scores.subarray(at * count, (at + 1) * count));
  const results = resultsOf(rows, opponents);
  if (learner === main) steady(results);
  const fitness = fitnessOf(rows, results, cycles);
  tellLearner(settings, learner, { candidates, fitness }, loop.random("tell", generation));
  if (learner === main) followGeneration(settings, main, { rows, fitness, cycles }, generation);
  state.generation++;
  state.credit -= jobs.length;
}
