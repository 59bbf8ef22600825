// Chooses `best` under limits, on seeds that the search never meets. A challenger has to show that it
// keeps them, with room for the many that are tried, and that it is fitter. While nothing has shown
// that, `best` is the nearest.
import { type Controller, freeIndices, withFreeWeights } from "../controller/controller";
import { compare } from "../loop/compare";
import type { Loop, Work } from "../loop/method";
import { deriveSeed } from "../support/random";
import { boundedFitness } from "../task/outcome";
import { checkLimitedMetrics } from "./constraints";
import { marginOf, SURE, spreadAtLimit } from "./evidence";
import {
  addOutcomes,
  type Challenge,
  type Entrant,
  entrantOf,
  type LimitedState,
  leastMargin,
  meetsLimits,
  violationAt,
} from "./limited-state";
import {
  admitterFor,
  firstProposal,
  followCentre,
  proposedWeights,
  type Rounding,
  shiftProposal,
} from "./proposal";

/** Where a race's episodes come from, and the call that its errors name. */
interface Place {
  readonly call: string;
  readonly loop: Loop;
  readonly stage: number;
}

const FIRST_ROUND: number = 20;
const GROWTH: number = 0.6;
const LONGEST: number = 100_000;
/** In standard errors: how far within the limits a challenger must be, and how far it aims to be. */
const PROVEN: number = 2.4;
const AIM: number = 3;
/** In standard errors: how far within them `best` must be for more episodes to be likely to show it. */
const LIKELY: number = 0.8;
/** In standard errors of its lead in fitness: when to drop out, to win early, and to win at the end. */
const HOPELESS: number = -1;
const CLEAR_WIN: number = 2;
const NARROW_WIN: number = 0.5;
/** The fewest episodes that can end a run at its target. */
const THOROUGH: number = 1000;
const MOST_RESERVES: number = 4;
/** The losses in a row that send the search back to `best`. Each return allows half as many more. */
const PATIENCE: number = 10;

/** The most episodes that a challenger gets. If the run can afford it, enough for a clean record to pass. */
function raceLength({ played, multipliers }: LimitedState): number {
  const needs = multipliers.map(({ spread, least }) =>
    least < 0 ? (AIM * spread) / least : Infinity,
  );
  const clean = Math.max(...needs.map((need) => need * need));
  const usual = Math.max(24 * Math.sqrt(played), 0.15 * played, FIRST_ROUND);
  return Math.ceil(Math.min(Math.max(usual, Math.min(clean, 4 * played)), LONGEST));
}

/** Takes the search's best guess after a generation, and opens a race if there are episodes for one. */
export function offerChallenger(state: LimitedState, guess: Controller, round?: Rounding): void {
  const { proposal } = state;
  const weights = Float64Array.from(freeIndices(guess), (index) => guess.weights[index]);
  if (state.isExact || weights.length !== proposal.centre.length) return;
  followCentre(proposal, weights);
  if (state.credit < 0) return;
  const proposed = withFreeWeights(guess, admitterFor(guess, round)(proposedWeights(proposal)));
  state.challenge = {
    entrant: entrantOf(proposed, state.multipliers),
    length: raceLength(state),
    leads: [],
  };
}

/** Plays entrants on the same fresh seeds, each on as many as its count, and returns their scores. */
function* play(
  state: LimitedState,
  counts: readonly (readonly [Entrant, number])[],
  { call, loop, stage }: Place,
): Work<number[][], never> {
  const family = loop.seed("limits", state.batches);
  const jobs = counts.flatMap(([{ controller }, length]) =>
    Array.from({ length }, (_, at) => ({ controller, seed: deriveSeed(family, at) })),
  );
  const { fitness, outcomes } = yield { kind: "episodes", stage, jobs };
  if (state.batches === 0) checkLimitedMetrics(call, state.limits, outcomes);
  state.batches++;
  state.played += jobs.length;
  state.credit -= jobs.length;
  let end = 0;
  return counts.map(([entrant, count]) => {
    end += count;
    addOutcomes(state, entrant, outcomes.slice(end - count, end));
    return Array.from(fitness.subarray(end - count, end), boundedFitness);
  });
}

/** Whether a challenger could still prove itself in time, if it has been a little unlucky so far. */
function isPromising(state: LimitedState, { entrant, length }: Challenge): boolean {
  const share = entrant.fitness.count / length;
  return leastMargin(state, entrant) + Math.sqrt(1 - share) >= PROVEN * Math.sqrt(share);
}

/** `"timid"` is a loss on fitness alone. */
function judge(state: LimitedState, challenge: Challenge): "wins" | "loses" | "timid" | undefined {
  const { entrant, length, leads } = challenge;
  const isOver = entrant.fitness.count >= length;
  const isProven = leastMargin(state, entrant) >= PROVEN;
  const mayGoOn = !isOver && isPromising(state, challenge);
  const { confidence } = compare(leads, 0);
  if (meetsLimits(state, state.best)) {
    if (isProven && confidence > (isOver ? NARROW_WIN : CLEAR_WIN)) return "wins";
    if (confidence < HOPELESS || leads.every((lead) => lead === 0)) return "timid";
    return mayGoOn ? undefined : "loses";
  }
  if (isProven) return "wins";
  if (mayGoOn) return undefined;
  const [own, rival] = [violationAt(state, entrant, PROVEN), violationAt(state, state.best, SURE)];
  return (own === rival ? confidence > NARROW_WIN : own < rival) ? "wins" : "loses";
}

/** Moves the next challenger towards where it only just passes. */
function adjustAim(state: LimitedState, { entrant, length }: Challenge, isTimid: boolean): void {
  for (const [at, limit] of state.limits.entries()) {
    const sums = entrant.evidence[at];
    if (sums.count === 0) continue;
    const margin = marginOf(limit, sums);
    const isClean = sums.squares === 0 && sums.mean <= 0;
    const shortfall = AIM * Math.sqrt(sums.count / length) - margin;
    shiftProposal(
      state.proposal,
      at,
      isTimid && margin > 0 ? -0.5 : isClean ? Math.min(shortfall, 0) : shortfall,
    );
    state.multipliers[at].spread = spreadAtLimit(limit, sums);
  }
}

/** Whether `best` needs more episodes: it has none, or it looks within the limits but has not shown it. */
function isInDoubt(state: LimitedState): boolean {
  const { best } = state;
  const margin = leastMargin(state, best);
  return (
    best.fitness.count === 0 ||
    (margin > LIKELY && margin < SURE && best.fitness.count < 2 * raceLength(state))
  );
}

function roundAfter({ fitness }: Entrant): number {
  return Math.max(FIRST_ROUND, Math.ceil(GROWTH * fitness.count));
}

/** Plays the open race, if there is one, in rounds that grow. */
export function* chooseWithinLimits(state: LimitedState, place: Place): Work<void, never> {
  for (;;) {
    const { challenge, best, reserves } = state;
    if (isInDoubt(state)) {
      yield* play(state, [[best, state.isExact ? 1 : roundAfter(best)]], place);
      continue;
    }
    const reserve = meetsLimits(state, best) ? undefined : reserves.pop();
    if (reserve) {
      // The challenger's leads were over the one that has failed.
      Object.assign(state, { best: reserve, challenge: undefined });
      continue;
    }
    if (!challenge) return;
    const { entrant, length, leads } = challenge;
    const size = Math.min(roundAfter(entrant), length - entrant.fitness.count);
    // Once the order is plain, `best` plays on only to be checked again.
    const isPlain = compare(leads, 0).confidence > CLEAR_WIN || leastMargin(state, best) < -SURE;
    const counts = [
      [entrant, size] as const,
      [best, isPlain ? Math.ceil(size / 8) : size] as const,
    ];
    const [own, rival] = yield* play(state, counts, place);
    for (const [at, score] of rival.entries()) leads.push(own[at] - score);
    // A `best` that has fallen in doubt is settled first.
    if (isInDoubt(state) || (reserves.length > 0 && !meetsLimits(state, best))) continue;
    const verdict = judge(state, challenge);
    if (!verdict) continue;
    adjustAim(state, challenge, verdict === "timid");
    state.challenge = undefined;
    state.losses = verdict === "wins" ? 0 : state.losses + 1;
    if (verdict !== "wins") continue;
    if (meetsLimits(state, best)) state.reserves = [...reserves, best].slice(-MOST_RESERVES);
    state.best = entrant;
  }
}

/** Whether the search has strayed and should begin again at `best`. If so, this forgets its path. */
export function takeRestart(state: LimitedState): boolean {
  if (state.losses < PATIENCE * (1 + state.restarts / 2)) return false;
  state.losses = 0;
  state.restarts++;
  state.proposal = firstProposal(state.limits.length);
  for (const multiplier of state.multipliers) multiplier.factor = 1;
  return true;
}

/** Plays `best` for as long as it looks like reaching a fitness within the limits, and says whether it has. */
export function* reachesTarget(
  state: LimitedState,
  target: number,
  place: Place,
): Work<boolean, never> {
  const { best, isExact } = state;
  while (meetsLimits(state, best) && best.fitness.mean >= target) {
    const { mean, squares, count } = best.fitness;
    if (isExact || count >= THOROUGH) return mean - (SURE * Math.sqrt(squares)) / count >= target;
    yield* play(state, [[best, Math.min(count, THOROUGH - count)]], place);
  }
  return false;
}
