// A generation of an optimizer: its candidates all meet the same opponents, sides and seeds.
import { deriveSeed } from "@hybrid/core";
import { askSearch, boundedFitness, type Work } from "@hybrid/core/kit";
import { clamp, mean } from "@hybrid/internal";
import type { Member } from "./league";
import { type Learner, tellLearner } from "./learner";
import type { Settings } from "./state";
import type { Turn } from "./turn";

/** `rows` has each candidate's fitness against each of `opponents`, and `fitness` its mean. */
export interface Comparison {
  readonly opponents: readonly Member[];
  readonly rows: readonly Float64Array[];
  readonly fitness: Float64Array;
}

/** A generation has about this many matches, within these limits for each candidate. */
const MATCHES = { generation: 256, fewest: 4, most: 32 } as const;

/** An even number, so that like sides get as many matches each. */
function matchesFor(candidates: number): number {
  const even = 2 * Math.round(MATCHES.generation / candidates / 2);
  return clamp(even, MATCHES.fewest, MATCHES.most);
}

/** Plays a learner's candidates, and tells it how they did. */
export function* compare(
  settings: Settings,
  learner: Learner,
  turn: Turn,
): Work<Comparison, never> {
  const { loop, generation } = turn;
  const candidates = yield* askSearch(settings, learner.search, turn);
  const controller = learner.search.shape;
  const count = settings.episodesPerCandidate ?? matchesFor(candidates.length);
  const opponents = turn.draw(count);
  const matches = opponents.map((opponent, at) => turn.matchWith(opponent.controller, at));
  const family = loop.seed("search", generation);
  const jobs = candidates.flatMap((freeWeights) =>
    matches.map((match, at) => ({ controller, freeWeights, seed: deriveSeed(family, at), match })),
  );
  const scores = (yield { kind: "episodes", stage: 0, jobs }).fitness.map(boundedFitness);

  const rows = candidates.map((_, at) => scores.subarray(at * count, (at + 1) * count));
  const fitness = Float64Array.from(rows, mean);
  tellLearner(settings, learner, { candidates, fitness }, loop.random("tell", generation));
  return { opponents, rows, fitness };
}
