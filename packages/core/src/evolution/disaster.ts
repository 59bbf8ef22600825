// A run's memory of the tail: the worst that one episode has done to a good controller.
import { indexOfLowest, log, median } from "@hybrid/internal";

export interface Disaster {
  /** How far the episode fell below the usual. */
  readonly loss: number;
  readonly seed: number;
  /** The median fitness of the controller that it befell. */
  readonly level: number;
  /** How many episodes the run had played when it, or one half as bad, last came. */
  readonly seenAt: number;
  /** Whether its seed has brought it about again, and so can test for it. */
  readonly isRepeatable: boolean;
}

/** Where a controller played: its race's seeds, with the hard ones first, and when. */
export interface Setting {
  readonly seeds: readonly number[];
  readonly hardCount: number;
  readonly level: number;
  readonly seenAt: number;
}

/** A disaster that has not come again is forgotten once the run is this many times as long. */
const LIFETIME: number = 4;
/** A loss up to this many times the gain at stake is common enough to show in the race itself. */
const ORDINARY: number = 30;
const MOST_SPARED: number = 4;

/** The disaster to remember, of a known one and the worst of a controller's scores or leads. */
export function worstDisaster(
  known: Disaster | undefined,
  values: readonly number[],
  { seeds, hardCount, level, seenAt }: Setting,
): Disaster {
  const usual = median(values);
  const worst = indexOfLowest(values);
  const loss = usual - values[worst];
  const seen = { loss, seed: seeds[worst], level, seenAt, isRepeatable: false };
  if (!known || seenAt > LIFETIME * known.seenAt || loss > 2 * known.loss) return seen;
  if (loss <= known.loss / 2) return known;
  const larger = Math.max(loss, known.loss);
  const place = seeds.indexOf(known.seed);
  // A seed that catches a controller which the known one let through is the sterner test.
  if (!(usual - values[place] > known.loss / 2)) return { ...seen, loss: larger };
  const isRepeatable = known.isRepeatable || place < hardCount;
  return { ...known, loss: larger, seenAt, isRepeatable };
}

/** How many disasters a clean record may have been spared. The more one dwarfs the gain, the more. */
export function disastersSpared(loss: number, gain: number): number {
  if (!(gain > 0 && loss > ORDINARY * gain)) return 0;
  return Math.min(log(loss / gain / ORDINARY), MOST_SPARED);
}
