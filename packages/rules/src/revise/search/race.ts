// Successive halving: Karnin, Koren and Somekh, "Almost Optimal Exploration in Multi-Armed Bandits", 2013.
import { rankDescending, total } from "@hybrid/internal";
import type { Job, Player, Trials } from "./trials";

export interface Entrant {
  readonly player: Player;
  /** What is taken from its mean score. */
  readonly handicap?: number;
  /** The share of its lead over the incumbent that counts. */
  readonly credit?: number;
}

export interface RaceOptions {
  /** About how many episodes it plays in all. Every entrant gets at least one. */
  readonly episodes: number;
  /** The player to beat. */
  readonly incumbent?: Player;
  /** A seed to play first. */
  readonly hardSeed?: number;
}

const FINALISTS: number = 3;

/** The entrants from best to worst. All play the same seeds, and the better half plays on. */
export function* race<Each extends Entrant>(
  trials: Trials,
  entrants: readonly Each[],
  { episodes, incumbent, hardSeed }: RaceOptions,
): Job<Each[]> {
  let field = entrants.map((entrant) => ({ entrant, sum: 0 }));
  const beaten: Each[] = [];
  let [played, par, left] = [0, 0, episodes];
  while (field.length > 1) {
    const players = [
      ...field.map(({ entrant }) => entrant.player),
      ...(incumbent ? [incumbent] : []),
    ];
    const stages = Math.max(1, Math.ceil(Math.log2(field.length / FINALISTS)) + 1);
    const fresh = trials.freshSeeds(Math.max(1, Math.floor(left / stages / players.length)));
    const isHard = played === 0 && trials.isNoisy && hardSeed !== undefined;
    const seeds = isHard
      ? [hardSeed, ...fresh.slice(left < 3 * players.length ? 1 : 0, Math.max(1, fresh.length - 1))]
      : fresh;
    const scores = yield* trials.play(players, seeds);
    played += seeds.length;
    left -= seeds.length * players.length;
    par += total(scores[field.length] ?? []);
    const merits = field.map((each, at) => {
      each.sum += total(scores[at]);
      const { credit = 1, handicap = 0 } = each.entrant;
      const lead = (each.sum - par) / played;
      return Math.min(lead, credit * lead) - handicap;
    });
    const order = rankDescending(merits);
    const affordable = Math.max(FINALISTS, Math.floor(left / 2));
    const goesOn = trials.isNoisy && field.length > FINALISTS;
    const kept = goesOn ? Math.min(Math.ceil(field.length / 2), affordable) : 1;
    beaten.unshift(...order.slice(kept).map((at) => field[at].entrant));
    field = order.slice(0, kept).map((at) => field[at]);
  }
  return [...field.map(({ entrant }) => entrant), ...beaten];
}
