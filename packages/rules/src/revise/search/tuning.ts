// The steps of a climb that tune numbers.
import { clamp } from "@hybrid/internal";
import { checkedOf, type Draft, rulesOf } from "../draft";
import type { Candidate } from "./candidates";
import type { Climb } from "./climb";
import { type Focus, focusOn, rulesBehind } from "./focus";
import { NumberSpace } from "./number-space";
import { race } from "./race";
import type { Job } from "./trials";
import { Tuner } from "./tuner";

/** A draft to tune, and which of its rules. */
export interface Rival {
  readonly draft: Draft;
  readonly focus?: Focus;
}

/** A rival is tuned for at least about so many episodes: with all of its numbers, or those of one head. */
export const EPISODES_PER_RIVAL = { whole: 110, head: 40 } as const;
const MOST_RIVALS: number = 6;
/** The share of a tuning's episodes that go to choosing among its results. */
export const CHOOSING: number = 0.2;
/** A tuning that gains much gets its episodes up to so many times. */
const MOST_TURNS: number = 7;
/** Under noise, a tuner that has moved by less than this many steps has won only by luck. */
const LEAST_TRAVEL: number = 0.35;

/** A rival that tunes only the rules behind the head that it has changed. */
export function withItsHead({ draft, edit }: Candidate): Rival {
  const name = draft.lines[edit.at]?.rule.head.name;
  return { draft, focus: focusOn(rulesBehind(rulesOf(draft), name)) };
}

/** A tuner whose steps are `stride` times those that suit the visited states: the latest alone, if `isLocal`. */
export function* tunerOf(
  climb: Climb,
  { draft, focus }: Rival,
  stride: number = climb.stride,
  isLocal: boolean = climb.isLocal,
): Job<Tuner> {
  const { trials, options, random, atLimits } = climb;
  const visits = climb.lastVisits ?? (yield* climb.visits());
  const numbers = new NumberSpace(draft, isLocal ? visits.latest : visits, {
    noisy: trials.isNoisy,
    stride,
    atLimits,
    focus,
  });
  return new Tuner(trials, options.optimizer, numbers, random);
}

/** The rules at a tuner's best guess. They first play its worst seed, so that a rare disaster is known. */
export function* resultOf({ champion, trials }: Climb, tuner: Tuner): Job<Draft> {
  const { numbers, point, top, worst, widths } = tuner;
  // With little noise, the highest score is seldom luck, and the centre may lie between two peaks.
  const points = champion.isQuiet && top !== point ? [point, top] : [point];
  const entrants = points.map((each) => ({ each, player: numbers.playerAt(each) }));
  const [{ each: best }] = yield* race(trials, entrants, { episodes: 4 });
  const draft = numbers.draftAt(best, widths);
  if (worst && trials.isNoisy && checkedOf(draft))
    yield* champion.probe(draft, worst.seed, worst.usual);
  return draft;
}

/** Offers a tuner's result after about so many episodes, and goes on while that gains much. */
function* follow(climb: Climb, tuner: Tuner, episodes: number): Job {
  const { champion } = climb;
  // One or two numbers are found at once.
  const most = clamp(2 * tuner.point.length - 3, 1, MOST_TURNS);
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

/** Tunes the champion's numbers, in steps that suit its own states. */
export function* tune(climb: Climb, episodes: number, stride: number): Job {
  yield* follow(climb, yield* tunerOf(climb, climb.champion, stride, true), episodes);
}

/** Runs some tuners by turns, in about so many episodes. Each time the worse half drops out, until one is left. */
export function* bestOf(
  climb: Climb,
  all: readonly Tuner[],
  episodes: number,
): Job<Tuner | undefined> {
  const { champion, trials } = climb;
  let tuners = all.filter(({ isSpent }) => !isSpent);
  const stage = episodes / Math.ceil(Math.log2(tuners.length));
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
  return tuners[0];
}

/**
 * An edit may pay only once its numbers are tuned. So the first rivals, as many as can have about `each`
 * episodes, are tuned by turns, and the best goes on.
 */
export function* tuneRivals(
  climb: Climb,
  rivals: readonly Rival[],
  episodes: number,
  each: number,
): Job {
  const tuners: Tuner[] = [];
  for (const rival of rivals.slice(0, clamp(Math.round(episodes / each), 1, MOST_RIVALS)))
    tuners.push(yield* tunerOf(climb, rival));
  const stage = episodes / (Math.ceil(Math.log2(tuners.length)) + 1);
  const best = yield* bestOf(climb, tuners, episodes - stage);
  if (best) yield* follow(climb, best, stage);
}
