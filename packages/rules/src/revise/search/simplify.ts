// Tidies the champion, with the simulator as the judge.
import { compare } from "@hybrid/core/kit";
import { sizeOf } from "../changes";
import { type Draft, rulesOf } from "../draft";
import { type Judge, tidy } from "../tidy";
import { type Champion, FEWEST_EPISODES } from "./champion";
import { measureSites, momentsOf, valueAt } from "./sites";
import type { Job, RevisionReport } from "./trials";
import type { Visits } from "./visits";

/** What a changed number has to gain, and what all tidying may lose, as shares of a change's price. */
const [NUMBER_PRICE, MOST_LOSS]: number[] = [0.25, 2];

/**
 * Takes out what does not clearly pay. The final tidying also rounds numbers, and takes out the
 * user's dead parts; until then, those may come back to life.
 */
export function* simplify(
  champion: Champion,
  episodes: number,
  visits: Visits,
  actsAlike?: Judge["actsAlike"],
): Job {
  const anchor = yield* champion.scoresOf(champion.draft, episodes);
  const { price } = champion;
  const settle = (draft: Draft, isKept: boolean): boolean => {
    if (isKept) champion.crown(draft);
    return isKept;
  };
  const judge: Judge<RevisionReport> = {
    actsAlike: actsAlike ?? (() => false),
    typicalValue(draft: Draft, at, term) {
      const sites = measureSites(rulesOf(draft), visits, (rule) => rule.place?.id === at);
      const site = sites.find(({ addends }) => addends.includes(term));
      return site ? momentsOf(site.nearest.map((row) => valueAt(term, row))).centre : 0;
    },
    *accepts(plainer, present, how) {
      const saving = sizeOf(present) - sizeOf(plainer);
      if (!actsAlike && (how === "rounder" || saving <= 0)) return false;
      const own = yield* champion.scoresOf(present, episodes);
      const allowed = price * Math.max(NUMBER_PRICE, saving);
      let scores: number[] = [];
      while (scores.length < own.length) {
        scores = yield* champion.scoresOf(
          plainer,
          Math.min(2 * scores.length || FEWEST_EPISODES, episodes),
        );
        if (
          compare(
            scores.map((score) => score + allowed),
            own,
          ).verdict === "worse"
        )
          return false;
      }
      const [{ lead, standardError }, inAll] = [compare(scores, own), compare(scores, anchor)];
      // A part of the user's that looked dead has to be so.
      if (saving < 0)
        return settle(
          plainer,
          scores.every((score, at) => score === own[at]),
        );
      // What the last tidying loses is lost for good, so noise is no excuse there.
      const mostLoss = Math.max(MOST_LOSS * price, actsAlike ? 0 : inAll.standardError);
      const isKept = lead + Math.max(allowed, standardError) >= 0 && inAll.lead + mostLoss >= 0;
      return settle(plainer, isKept);
    },
  };
  champion.crown(yield* tidy(champion.draft, judge));
}
