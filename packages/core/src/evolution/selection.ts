// What a run knows of its `best` and of earlier ones.
import type { Controller } from "../controller/controller";
import type { Loop } from "../loop/method";
import type { Disaster } from "./disaster";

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
export function addLeads(
  leads: number[],
  own: readonly number[],
  rival: readonly number[],
): number[] {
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
