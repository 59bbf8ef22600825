// The end of a revision: tidying, a verdict, and measuring on episodes that have chosen nothing.
import type { Outcome } from "@hybrid/core";
import { compare, fitnessOf } from "@hybrid/core/kit";
import { clamp, mean } from "@hybrid/internal";
import type { Term } from "../../syntax/tree";
import { changesOf } from "../changes";
import { checkedOf, type Draft, rulesOf, textOf } from "../draft";
import { tidyingCost } from "../tidy";
import type { Champion } from "./champion";
import type { Climb } from "./climb";
import { MOST_EPISODES } from "./harm";
import { roundedChampion, simplify } from "./simplify";
import type { Job, Trials } from "./trials";
import { objection, verdictEpisodes } from "./verdict";
import { Visits } from "./visits";

/** The rules that come back, and what episodes have shown of them. */
export interface Measurement {
  readonly draft: Draft;
  readonly before: readonly Outcome[];
  readonly after: readonly Outcome[];
  /** For each change, in order. */
  readonly gains: readonly number[];
}

/** Tidying wants so many episodes for each draft, within these shares of the budget. */
const TIDYING = { each: 120, least: 0.1, most: 0.2 } as const;
/** The share of the budget that measuring takes. */
const MEASURING: number = 0.05;
/** Whether a part is dead is first judged along at most this many episodes. */
const MOST_RECORDED: number = 30;
/** With so many episodes to tidy with, a part that none of them needs is dead, though it was idle in the user's text too. */
const PLENTY: number = 1000;

const costs: WeakMap<Draft, Record<"tidying" | "measuring", number>> = new WeakMap();

/** About how many drafts the end has to play. */
function costOf(draft: Draft): Record<"tidying" | "measuring", number> {
  const cost = costs.get(draft) ?? {
    tidying: tidyingCost(draft) + 2,
    measuring: changesOf(draft).length + 2,
  };
  costs.set(draft, cost);
  return cost;
}

function tidyingEpisodes({ isNoisy, whole }: Trials, draft: Draft): number {
  const drafts = costOf(draft).tidying;
  const wanted = clamp(
    isNoisy ? TIDYING.each * drafts : 0,
    TIDYING.least * whole,
    TIDYING.most * whole,
  );
  return Math.ceil(Math.min(wanted, drafts * (isNoisy ? MOST_EPISODES : 10)));
}

function measuringEpisodes({ isNoisy, whole }: Trials, draft: Draft): number {
  const drafts = costOf(draft).measuring;
  const wanted = Math.max(Math.min(drafts, whole / 2), MEASURING * whole);
  return Math.ceil(Math.min(wanted, drafts * (isNoisy ? MOST_EPISODES : 1)));
}

/** The episodes to keep for the end. */
export function reserveFor(trials: Trials, champion: Champion): number {
  const { draft } = champion;
  // Until something has been gained, there is little to give a verdict on.
  const each =
    champion.gain > champion.spread ? verdictEpisodes(trials, champion) : champion.fewestEpisodes;
  const verdict = 2 * (each + trials.outliers.length);
  return tidyingEpisodes(trials, draft) + verdict + measuringEpisodes(trials, draft);
}

function* tidyChampion({ trials, champion, lastVisits: earlier }: Climb, episodes: number): Job {
  const [input] = champion.lineage;
  const left = trials.allow(episodes);
  const dropsIdle = !trials.isNoisy || episodes >= PLENTY;
  // The wildest episodes are the likeliest to need a rare rule.
  const wild = trials.isNoisy && dropsIdle ? trials.outliers.map(({ seed }) => seed) : [];
  const seeds = [...trials.freshSeeds(Math.min(Math.ceil(episodes / 25), MOST_RECORDED)), ...wild];
  function* visitsOf(draft: Draft): Job<Visits> {
    return new Visits(yield* trials.run([trials.playerOf(draft)], seeds, true), {
      isWhole: true,
      earlier,
    });
  }
  const visits = yield* visitsOf(champion.draft);
  const before = champion.draft === input ? visits : yield* visitsOf(input);
  const actsAlike = (a: Draft, b: Draft): boolean => {
    const seen = textOf(a) === textOf(input) ? before : visits;
    const [one, other] = [a, b].map((draft) => seen.digestOf(trials.playerOf(draft).controller));
    return one === other;
  };
  const isConstant = (draft: Draft, term: Term): boolean => visits.isConstant(rulesOf(draft), term);
  const last = { actsAlike, ...(dropsIdle && { isConstant }) };
  yield* simplify(trials, champion, { visits, episodes: left(), last });
}

/** Plays the draft, the input, and the draft without each change, all on the same seeds. */
export function* measure(
  trials: Trials,
  draft: Draft,
  input: Draft,
  onMeasured: (measurement: Measurement) => void,
): Job {
  const undone = changesOf(draft).map((change) => change.undone);
  const all = [
    ...new Map([draft, input, ...undone].filter(checkedOf).map((each) => [textOf(each), each])),
  ];
  const drafts = all.slice(0, Math.max(2, trials.room));
  const outcomes = new Map(drafts.map(([text]): [string, Outcome[]] => [text, []]));
  const players = drafts.map(([, each]) => trials.playerOf(each));
  // In slices, since under a budget of steps a whole batch might not fit after all.
  for (let played = 0; played < (trials.isNoisy ? 2 * MOST_EPISODES : 1); ) {
    const affordable = Math.floor(trials.room / players.length);
    if (affordable < 1 && played > 0) break;
    const count = clamp(Math.floor(affordable / 2), 1, 2 * MOST_EPISODES - played);
    const seeds = trials.freshSeeds(count, "measure");
    const results = yield* trials.run(players, seeds);
    for (const [row, own] of [...outcomes.values()].entries())
      own.push(...results.outcomes.slice(row * seeds.length, (row + 1) * seeds.length));
    played += seeds.length;
    const outcomesOf = (each: Draft): Outcome[] => outcomes.get(textOf(each)) ?? [];
    const scoresOf = (each: Draft): number[] => outcomesOf(each).map(fitnessOf);
    const gains = undone.map((each) => compare(scoresOf(draft), scoresOf(each)).lead);
    onMeasured({ draft, before: outcomesOf(input), after: outcomesOf(draft), gains });
  }
}

/** Tidies the champion and puts it to the verdict, and leaves episodes for measuring. */
export function* finish(climb: Climb): Job {
  const { trials, champion } = climb;
  const [input] = champion.lineage;
  const isChanged = (): boolean => textOf(champion.draft) !== textOf(input);
  for (let attempt = 0; attempt < 2; attempt++) {
    const verdict = Math.min(verdictEpisodes(trials, champion), Math.floor(trials.room / 4));
    const measuring = Math.min(measuringEpisodes(trials, champion.draft), trials.room / 2);
    const episodes = trials.room - measuring - 2 * (verdict + trials.outliers.length);
    if (episodes > 0) yield* trials.within(tidyChampion(climb, episodes), () => 2);
    if (!isChanged() || verdict === 0) break;
    const safer = yield* trials.within(objection(trials, champion, verdict), () => 2);
    if (!safer) break;
    champion.crown(attempt === 0 ? safer : input);
  }
}

/** What can be said of a run that was cut short, from the episodes that its search has played. A `tested` draft keeps its digits. */
export function unfinished(climb: Climb | undefined, input: Draft, tested?: Draft): Measurement {
  if (!climb) return { draft: input, before: [], after: [], gains: [] };
  const [before, after] = [input, climb.champion.draft].map((each) =>
    climb.trials.outcomesOf(each),
  );
  const draft = tested ?? roundedChampion(climb);
  const [was, is] = [before, after].map((outcomes) => mean(outcomes.map(fitnessOf)));
  return { draft, before, after, gains: changesOf(draft).length === 1 ? [is - was] : [] };
}
