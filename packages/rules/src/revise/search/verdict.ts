// Makes sure that a revision beats the input on the mean, though rare episodes may decide that.
import { compare } from "@hybrid/core/kit";
import { indexOfLowest } from "@hybrid/internal";
import type { Draft } from "../draft";
import type { Champion } from "./champion";
import type { Job, Trials } from "./trials";

/** The verdict plays until the gain in all outweighs the wildest episode known this many times. */
const MARGIN: number = 8;
/** The most of the budget that each side plays. */
const SHARE: number = 0.08;

/** How many episodes each side of the verdict needs. */
export function verdictEpisodes(trials: Trials, champion: Champion): number {
  const needed = Math.max(
    champion.fewestEpisodes,
    (MARGIN * trials.wildest) / Math.abs(champion.gain) || 0,
  );
  return trials.isNoisy ? Math.ceil(Math.min(needed, SHARE * trials.whole)) : 1;
}

/**
 * Undefined if the champion is better than the input on fresh episodes, even with one more disaster.
 * Otherwise the latest earlier champion that its worst episode would have spared, which may be the input.
 */
export function* objection(
  trials: Trials,
  champion: Champion,
  episodes: number,
): Job<Draft | undefined> {
  const { lineage } = champion;
  const [input] = lineage;
  const wild = trials.isNoisy ? trials.outliers.map(({ seed }) => seed) : [];
  const seeds = [...wild, ...trials.freshSeeds(episodes)];
  const [own, old] = yield* trials.play(
    [champion.draft, input].map((each) => trials.playerOf(each)),
    seeds,
  );
  const leads = own.map((score, at) => score - old[at]);
  const worst = indexOfLowest(leads);
  const { lead, confidence } = compare(leads.slice(wild.length), 0, -leads[worst]);
  const isSame = leads.every((each) => each === 0);
  if (isSame || (trials.isNoisy ? confidence > 0 : lead > 0)) return undefined;
  const earlier = [...new Set(lineage)].slice(1, -1);
  if (earlier.length === 0 || leads[worst] >= 0 || !trials.isNoisy) return input;
  const scores = yield* trials.play(
    earlier.map((each) => trials.playerOf(each)),
    [seeds[worst]],
  );
  return earlier.findLast((_, at) => scores[at][0] - old[worst] > leads[worst] / 2) ?? input;
}
