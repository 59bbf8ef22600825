// Has contenders play a race's seeds, and notes what their scores show.
import { mean, median, standardError } from "@hybrid/internal";
import type { Controller } from "../controller/controller";
import type { EpisodeBatch, EpisodeJob } from "../evaluation/evaluator";
import type { Results, Work } from "../loop/method";
import { deriveSeed } from "../support/random";
import { boundedFitness } from "../task/outcome";
import { worstDisaster } from "./disaster";
import { addLeads, type Contender, freshScores, type Selection, type Stage } from "./selection";

/** In standard errors: a `best` that has outlasted a race was probably a little lucky in it. */
const SURVIVAL_BIAS: number = 0.3;

function familyOf({ raceNumber }: Selection, { loop, stage }: Stage): number {
  return deriveSeed(loop.seed("race", stage), raceNumber);
}

/** The seeds of a race from place `first` up to, but not including, `end`. */
function seedsOf(family: number, first: number, end: number): number[] {
  const seeds: number[] = [];
  for (let place = first; place < end; place++) seeds.push(deriveSeed(family, place));
  return seeds;
}

/** Looks through the present race's episodes for disasters. */
function noteDisasters(selection: Selection, contenders: readonly Contender[], stage: Stage): void {
  const { race, raceNumber, best, disasters } = selection;
  const hardSeeds = race?.hardSeeds ?? [];
  const rows: number[][] = [];
  const levels: number[] = [];
  let length = 0;
  for (let at = 0; at < contenders.length; at++) {
    const { hardScores, scores } = contenders[at];
    rows.push(hardScores.concat(scores[raceNumber]));
    levels.push(median(scores[raceNumber]));
    length = Math.max(length, scores[raceNumber].length);
  }
  const seeds = hardSeeds.concat(seedsOf(familyOf(selection, stage), 0, length));
  const seenAt = stage.loop.spent.episodes;
  const bestLevel = levels[contenders.indexOf(best)];
  for (let later = 0; later < rows.length; later++) {
    // A controller that is worse anyway may well fail worse.
    if (levels[later] < bestLevel) continue;
    const setting = { seeds, hardCount: hardSeeds.length, level: levels[later], seenAt };
    disasters.alone = worstDisaster(disasters.alone, rows[later], setting);
    for (let earlier = 0; earlier < later; earlier++) {
      const leads = addLeads([], rows[later], rows[earlier]);
      disasters.paired = worstDisaster(disasters.paired, leads, setting);
    }
  }
}

function addJobs(jobs: EpisodeJob[], controller: Controller, seeds: readonly number[]): void {
  for (let at = 0; at < seeds.length; at++) jobs.push({ controller, seed: seeds[at] });
}

/** Adds the scores of the jobs from `first` on, until there are `length`. Returns the next job. */
function addScores(scores: number[], length: number, fitness: Float64Array, first: number): number {
  let job = first;
  while (scores.length < length) scores.push(boundedFitness(fitness[job++]));
  return job;
}

function batchOf(
  selection: Selection,
  contenders: readonly Contender[],
  length: number,
  stage: Stage,
): EpisodeBatch {
  const { race, raceNumber } = selection;
  const family = familyOf(selection, stage);
  const jobs: EpisodeJob[] = [];
  for (let at = 0; at < contenders.length; at++) {
    const { controller, scores, hardScores } = contenders[at];
    scores[raceNumber] ??= [];
    addJobs(jobs, controller, seedsOf(family, scores[raceNumber].length, length));
    if (race) addJobs(jobs, controller, race.hardSeeds.slice(hardScores.length));
  }
  return { kind: "episodes", stage: stage.stage, jobs };
}

function takeResults(
  selection: Selection,
  contenders: readonly Contender[],
  length: number,
  { fitness, steps }: Results,
): void {
  const { race, raceNumber } = selection;
  for (let at = 0, job = 0; at < contenders.length; at++) {
    job = addScores(contenders[at].scores[raceNumber], length, fitness, job);
    if (race) job = addScores(contenders[at].hardScores, race.hardSeeds.length, fitness, job);
  }
  if (race) selection.credit -= fitness.length;
  else selection.best.stepsPerEpisode = mean(steps) || 0;
}

function updateFitness(selection: Selection): void {
  const fresh = freshScores(selection);
  const hasRaced = selection.race || selection.freshFrom < selection.raceNumber;
  const flattery = hasRaced ? SURVIVAL_BIAS * standardError(fresh) : 0;
  if (fresh.length > 0) selection.fitness = mean(fresh) - flattery;
}

/** Has each contender play what it lacks of the present race's first `length` seeds. */
export function* playUpTo(
  selection: Selection,
  contenders: readonly Contender[],
  length: number,
  stage: Stage,
): Work<void, never> {
  const results = yield batchOf(selection, contenders, length, stage);
  takeResults(selection, contenders, length, results);
  noteDisasters(selection, contenders, stage);
  updateFitness(selection);
}
