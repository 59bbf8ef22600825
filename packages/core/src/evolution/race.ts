// Chooses `best` on a noisy task. A search drifts and its champions are lucky, so `best` changes only
// by a race on seeds that the search never saw. Of any two entrants, the one found later has to prove
// itself. Races take a fixed share of the episodes, so `best` is ready at any moment, and nothing
// depends on the budget.
import { mean, median } from "@hybrid/internal";
import type { Controller } from "../controller/controller";
import { compare } from "../loop/compare";
import type { Spent, Work } from "../loop/method";
import { disastersSpared } from "./disaster";
import { doubtfulPastBests, thinPastBests } from "./past-bests";
import { playUpTo } from "./race-episodes";
import {
  type Contender,
  contenderOf,
  leadsOf,
  type Race,
  type Selection,
  type Stage,
  scoresOf,
} from "./selection";

type Played = Pick<Spent, "episodes" | "steps">;

/** Race episodes for each of the search's: a quarter of the whole. */
const SHARE: number = 1 / 3;
/** A race's length is this share of the run so far, within these limits. */
const LENGTH_SHARE: number = 0.02;
const SHORTEST: number = 6;
const LONGEST: number = 2000;
/** Hard seeds would be much of a short race's cost. */
const LENGTH_PER_HARD_SEED: number = 12;
/** The share of its length that a race must go before an earlier entrant can drop out. */
const LEAST_SHARE: number = 0.25;
/** In standard errors of the paired difference: when to drop out, to win early, and to win at the end. */
const HOPELESS: number = -1;
const CLEAR_WIN: number = 2.5;
const NARROW_WIN: number = 0.5;
/** How many races' worth of failed newcomers are remembered. */
const FAILURES: number = 4;
/** The share of the suspicion that stays on one who has come through the disaster's own seed. */
const PASSED: number = 0.25;
const PASSED_AS_PAST_BEST: number = 0.08;

/** How many episodes decide between close entrants, in a run that has played so many. */
function fullLengthAt(episodes: number): number {
  return Math.min(SHORTEST + Math.floor(episodes * LENGTH_SHARE), LONGEST);
}

/** The fewest episodes on which `best` may change, and on which its fitness is reported. */
function leastOf(fullLength: number): number {
  return Math.max(SHORTEST, Math.floor(fullLength * LEAST_SHARE));
}

/** What some play is worth in episodes of `best`, which may last far longer than those that fail. */
function worthOf({ best }: Selection, { episodes, steps }: Played): number {
  return Math.min(episodes, steps / best.stepsPerEpisode || episodes);
}

/** Pays races their share of a generation, and says whether that is enough for one. */
export function fundRace(
  selection: Selection,
  generation: Played & { readonly championFitness: number },
  run: Played,
): boolean {
  const price = 2 * fullLengthAt(worthOf(selection, run));
  // Where success ends an episode, short ones are no reason to wait.
  const isAhead = generation.championFitness > selection.fitness;
  const played = isAhead ? generation.episodes : worthOf(selection, generation);
  selection.credit = Math.min(selection.credit, price) + SHARE * played;
  return selection.credit >= price;
}

/** Opens a race between `best`, the search's newcomers, and any past best that has a case. */
export function openRace(selection: Selection, newcomers: Controller[], run: Played): void {
  const { episodes } = run;
  const { best, pastBests, disasters, hardest } = selection;
  const doubtful = doubtfulPastBests(selection, episodes);
  const fullLength = fullLengthAt(worthOf(selection, run));
  const hard = [hardest, disasters.paired, disasters.alone].slice(
    0,
    fullLength / LENGTH_PER_HARD_SEED,
  );
  selection.hardest = undefined;
  selection.race = {
    entrants: [
      ...pastBests.filter((past) => past === best || doubtful.includes(past)),
      ...newcomers.map((controller) => contenderOf(controller, episodes)),
    ],
    length: SHORTEST,
    fullLength,
    hardSeeds: [...new Set(hard.flatMap((episode) => episode?.seed ?? []))],
  };
}

/** How surely the later of two is ahead, if luck has so far spared it the worst. */
function confidenceOf(selection: Selection, later: Contender, earlier: Contender): number {
  const leads = leadsOf(later, earlier);
  const { loss = 0, seed = -1, isRepeatable } = selection.disasters.paired ?? {};
  const place = selection.race?.hardSeeds.indexOf(seed) ?? -1;
  const hasPassed = isRepeatable && later.hardScores[place] - earlier.hardScores[place] > -loss / 2;
  const suspicion = selection.pastBests.includes(later) ? PASSED_AS_PAST_BEST : PASSED;
  const spared = (hasPassed ? suspicion : 1) * disastersSpared(loss, mean(leads));
  // One counts as an episode, and so adds to the variance. The rest only raise the bar.
  const bar = (Math.max(0, spared - 1) * loss) / leads.length;
  return compare(leads, bar, Math.min(spared, 1) * loss).confidence;
}

/** Drops the entrants that a round has decided, and returns the one that is ahead. */
function judgeRound(selection: Selection, race: Race): Contender {
  const { pastBests } = selection;
  const isKnown = (entrant: Contender): boolean => pastBests.includes(entrant);
  race.newcomer ??= race.entrants
    .filter((entrant) => !isKnown(entrant))
    .reduce((top, next) => (mean(scoresOf(next)) > mean(scoresOf(top)) ? next : top));
  const entrants = race.entrants.filter((entrant) => isKnown(entrant) || entrant === race.newcomer);
  const ahead = entrants.reduce((holder, later) =>
    confidenceOf(selection, later, holder) > NARROW_WIN ? later : holder,
  );
  race.entrants = entrants.filter((entrant, at) => {
    if (entrant === ahead) return true;
    if (at < entrants.indexOf(ahead)) {
      return (
        race.length < leastOf(race.fullLength) ||
        confidenceOf(selection, ahead, entrant) < CLEAR_WIN
      );
    }
    const { lead, standardError } = compare(leadsOf(entrant, ahead), 0);
    if (entrant !== selection.best) return lead > HOPELESS * standardError;
    // A few unlucky episodes must not undo all that `best` has shown.
    return race.length < leastOf(race.fullLength) || lead > -CLEAR_WIN * standardError;
  });
  return ahead;
}

function closeRace(selection: Selection, race: Race, winner: Contender): void {
  const { best, pastBests, disasters } = selection;
  if (!pastBests.includes(winner)) pastBests.push(winner);
  const leads = winner === race.newcomer ? [] : leadsOf(race.newcomer as Contender, winner);
  const earlier = winner === best ? selection.failedLeads : [];
  selection.failedLeads = earlier.concat(leads).slice(-FAILURES * race.fullLength);
  for (const past of pastBests) past.hardScores = [];
  selection.race = undefined;
  selection.raceNumber++;
  if (winner !== best) {
    const scores = scoresOf(winner);
    selection.best = winner;
    selection.freshFrom = selection.raceNumber;
    // These scores chose it, so they may lower the figure but not raise it.
    selection.fitness = Math.min(selection.fitness, mean(scores));
    // What befell a weaker controller says little of this one.
    for (const kind of ["alone", "paired"] as const) {
      if (Number(disasters[kind]?.level) < median(scores)) disasters[kind] = undefined;
    }
  }
  thinPastBests(selection);
}

/** Judges a round, and says whether that has closed the race. */
function endRound(selection: Selection, race: Race): boolean {
  const ahead = judgeRound(selection, race);
  const isOver = race.entrants.length === 1 || race.length === race.fullLength;
  race.length = Math.min(2 * race.length, race.fullLength);
  if (isOver) closeRace(selection, race, ahead);
  return isOver;
}

/** Plays the open race, if there is one, in rounds that double. Then `best` gets its fresh episodes. */
export function* chooseBest(
  selection: Selection,
  stage: Stage,
  afterRace: () => void,
): Work<void, never> {
  while (selection.race) {
    const { race } = selection;
    yield* playUpTo(selection, race.entrants, race.length, stage);
    if (endRound(selection, race)) afterRace();
  }
  const { best, freshFrom, raceNumber } = selection;
  if (freshFrom < raceNumber || best.scores[raceNumber]?.length > 0) return;
  const length = leastOf(fullLengthAt(best.foundAt));
  yield* playUpTo(selection, [best], length, stage);
  selection.credit -= length;
}
