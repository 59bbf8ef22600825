// The search on a simulator. It takes turns at edits and at tuning, and tries harder when neither pays.
import { clamp, total } from "@hybrid/internal";
import { sizeOf } from "../changes";
import type { Climb, StepOptions } from "./climb";
import { mend } from "./editing";
import { startAgain } from "./fresh-start";
import { explore, guess } from "./guessing";
import { simplify } from "./simplify";
import { tuneWithTerms } from "./term-tuning";
import type { Job } from "./trials";
import { tune } from "./tuning";

/** The episodes of the first round. Each round has at least twice those of the last. */
const FIRST_ROUND: number = 1000;
/** A large budget has larger rounds and not more, since each compiles a few hundred edits. */
const GROWTH = { least: 2, most: 6, perEpisode: 1 / 20_000 } as const;
/** It ends after so many rounds with nothing to try; or, without noise, with no gain at such a size. */
const [IDLE_ROUNDS, LARGE_EXACT_ROUND]: number[] = [3, 4000];
/** What the last round leaves goes to the end, unless it is this share of the budget. */
const LEFT_OVER: number = 0.25;
/** Under noise, a step can show nothing in fewer episodes. */
const FEWEST_OF_STEP: number = 15;
/** The steps of the last tuning in a round, beside those of a compiled controller. */
const FINE_STRIDE: number = 1.5;

/** Takes out what does not pay, and tunes the rest in short steps. */
function* settle(climb: Climb, episodes: number): Job {
  const { champion, trials } = climb;
  const left = trials.allow(episodes);
  if (sizeOf(champion.draft) > 0)
    yield* simplify(trials, champion, { visits: yield* climb.visits(), episodes: episodes / 2 });
  yield* tune(climb, Math.max(left(), episodes / 2), FINE_STRIDE);
}

type Plan = readonly (readonly [
  step: (climb: Climb, episodes: number, options: StepOptions) => Job<unknown>,
  share: number,
])[];

/** The user's own structure has its chance before anything is added. */
const FIRST_PLAN: Plan = [
  [mend, 0.25],
  [tuneWithTerms, 0.5],
  [guess, 0.1],
  [settle, 0.15],
];
const SECOND_PLAN: Plan = [
  [guess, 0.17],
  [tuneWithTerms, 0.35],
  [mend, 0.13],
  [startAgain, 0.25],
  [settle, 0.1],
];
/** By now, what pays at once has been found. */
const LATER_PLAN: Plan = [
  [explore, 0.3],
  [tuneWithTerms, 0.32],
  [mend, 0.08],
  [startAgain, 0.2],
  [settle, 0.1],
];

/** The rest of a first round that is also the last. Short steps would show nothing, so most goes to one tuning. */
const ONLY_PLAN: Plan = [
  [tuneWithTerms, 0.95],
  [guess, 0.05],
];

const sharesOf = (plan: Plan): number => total(plan.map(([, share]) => share));

/**
 * Plays a round, and says whether it was the last, which shares out all that is left. That may show only
 * on the way: a step that gains much takes more than its share, and episodes grow longer.
 */
function* playRound(climb: Climb, size: number, growth: number, spare: () => number): Job<boolean> {
  let plan = [FIRST_PLAN, SECOND_PLAN][climb.round] ?? LATER_PLAN;
  let isLast = false;
  while (plan.length > 0) {
    const [[step, share], ...rest] = plan;
    const episodes = share * Math.min(isLast ? Infinity : size, spare() / sharesOf(plan));
    if (episodes >= (climb.trials.isNoisy ? FEWEST_OF_STEP : 1))
      yield* step(climb, episodes, { spare: spare() });
    plan = rest;
    if (isLast || rest.length === 0 || spare() >= (growth - 1 + sharesOf(rest)) * size) continue;
    isLast = true;
    if (climb.round === 0) plan = ONLY_PLAN;
  }
  climb.forgetVisits();
  return isLast;
}

/** Searches while `spare()` says that there are episodes for it. */
export function* search(climb: Climb, spare: () => number): Job<"converged" | "budget"> {
  const { trials, champion } = climb;
  yield* champion.scoresOf(champion.draft, champion.fewestEpisodes);
  const wanted = trials.isNoisy ? GROWTH.perEpisode * trials.whole : 0;
  const growth = clamp(wanted, GROWTH.least, GROWTH.most);
  for (let [size, idle] = [FIRST_ROUND, 0]; idle < IDLE_ROUNDS; size *= growth, climb.round++) {
    climb.isLocal = climb.round % 2 === 1;
    const [before, entrants] = [champion.draft, trials.rivalsPlayed];
    const isLast = yield* playRound(climb, size, growth, spare);
    if (isLast && spare() < Math.max(1, LEFT_OVER * trials.whole)) return "budget";
    const isIdle =
      trials.rivalsPlayed === entrants ||
      (!trials.isNoisy && champion.draft === before && size >= LARGE_EXACT_ROUND);
    idle = isIdle ? idle + 1 : 0;
  }
  return "converged";
}
