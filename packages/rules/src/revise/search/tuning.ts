// The steps of a climb that tune numbers.
import { checkedOf, type Draft } from "../draft";
import type { Climb, StepOptions } from "./climb";
import { type Focus, NumberSpace } from "./number-space";
import { prunings } from "./pruning";
import { race } from "./race";
import type { Job } from "./trials";
import { Tuner } from "./tuner";
import { withZeroTerms } from "./zero-terms";

/** A draft to tune, and which of its rules. */
export interface Rival {
  readonly draft: Draft;
  readonly focus?: Focus;
}

/** The share of a tuning's episodes that go to choosing among its results. */
const CHOOSING: number = 0.2;
/** A tuning that gains much gets its episodes up to so many times. */
const MOST_TURNS: number = 7;
/** Under noise, a tuner that has moved by less than this many steps has won only by luck. */
const LEAST_TRAVEL: number = 0.35;
/** A term is worth searching for if there are so many episodes for it. */
const EPISODES_PER_TERM: number = 10;
/** Tuning with terms is wasted on fewer episodes for each number, so it takes them from the later steps. */
const [EPISODES_PER_NUMBER, MOST_OF_SPARE]: number[] = [22, 0.95];
/** The share of those episodes that the first stage takes, with all the terms. */
const FIRST_SHARES = { least: 0.6, most: 0.75 } as const;
/** For each stage with terms: its share of the rest, its stride, and the most of the terms that it keeps. */
const STAGES = [
  { share: 0, stride: 1, kept: 0.6 },
  { share: 0.6, stride: 0.6, kept: 1 },
  { share: 0.4, stride: 0.35, kept: undefined },
] as const;
/** The shares of those terms that are tried. */
const KEPT: readonly number[] = [1, 0.7, 0.45, 0.25, 0];

function* tunerOf(climb: Climb, { draft, focus }: Rival, stride: number): Job<Tuner> {
  const { trials, options, random, atLimits } = climb;
  const visits = climb.lastVisits ?? (yield* climb.visits());
  const numbers = new NumberSpace(draft, visits, {
    noisy: trials.isNoisy,
    stride,
    atLimits,
    focus,
  });
  return new Tuner(trials, options.optimizer, numbers, random);
}

/** The rules at a tuner's best guess. They first play its worst seed, so that a rare disaster is known. */
function* resultOf({ champion, trials }: Climb, { numbers, point, top, worst }: Tuner): Job<Draft> {
  // With little noise, the highest score is seldom luck, and the centre may lie between two peaks.
  const points = champion.isQuiet && top !== point ? [point, top] : [point];
  const entrants = points.map((each) => ({ each, player: numbers.playerAt(each) }));
  const [{ each: best }] = yield* race(trials, entrants, { episodes: 4 });
  const draft = numbers.draftAt(best);
  if (worst && trials.isNoisy && checkedOf(draft))
    yield* champion.probe(draft, worst.seed, worst.usual);
  return draft;
}

/** Offers a tuner's result after about so many episodes, and goes on while that gains much. */
function* follow(climb: Climb, tuner: Tuner, episodes: number): Job {
  const { champion } = climb;
  // One or two numbers are found at once.
  const most = Math.max(1, Math.min(2 * tuner.point.length - 3, MOST_TURNS));
  for (let [turn, last] = [1, 1]; turn <= Math.min(last, most) && !tuner.isSpent; turn++) {
    yield* tuner.advance((1 - CHOOSING) * episodes, 1.5 * turn * episodes);
    const choosing = 1.5 * CHOOSING * episodes;
    const wins = yield* climb.offer(yield* resultOf(climb, tuner), choosing);
    if (climb.trials.isNoisy && tuner.travel < LEAST_TRAVEL) return;
    // Where noise could hide a leap, one miss says little.
    const grace = +champion.isLeap(champion.errorOf(choosing / 2));
    if (wins && champion.hasLeapt) last = turn + 1 + grace;
    else if (wins || turn === 1) last = Math.max(last, turn + grace);
  }
}

/** Tunes the champion's numbers. */
export function* tune(climb: Climb, episodes: number, stride: number): Job {
  yield* follow(climb, yield* tunerOf(climb, climb.champion, stride), episodes);
}

/** Of a draft's prunings with at most a share of its added terms, the one that does best for its length. */
function* pruned(climb: Climb, dense: Draft, share: number, episodes: number): Job<Draft> {
  const { trials, champion } = climb;
  const all = prunings(dense, yield* climb.visitsOf(dense));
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

/**
 * Tunes with a term for every sensor everywhere. Then it prunes and tunes by turns, so that the terms
 * that stay make up for those that go.
 */
export function* tuneWithTerms(
  climb: Climb,
  allowed: number,
  { focus, spare = 0 }: StepOptions,
): Job {
  const { champion, random, atLimits } = climb;
  const wishes = { count: Math.max(allowed, 0.7 * spare) / EPISODES_PER_TERM, atLimits, focus };
  let draft = withZeroTerms(champion.draft, yield* climb.visits(), random, wishes);
  let tuner = yield* tunerOf(climb, { draft, focus }, climb.stride);
  const needed = Math.min(EPISODES_PER_NUMBER * tuner.point.length, MOST_OF_SPARE * spare);
  const episodes = Math.max(allowed, needed);
  const first = Math.max(FIRST_SHARES.least, Math.min(needed / episodes, FIRST_SHARES.most));
  for (const [at, { share: ofRest, stride, kept }] of STAGES.entries()) {
    if (at > 0) tuner = yield* tunerOf(climb, { draft, focus }, stride * climb.stride);
    if (tuner.isSpent) return;
    const share = at === 0 ? first : ofRest * (1 - first);
    const choosing = (champion.isQuiet || needed > allowed ? CHOOSING / 2 : CHOOSING) * episodes;
    yield* tuner.advance(share * (episodes - choosing), (1 - CHOOSING) * episodes);
    draft = yield* resultOf(climb, tuner);
    if (!checkedOf(draft)) return;
    if (kept) draft = yield* pruned(climb, draft, kept, 0.6 * share * choosing);
    yield* climb.offer(draft, (kept ? 0.4 : 3) * share * choosing, !kept);
  }
}

/** An edit may pay only once its numbers are tuned. So rivals are tuned by turns, and the worse half drops out. */
export function* tuneRivals(climb: Climb, rivals: readonly Rival[], episodes: number): Job {
  const { champion, trials } = climb;
  let tuners: Tuner[] = [];
  for (const rival of rivals) tuners.push(yield* tunerOf(climb, rival, climb.stride));
  tuners = tuners.filter(({ isSpent }) => !isSpent);
  const stage = episodes / (Math.ceil(Math.log2(tuners.length)) + 1);
  while (tuners.length > 1) {
    const each = stage / tuners.length;
    for (const tuner of tuners) yield* tuner.advance((1 - CHOOSING) * each, episodes);
    // The user's own structure has the benefit of the doubt.
    const hurdle = champion.hurdle(CHOOSING * each);
    const entrants = tuners.map((tuner) => ({
      tuner,
      player: tuner.numbers.playerAt(tuner.point),
      handicap: champion.costOf(tuner.numbers.draft, hurdle),
    }));
    const order = yield* race(trials, entrants, { episodes: 1.5 * CHOOSING * stage });
    tuners = order.slice(0, Math.ceil(tuners.length / 2)).map(({ tuner }) => tuner);
  }
  if (tuners.length > 0) yield* follow(climb, tuners[0], stage);
}
