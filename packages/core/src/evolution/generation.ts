// The search's part of a run: ask for a generation, play it, and tell the optimizer how it did.

import { indexOfHighest, indexOfLowest, mean, total } from "@hybrid/internal";
import {
  type Candidates,
  playWithinLimits,
  type Scored,
  sizeWithinLimits,
} from "../constraints/limited-generation";
import { offerChallenger } from "../constraints/limited-race";
import { type Controller, withFreeWeights } from "../controller/controller";
import type { EpisodeJob } from "../evaluation/evaluator";
import type { Loop, Work } from "../loop/method";
import { deriveSeed } from "../support/random";
import { boundedFitness } from "../task/outcome";
import { isTrapped, noPlateau } from "./plateau";
import { fundRace, openRace } from "./race";
import { firstRepeats, passGeneration, repeatsDue } from "./repeats";
import { bestOf, type RunSettings, type RunState } from "./run-state";
import { askSearch, startSearch, tellSearch } from "./search";
import { contenderOf } from "./selection";

/** The most episodes in one generation, whose jobs are all held at once. */
const LARGEST_GENERATION: number = 2_000_000;

/** Each candidate's mean. `scores` has a row for each. */
function rowMeans(scores: Float64Array, rows: number): Float64Array {
  const repeats = scores.length / rows;
  const fitness = new Float64Array(rows);
  for (let at = 0; at < scores.length; at++) fitness[Math.floor(at / repeats)] += scores[at];
  return fitness.map((total) => total / repeats);
}

function jobsOf(
  controller: Controller,
  candidates: readonly Float64Array[],
  family: number,
  repeats: number,
): EpisodeJob[] {
  const jobs: EpisodeJob[] = [];
  for (let at = 0; at < candidates.length; at++) {
    for (let repeat = 0; repeat < repeats; repeat++)
      jobs.push({ controller, freeWeights: candidates[at], seed: deriveSeed(family, repeat) });
  }
  return jobs;
}

/** Plays a generation's candidates on the same seeds, which no other generation meets. */
function* playOnSameSeeds(
  { deterministic }: RunSettings,
  state: RunState,
  loop: Loop,
  { shape, candidates, stage, family, repeats = 1 }: Candidates,
): Work<Scored & { steps: number }, never> {
  const { selection } = state;
  const jobs = jobsOf(shape, candidates, family, repeats);
  const results = yield { kind: "episodes", stage, jobs };
  const scores = results.fitness.map(boundedFitness);
  const fitness = rowMeans(scores, candidates.length);
  const top = indexOfHighest(fitness);
  if (!deterministic) {
    passGeneration(state.repeats, candidates.length);
    const worst = indexOfLowest(scores);
    if (scores[worst] < (selection.hardest?.fitness ?? Infinity))
      selection.hardest = { seed: jobs[worst].seed, fitness: scores[worst] };
  } else if (fitness[top] > selection.fitness) {
    selection.best = contenderOf(withFreeWeights(shape, candidates[top]), loop.spent.episodes);
    selection.fitness = fitness[top];
  }
  return { fitness, scores: fitness, steps: total(results.steps) };
}

/** Begins a new search from the present task's start, if the last is trapped on a plateau. */
function leavePlateau(
  settings: RunSettings,
  state: RunState,
  fitness: Float64Array,
  steps: number,
): void {
  const { search, plateau, selection, history } = state;
  if (search.converged || !isTrapped(plateau, selection, fitness, steps)) return;
  state.search = startSearch(settings, selection.pastBests[0].controller, history.length);
  state.repeats = firstRepeats();
  state.plateau = noPlateau(steps);
  selection.failedLeads = [];
}

/** Plays a generation. Returns a maker of its champion, or nothing if it is far too large for the budget. */
export function* playGeneration(
  settings: RunSettings,
  state: RunState,
  loop: Loop,
): Work<(() => Controller) | undefined, never> {
  const { deterministic, episodesPerCandidate, round } = settings;
  const { search, selection, history, stage, limited } = state;
  const candidates = yield* askSearch(settings, search, {
    loop,
    generation: history.length,
    plan: (jobs) => ({ stage, jobs }),
  });
  const { shape } = search;
  const repeats = deterministic ? 1 : (episodesPerCandidate ?? repeatsDue(state.repeats));
  const family = loop.seed("search", history.length);
  const generation = { shape, candidates, stage, family, repeats: episodesPerCandidate, round };
  const count = limited ? sizeWithinLimits(limited, generation) : candidates.length * repeats;
  if (count > LARGEST_GENERATION) {
    if (count > loop.left().episodes) return undefined;
    throw new RangeError(
      `A generation may have ${LARGEST_GENERATION} episodes, but this one has ${count}, for ${candidates.length} candidates.`,
    );
  }
  const played: Scored & { steps?: number } = limited
    ? yield* playWithinLimits(limited, generation)
    : yield* playOnSameSeeds(settings, state, loop, { ...generation, repeats });

  const { fitness, scores } = played;
  const top = indexOfHighest(scores);
  // Copied now, since an optimizer may reuse its candidates' arrays once it is told.
  const weights = candidates[top].slice();
  const champion = (): Controller => withFreeWeights(shape, weights);
  const { episodes, steps } = loop.spent;
  const centre = tellSearch(settings, search, scores, loop.random("tell", history.length));
  history.push({
    generation: history.length + 1,
    episodes,
    steps,
    stage,
    meanFitness: mean(fitness),
    championFitness: fitness[top],
    bestFitness: bestOf(state).fitness,
  });
  if (limited) offerChallenger(limited, centre() ?? champion(), round);
  else if (!deterministic) {
    const own = { episodes: count, steps: played.steps ?? 0, championFitness: fitness[top] };
    if (fundRace(selection, own, loop.spent) || search.converged) {
      const newcomers = [centre(), champion()].filter((each) => each !== undefined);
      openRace(selection, newcomers, loop.spent);
    }
    leavePlateau(settings, state, fitness, steps);
  }
  return champion;
}
