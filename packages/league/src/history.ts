/** How a run stood after a round. With unlike sides, each figure is a pair. */
export interface RoundRecord<Figure = number> {
  /** How often new players had joined the league. Counts from 1. */
  round: number;
  /** The generations, matches and calls of `act` that the run had used. */
  generation: number;
  episodes: number;
  steps: number;
  /** How much more than the start `best` scored, on average over the league as it was then. */
  rating: Figure;
  /** The mean fitness of `best` against the member that it found hardest. */
  worstFitness: Figure;
}

/** The last round, and every `stride`th before it. */
export interface History {
  records: RoundRecord<number[]>[];
  stride: number;
}

const MOST_RECORDS: number = 200;

/** Adds a round. A long history is thinned evenly, so that its size has a limit. */
export function addRecord(history: History, record: RoundRecord<number[]>): void {
  if (history.records.length >= MOST_RECORDS) history.stride *= 2;
  const kept = history.records.filter(({ round }) => (round - 1) % history.stride === 0);
  history.records = [...kept, record];
}
