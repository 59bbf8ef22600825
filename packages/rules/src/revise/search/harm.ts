// Whether a plainer draft loses anything, by what its decisions suggest and its episodes show.
import type { Controller } from "@hybrid/core";
import { type Comparison, compare } from "@hybrid/core/kit";
import type { Draft } from "../draft";
import type { Champion } from "./champion";
import type { Job, Trials } from "./trials";
import type { Visits } from "./visits";

/** What a digit and a change of numbers have to gain, as shares of a term's price. */
const SHARES = { rounder: 0.25, shorter: 0.7 } as const;
/** The share of itself by which a number may be rounded with no episode to check that. */
const UNTRIED: number = 0.03;
/** The most episodes for one judgement. */
export const MOST_EPISODES: number = 1000;
/** A step in dispute gets up to so many times its share of the episodes. */
const DISPUTED: number = 3;
/** A step may lead to others, so episodes are shared as if at least so many were to come. */
const FEWEST_STEPS: number = 5;

type Kind = keyof typeof SHARES;

/** What is believed of a plainer draft's lead: a normal distribution. */
interface Belief {
  readonly lead: number;
  readonly doubt: number;
}

/**
 * The share of all that has been gained which is at risk when a share of the decisions changes. A few
 * decisions may settle an episode, so a part weighs more. Near a tuned number, the loss is of second order.
 */
function riskOf(distance: number, how: Kind | "slight"): number {
  const usual = 1.5 * distance;
  if (how === "slight") return Math.min(1, usual, 30 * distance * distance);
  return Math.min(1, how === "shorter" ? Math.max(usual, 0.7 * Math.sqrt(distance)) : usual);
}

/** A few noisy episodes cannot tell, so they are weighed against a prior that grows with what is at stake. */
function beliefOf(stake: number, seen?: Pick<Comparison, "lead" | "standardError">): Belief {
  const { lead = 0, standardError = Infinity } = seen ?? {};
  const trust = standardError === 0 ? 1 : 1 / (1 + (standardError / stake) ** 2);
  return { lead: trust * lead - ((1 - trust) * stake) / 2, doubt: Math.sqrt(1 - trust) * stake };
}

/** A slight doubt favours the plainer text, and a grave one the text that is known to work. */
function isHarmless({ lead, doubt }: Belief, allowed: number, price: number): boolean {
  return lead + allowed + Math.min(doubt, price) - Math.max(0, doubt - 3 * price) >= 0;
}

/** A threshold that is seldom crossed changes few decisions, and may still decide every episode. */
function isNear({ weights }: Controller, other: Controller): boolean {
  return (
    weights.length === other.weights.length &&
    other.weights.every((was, at) => Math.abs(weights[at] - was) <= UNTRIED * Math.abs(was))
  );
}

/** Judges the steps of one tidying, and shares its episodes among them. */
export class HarmTest {
  private readonly price: number;
  private readonly scale: number;
  private readonly left: () => number;

  constructor(
    private readonly trials: Trials,
    private readonly champion: Champion,
    private readonly visits: Visits,
    episodes: number,
    /** About how many of the steps to come will be close enough to need their share. */
    private open: number,
  ) {
    [this.price, this.scale, this.left] = [champion.price, champion.scale, trials.allow(episodes)];
  }

  /** `saving` is by how much the list of changes gets shorter. It is negative where a part of the user's goes. */
  *passes(plainer: Draft, present: Draft, how: Kind, saving: number): Job<boolean> {
    const { trials, champion, price } = this;
    const fewest = champion.fewestEpisodes;
    const least = Math.ceil(fewest / 2);
    const usual = Math.ceil(
      Math.max(this.left() / Math.max(this.open + 1, FEWEST_STEPS), least, 2),
    );
    const most = Math.floor(Math.min(DISPUTED * usual, this.left() / 3, MOST_EPISODES));
    const canPlay = trials.isNoisy ? most >= least : this.left() >= 2;
    const allowed = Math.max(
      price * SHARES[how],
      champion.costOf(present) - champion.costOf(plainer),
    );
    const [one, other] = [plainer, present].map((draft) => trials.playerOf(draft).controller);
    const distance = this.visits.distance(one, other);
    const isSlight = saving === 0 && isNear(one, other);
    const stake = this.scale * riskOf(distance, isSlight && canPlay ? "slight" : how);
    if (!canPlay) return isSlight && isHarmless(beliefOf(stake), allowed, price);

    for (let count = Math.min(fewest, most); ; ) {
      const scores = yield* champion.scoresOf(plainer, count);
      const own = yield* champion.scoresOf(present, count);
      const seen = compare(scores, own);
      // A part of the user's that looked dead has to be so.
      if (saving < 0 && scores.some((score, at) => score !== own[at])) return false;
      // Either draft may have been spared a disaster, which would outweigh a small and steady lead.
      const spared = trials.isNoisy ? (Math.min(1, 10 * distance) * champion.disaster) / count : 0;
      if (seen.lead + allowed + 2 * seen.standardError + Math.min(spared, price) < 0) return false;
      const standardError = Math.sqrt(seen.standardError ** 2 + spared * spared);
      const isClear = saving >= 0 && 2 * count >= usual && seen.lead + allowed > standardError;
      const isLast = count === most || !trials.isNoisy;
      const belief = beliefOf(stake, { lead: seen.lead, standardError });
      // One unlucky episode must not keep a digit, so an objection has to outlast further episodes.
      // A guard may be needed in one episode of a hundred, so a part of the user's gets a longer look.
      const isLong = count >= (saving < 0 ? 2 : 1) * usual;
      const isPassed = (isClear || isLast || isLong) && isHarmless(belief, allowed, price);
      if (isPassed || isLast) {
        this.open--;
        return isPassed;
      }
      count = Math.min(2 * count, count < usual ? usual : Infinity, most);
    }
  }
}
