// The main search in a game that cycles. There the best reply to any mixture is an extreme, which another
// beats, and an optimizer that ranks its candidates leaps from one to the next. So one player takes
// small steps uphill, against a mixture of threats that shifts towards whichever beats it.
import { type Controller, deriveSeed, type EpisodeJob } from "@hybrid/core";
import {
  askSearch,
  boundedFitness,
  centreOfSearch,
  type Search,
  type SearchSettings,
  startSearch,
  tellSearch,
  type Work,
} from "@hybrid/core/kit";
import { clamp, mean } from "@hybrid/internal";
import { extendAverage } from "./blend";
import { deviationsOf } from "./outliers";
import { PROBES, slopes, sweepLength } from "./slopes";
import { type Threat, threatAt, weighThreats } from "./threats";
import type { Turn } from "./turn";

export interface Ascent {
  readonly search: Search;
  readonly threats: Threat[];
  latest: Controller;
  /** An average of its guesses, in which their noise and their circling cancel. */
  average: Controller;
}

/** About so many matches of a generation are shared evenly among the threats. */
const EVEN_MATCHES: number = 128;
/** In units. After a larger gain, a variable's steps would be too short for the rest of the run. */
const LARGEST_GAIN: number = 100;
/** Slopes against single threats are steep and cancel, so irrational strides meet each in its exact share. */
const STRIDE = { sweep: 0.618_033_988_7, variable: 0.754_877_666_2 } as const;

export function startAscent(settings: SearchSettings, from: Controller, threats: Threat[]): Ascent {
  const search = startSearch({ ...settings, optimizer: slopes(from) }, from, 0);
  return { search, threats, latest: from, average: from };
}

/** The threat in each match of the unmoved player: one for each probe, and then all alike. */
function threatsToMeet({ search, threats }: Ascent, variables: number): number[] {
  const each = 2 * Math.round(EVEN_MATCHES / threats.length / 2);
  const length = sweepLength(variables);
  const probed = Array.from({ length: PROBES }, (_, at) => {
    const probe = search.age * PROBES + at;
    const place = STRIDE.sweep * Math.floor(probe / length) + STRIDE.variable * (probe % length);
    return threatAt(threats, place % 1);
  });
  return [...probed, ...threats.flatMap((_, threat) => new Array<number>(each).fill(threat))];
}

/** Plays a generation, and returns the number of its matches. Results often differ by `unit`. */
export function* ascend(
  run: SearchSettings,
  ascent: Ascent,
  turn: Turn,
  unit: number,
): Work<number, never> {
  const { search, threats } = ascent;
  const { loop, generation, matchWith } = turn;
  // Thresholds need measured steps to settle. But measuring sharpens a network's random first weights.
  const ignoresRanges = search.shape.program !== undefined;
  const settings = { ...run, optimizer: slopes(search.shape), ignoresRanges };
  const candidates = yield* askSearch(settings, search, turn);
  const controller = centreOfSearch(settings, search) ?? search.shape;
  const met = threatsToMeet(ascent, candidates[0].length);
  const family = loop.seed("search", generation);
  const unmoved = met.map(
    (threat, at): EpisodeJob => ({
      controller,
      seed: deriveSeed(family, at),
      match: matchWith(threats[threat].controller, at),
    }),
  );
  const moved = candidates.map((freeWeights, at) => ({ ...unmoved[at >> 1], freeWeights }));
  const jobs = [...unmoved, ...moved];
  const scores = (yield { kind: "episodes", stage: 0, jobs }).fitness.map(
    (fitness) => boundedFitness(fitness) / unit,
  );

  const levels = threats.map((_, threat) => mean(scores.filter((_, at) => met[at] === threat)));
  weighThreats(threats, deviationsOf(levels), search.age);
  const gains = scores
    .slice(met.length)
    .map((score, at) => clamp(score - scores[at >> 1], -LARGEST_GAIN, LARGEST_GAIN));
  tellSearch(settings, search, gains, loop.random("tell", generation));
  ascent.latest = controller;
  ascent.average = extendAverage(ascent.average, controller, search.age);
  return jobs.length;
}
