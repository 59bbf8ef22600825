// Many tasks have an easy answer that leads nowhere, such as standing still for the reward of staying
// alive. Candidates that leave it fail, so the search stays. While tries are cheap, it is quicker to
// begin again than to wait for an escape.
import { mean, variance } from "@hybrid/internal";
import { firstRepeats } from "./repeats";
import type { RunSettings, RunState } from "./run-state";
import { startSearch } from "./search";
import { type Selection, scoresOf } from "./selection";

export interface Plateau {
  /** Generations in a row whose champion has only matched `best`. */
  generations: number;
  /** Whether a candidate has fallen far in them. If not, the search is closing in on a peak. */
  hasCliff: boolean;
  /** How many steps the run had played when the present search began. */
  beganAt: number;
}

const PATIENCE: number = 3;
/** As shares of what `best` has gained over the start: a difference that is a match, and a far fall. */
const MATCH: number = 0.1;
const FALL: number = 0.5;
/** In episodes of `best`: the most that a search may have cost, and the whole run, to be given up. */
const CHEAP_SEARCH: number = 150;
const YOUNG_RUN: number = 500;

export function noPlateau(beganAt: number): Plateau {
  return { generations: 0, hasCliff: false, beganAt };
}

/** Follows a generation's fitness, and says whether its search should be given up for a new one. */
export function isTrapped(
  plateau: Plateau,
  { best, fitness: level, pastBests }: Selection,
  fitness: Float64Array,
  steps: number,
): boolean {
  const isCheap =
    steps < YOUNG_RUN * best.stepsPerEpisode &&
    steps - plateau.beganAt < CHEAP_SEARCH * best.stepsPerEpisode;
  if (!isCheap) return false;
  const gain = level - mean(scoresOf(pastBests[0]));
  const champion = fitness.reduce((a, b) => Math.max(a, b));
  // A `best` that still fails on some seeds leaves the search something to gain.
  const isSteady = Math.sqrt(variance(scoresOf(best))) < MATCH * gain;
  const isLevel = isSteady && Math.abs(champion - level) < MATCH * gain;
  plateau.generations = isLevel ? plateau.generations + 1 : 0;
  plateau.hasCliff =
    isLevel && (plateau.hasCliff || fitness.some((each) => each < level - FALL * gain));
  return plateau.hasCliff && plateau.generations >= PATIENCE;
}

/** Begins a new search from the present task's start, if the last is trapped on a plateau. */
export function leavePlateau(
  settings: RunSettings,
  state: RunState,
  fitness: Float64Array,
  steps: number,
): void {
  const { search, plateau, selection, history } = state;
  if (search.converged || !isTrapped(plateau, selection, fitness, steps)) return;
  state.search = startSearch(settings, selection.pastBests[0].controller, history.length);
  state.repeats = firstRepeats();
  state.plateau = noPlateau(steps);
  selection.failedLeads = [];
}
