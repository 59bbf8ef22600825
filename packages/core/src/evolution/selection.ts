// What a run knows of its `best` and of earlier ones, and how it learns more.
import { mean, median, standardError } from "@hybrid/internal";
import type { Controller } from "../controller/controller";
import type { EpisodeJob } from "../evaluation/evaluator";
import type { Loop, Work } from "../loop/method";
import { deriveSeed } from "../support/random";
import { boundedFitness } from "../task/outcome";
import { type Disaster, worstDisaster } from "./disaster";

/** A controller that is, was or may become `best`. */
export interface Contender {
  readonly controller: Controller;
  /** How many episodes the run had played when it was found. */
  readonly foundAt: number;
  /** For each recent race that it was in, by number, its fitness on that race's first seeds. */
  readonly scores: Record<number, number[]>;
  /** Its fitness on the hard seeds of the race in progress. */
  hardScores: number[];
  /** The mean length of the episodes that it last played alone. */
  stepsPerEpisode: number;
}

/** A race in progress. */
export interface Race {
  /** In the order in which they were found. */
  entrants: Contender[];
  /** The episodes that each is to have played by the end of this round, and of the last. */
  length: number;
  readonly fullLength: number;
  /** Seeds that are known to go badly. They are no fair sample, so they count in no mean. */
  readonly hardSeeds: number[];
  /** The search's entrant, once the first round has left only one. */
  newcomer?: Contender;
}

export interface Selection {
  best: Contender;
  /** What the run reports for `best`. NaN until it has played. */
  fitness: number;
  /** The number of the first race whose episodes did not choose `best`. */
  freshFrom: number;
  /** The start, and others that have been `best`, oldest first. It holds `best` too. */
  pastBests: Contender[];
  /** The number of the race in progress, or else of the next. Each has its own seeds. */
  raceNumber: number;
  race?: Race;
  /** The episodes that races may still spend. */
  credit: number;
  /** The worst episode of a good controller, and its worst beside an earlier one on the same seed. */
  disasters: { alone?: Disaster; paired?: Disaster };
  /** The search's worst episode since the last race. */
  hardest?: { readonly seed: number; readonly fitness: number };
  /** Seed by seed, how far the latest newcomers that failed to replace `best` were ahead of it. */
  failedLeads: number[];
}

/** Where a run's episodes come from. */
export interface Stage {
  readonly loop: Loop;
  readonly stage: number;
}

/** In standard errors: a `best` that has outlasted a race was probably a little lucky in it. */
const SURVIVAL_BIAS: number = 0.3;

export function contenderOf(controller: Controller, foundAt: number): Contender {
  return { controller, foundAt, scores: {}, hardScores: [], stepsPerEpisode: 0 };
}

/** A selection with no scores yet, whose `best` is the last of `controllers`. */
export function startSelection(controllers: readonly Controller[], raceNumber = 0): Selection {
  const pastBests = controllers.map(contenderOf);
  return {
    best: pastBests[pastBests.length - 1],
    fitness: Number.NaN,
    freshFrom: raceNumber,
    pastBests,
    raceNumber,
    credit: 0,
    disasters: {},
    failedLeads: [],
  };
}

/** A contender's scores, from the race numbered `first` on. */
export function scoresOf({ scores }: Contender, first: number = 0): number[] {
  const lists: number[][] = [];
  for (const race in scores) if (Number(race) >= first) lists.push(scores[race]);
  // Many times faster than `flatMap`.
  return ([] as number[]).concat(...lists);
}

/** The scores that `best` has had since it was chosen, which luck in that choice cannot flatter. */
export function freshScores({ best, freshFrom }: Selection): number[] {
  return scoresOf(best, freshFrom);
}

/** Adds the differences between two lists of scores, as far as both go. */
function addLeads(leads: number[], own: readonly number[], rival: readonly number[]): number[] {
  const shared = Math.min(own.length, rival.length);
  for (let place = 0; place < shared; place++) leads.push(own[place] - rival[place]);
  return leads;
}

/** The differences between two contenders, on all the seeds that both have met. */
export function leadsOf(own: Contender, rival: Contender): number[] {
  const leads: number[] = [];
  for (const race in own.scores) addLeads(leads, own.scores[race], rival.scores[race] ?? []);
  return leads;
}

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

/** Has each contender play what it lacks of the present race's first `length` seeds. */
export function* playUpTo(
  selection: Selection,
  contenders: readonly Contender[],
  length: number,
  stage: Stage,
): Work<void, never> {
  const { race, raceNumber } = selection;
  const family = familyOf(selection, stage);
  const jobs: EpisodeJob[] = [];
  const hardSeeds = race?.hardSeeds ?? [];
  for (const { controller, scores, hardScores } of contenders) {
    scores[raceNumber] ??= [];
    addJobs(jobs, controller, seedsOf(family, scores[raceNumber].length, length));
    addJobs(jobs, controller, hardSeeds.slice(hardScores.length));
  }
  const { fitness, steps } = yield { kind: "episodes", stage: stage.stage, jobs };
  let job = 0;
  for (const { scores, hardScores } of contenders) {
    job = addScores(scores[raceNumber], length, fitness, job);
    job = addScores(hardScores, hardSeeds.length, fitness, job);
  }
  if (race) selection.credit -= jobs.length;
  else selection.best.stepsPerEpisode = mean(steps) || 0;
  noteDisasters(selection, contenders, stage);
  const fresh = freshScores(selection);
  const flattery =
    race || selection.freshFrom < raceNumber ? SURVIVAL_BIAS * standardError(fresh) : 0;
  if (fresh.length > 0) selection.fitness = mean(fresh) - flattery;
}
