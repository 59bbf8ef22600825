// The step of a climb that brings in sensors: tuning with a term for each, then pruning and tuning by turns.
import { checkedOf, type Draft } from "../draft";
import type { Climb, StepOptions } from "./climb";
import { prunings } from "./pruning";
import { race } from "./race";
import type { Job } from "./trials";
import type { Tuner } from "./tuner";
import { bestOf, CHOOSING, type Rival, resultOf, tunerOf } from "./tuning";
import { withZeroTerms } from "./zero-terms";

/** A tuning, and the pruning after it. */
interface Stage {
  /** Of the episodes that are left. */
  readonly share: number;
  /** Beside the round's. */
  readonly stride: number;
  /** The most of the added terms that stay. The last stage prunes none. */
  readonly kept?: number;
}

/** A term is worth searching for if there are so many episodes for it. */
const EPISODES_PER_TERM: number = 10;
/** Tuning with terms is wasted on fewer episodes for each number, so it takes them from the later steps. */
const [EPISODES_PER_NUMBER, MOST_OF_SPARE]: number[] = [22, 0.95];
/** A long text has numbers enough to take any budget, which would leave none for its edits. */
const MOST_TAKEN: number = 1000;
/** With so many episodes for each number, it prunes twice. */
const PLENTY: number = 60;
const STAGES: Record<"few" | "plenty", readonly Stage[]> = {
  few: [
    { share: 0.6, stride: 1, kept: 0.5 },
    { share: 1, stride: 0.5 },
  ],
  plenty: [
    { share: 0.5, stride: 1, kept: 0.6 },
    { share: 0.5, stride: 0.6, kept: 1 },
    { share: 1, stride: 0.35 },
  ],
};
/** The shares of the terms that may stay which are tried. */
const KEPT: readonly number[] = [1, 0.7, 0.45, 0.25, 0];
/** How the episodes for choosing are spent: on each pruning, on offering it, and on the last offer. */
const CHOICES = { pruning: 0.25, early: 0.15, last: 0.6 } as const;
/** An offer is often decided before it has had all its episodes. */
const USUALLY_SPENT: number = 0.6;
/** The share of the episodes that go to finding the best of several drafts. */
const RIVALRY: number = 0.5;

/** Of a draft's prunings with at most a share of its added terms, the one that does best for its length. */
function* pruned(climb: Climb, dense: Draft, share: number, episodes: number): Job<Draft> {
  const { trials, champion } = climb;
  const all = prunings(dense, (yield* climb.visitsOf(dense)).latest, { refits: false });
  const most = Math.ceil(share * (all.length - 1));
  const counts = new Set(KEPT.map((kept) => Math.floor(kept * most)));
  // A race of a few episodes is won by luck, which must not cost the terms that matter.
  const doubt = champion.errorOf(episodes / counts.size);
  const entrants = [...counts].flatMap((count) => {
    const draft = all[count]();
    if (!checkedOf(draft)) return [];
    const handicap = champion.costOf(draft) - (doubt * count) / (most || 1);
    return { draft, player: trials.playerOf(draft), handicap };
  });
  const [best] = yield* race(trials, entrants, { episodes });
  return best?.draft ?? dense;
}

/** Tunes and prunes by turns, so that the terms that stay make up for those that go. */
function* thinOut(climb: Climb, dense: Tuner, episodes: number, { focus }: Rival): Job {
  const choosing = (climb.champion.isQuiet ? CHOOSING / 2 : CHOOSING) * episodes;
  const left = climb.trials.allow(episodes - USUALLY_SPENT * CHOICES.last * choosing);
  const stages = episodes > PLENTY * dense.point.length ? STAGES.plenty : STAGES.few;
  let draft: Draft | undefined;
  for (const { share, stride, kept } of stages) {
    const tuner: Tuner = draft
      ? yield* tunerOf(climb, { draft, focus }, stride * climb.stride, true)
      : dense;
    if (tuner.isSpent) return;
    yield* tuner.advance(share * left(), (1 - CHOOSING) * episodes);
    draft = yield* resultOf(climb, tuner);
    if (!checkedOf(draft)) return;
    if (kept) draft = yield* pruned(climb, draft, kept, CHOICES.pruning * choosing);
    yield* climb.offer(draft, CHOICES[kept ? "early" : "last"] * choosing, !kept);
  }
}

/**
 * Tunes the champion, or the best of some `rivals`, with a term for every sensor everywhere, and keeps
 * those that pay.
 */
export function* tuneWithTerms(
  climb: Climb,
  allowed: number,
  { spare = 0 }: StepOptions,
  rivals: readonly Rival[] = [{ draft: climb.champion.draft }],
): Job {
  const { random, atLimits } = climb;
  const count = Math.max(allowed, 0.7 * spare) / EPISODES_PER_TERM;
  const visits = yield* climb.visits();
  const tuners: Tuner[] = [];
  for (const { draft, focus } of rivals) {
    const dense = withZeroTerms(draft, visits, random, { count, atLimits, focus });
    tuners.push(yield* tunerOf(climb, { draft: dense, focus }));
  }
  const rivalry = tuners.length > 1 ? RIVALRY * allowed : 0;
  const best = yield* bestOf(climb, tuners, rivalry);
  if (!best) return;
  const needed = Math.min(
    EPISODES_PER_NUMBER * best.point.length,
    MOST_OF_SPARE * spare,
    MOST_TAKEN,
  );
  yield* thinOut(climb, best, Math.max(allowed - rivalry, needed), rivals[tuners.indexOf(best)]);
}
