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
import type { EpisodeBatch, EpisodeJob } from "../evaluation/evaluator";
import type { Loop, Spent, Work } from "../loop/method";
import { deriveSeed } from "../support/random";
import { boundedFitness } from "../task/outcome";
import { leavePlateau } from "./plateau";
import { fundRace, openRace } from "./race";
import { passGeneration, repeatsDue } from "./repeats";
import { bestOf, type RunSettings, type RunState } from "./run-state";
import { askSearch, tellSearch } from "./search";
import { contenderOf } from "./selection";

/** How a generation did. Under limits, nothing needs its cost. */
type Played = Scored & Partial<Spent>;

/** The most episodes in one generation, whose jobs are all held at once. */
const LARGEST_GENERATION: number = 2_000_000;

/** Each candidate's mean. `scores` has a row for each. */
function rowMeans(scores: Float64Array, rows: number): Float64Array {
  const repeats = scores.length / rows;
  const fitness = new Float64Array(rows);
  for (let at = 0; at < scores.length; at++) fitness[Math.floor(at / repeats)] += scores[at];
  return fitness.map((total) => total / repeats);
}

/** A generation's candidates on the same seeds, which no other generation meets. */
function batchOf({ shape, candidates, stage, family }: Candidates, repeats: number): EpisodeBatch {
  const jobs: EpisodeJob[] = [];
  for (let at = 0; at < candidates.length; at++) {
    for (let repeat = 0; repeat < repeats; repeat++)
      jobs.push({
        controller: shape,
        freeWeights: candidates[at],
        seed: deriveSeed(family, repeat),
      });
  }
  return { kind: "episodes", stage, jobs };
}

/** Plays a generation whose candidates all meet the same seeds. */
function* playOnSameSeeds(
  { deterministic }: RunSettings,
  { selection, repeats }: RunState,
  { shape, candidates }: Candidates,
  batch: EpisodeBatch,
  loop: Loop,
): Work<Played, never> {
  const results = yield batch;
  const scores = results.fitness.map(boundedFitness);
  const fitness = rowMeans(scores, candidates.length);
  const top = indexOfHighest(fitness);
  if (!deterministic) {
    passGeneration(repeats, candidates.length);
    const worst = indexOfLowest(scores);
    if (scores[worst] < (selection.hardest?.fitness ?? Infinity))
      selection.hardest = { seed: batch.jobs[worst].seed, fitness: scores[worst] };
  } else if (fitness[top] > selection.fitness) {
    selection.best = contenderOf(withFreeWeights(shape, candidates[top]), loop.spent.episodes);
    selection.fitness = fitness[top];
  }
  return { fitness, scores: fitness, episodes: scores.length, steps: total(results.steps) };
}

/** Tells the search how its candidates did, and puts its best forward. Returns a maker of the champion. */
function endGeneration(
  settings: RunSettings,
  state: RunState,
  { shape, candidates }: Candidates,
  played: Played,
  loop: Loop,
): () => Controller {
  const { search, selection, history, stage, limited } = state;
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
  if (limited) offerChallenger(limited, centre() ?? champion(), settings.round);
  else if (!settings.deterministic) {
    const generation = {
      episodes: played.episodes ?? 0,
      steps: played.steps ?? 0,
      championFitness: fitness[top],
    };
    if (fundRace(selection, generation, loop.spent) || search.converged) {
      const newcomers = [centre(), champion()].filter((each) => each !== undefined);
      openRace(selection, newcomers, loop.spent);
    }
    leavePlateau(settings, state, fitness, steps);
  }
  return champion;
}

function refuseGeneration(episodes: number, { candidates }: Candidates): never {
  throw new RangeError(
    `A generation may have ${LARGEST_GENERATION} episodes, but this one has ${episodes}, for ${candidates.length} candidates.`,
  );
}

/** Plays a generation. Returns a maker of its champion, or nothing if it is far too large for the budget. */
export function* playGeneration(
  settings: RunSettings,
  state: RunState,
  loop: Loop,
): Work<(() => Controller) | undefined, never> {
  const { deterministic, episodesPerCandidate, round } = settings;
  const { search, history, stage, limited } = state;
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
  if (count > LARGEST_GENERATION)
    return count > loop.left().episodes ? undefined : refuseGeneration(count, generation);
  const played = limited
    ? yield* playWithinLimits(limited, generation)
    : yield* playOnSameSeeds(settings, state, generation, batchOf(generation, repeats), loop);
  return endGeneration(settings, state, generation, played, loop);
}
