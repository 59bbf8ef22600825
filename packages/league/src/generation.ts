// The searches' part of self-play: candidates meet the league, and the optimizer is told how they did.
import { deriveSeed, type Match, type Side } from "@hybrid/core";
import { askSearch, boundedFitness, type Loop, type SearchTurn, type Work } from "@hybrid/core/kit";
import { mean } from "@hybrid/internal";
import { isBeaten } from "./cycles";
import type { Member } from "./league";
import { type Learner, startLearner, tellLearner } from "./learner";
import { concede, drawOpponents } from "./opponents";
import { rivalsOf, type Settings, type State } from "./state";
import { styleShare } from "./style-share";

/** A generation has about this many matches, within these limits for each candidate. */
const MATCHES = { generation: 256, fewest: 4, most: 32 } as const;
/** Once the main search has had a lead of some generations, an exploiter has one in every so many. */
const EXPLOITER = { after: 24, every: 3, everyInCycles: 2 } as const;
/** The most that a candidate's worst result counts. The rest is its mean, which is less noisy. */
const MOST_CAUTION: number = 0.8;

/** An even number, so that like sides get as many matches each. */
function matchesFor(candidates: number): number {
  const even = 2 * Math.round(MATCHES.generation / candidates / 2);
  return Math.max(MATCHES.fewest, Math.min(even, MATCHES.most));
}

/** The mean score against each opponent. `scores` has one for each of them, in one row or several. */
function byOpponent(scores: Float64Array, opponents: readonly Member[]): Map<Member, number> {
  const lists = new Map(opponents.map((opponent): [Member, number[]] => [opponent, []]));
  for (let at = 0; at < scores.length; at++)
    lists.get(opponents[at % opponents.length])?.push(scores[at]);
  return new Map(Array.from(lists, ([opponent, list]) => [opponent, mean(list)]));
}

function learnerDue(
  settings: Settings,
  { generation, learners }: State,
  own: number,
  cycles: boolean,
): Learner {
  const turn = Math.floor(generation / learners.length);
  const every = cycles ? EXPLOITER.everyInCycles : EXPLOITER.every;
  if (turn < EXPLOITER.after || turn % every > 0) return learners[own].main;
  learners[own].exploiter ??= startLearner(settings, settings.starts[own], generation);
  return learners[own].exploiter;
}

/** Plays a generation of one search. Its candidates all meet the same opponents, sides and seeds. */
export function* playGeneration(settings: Settings, state: State, loop: Loop): Work<void, never> {
  const { generation, learners, leagues } = state;
  const own = generation % leagues.length;
  const cycles = isBeaten(leagues[own]);
  const learner = learnerDue(settings, state, own, cycles);
  const isMain = learner === learners[own].main;
  const rivals = rivalsOf(state, own);
  // An exploiter looks for a way to beat the best rival. While its own best is beaten, it answers all.
  const draw = (count: number): Member[] =>
    isMain || cycles
      ? drawOpponents(rivals, count, cycles, loop.random("opponents", generation))
      : new Array(count).fill(rivals.members[rivals.best]);
  const matchWith = ({ controller }: Member, at: number): Match => ({
    opponent: controller,
    side: (leagues.length > 1 ? own : (generation + at) % 2) as Side,
  });
  const plan: SearchTurn["plan"] = (jobs) => {
    const matches = draw(jobs.length).map(matchWith);
    return { stage: 0, jobs: jobs.map((job, at) => ({ ...job, match: matches[at] })) };
  };

  const candidates = yield* askSearch(settings, learner.search, { loop, generation, plan });
  const controller = learner.search.shape;
  const count = settings.episodesPerCandidate ?? matchesFor(candidates.length);
  const opponents = draw(count);
  const matches = opponents.map(matchWith);
  const family = loop.seed("search", generation);
  const jobs = candidates.flatMap((freeWeights) =>
    matches.map((match, at) => ({ controller, freeWeights, seed: deriveSeed(family, at), match })),
  );
  const scores = (yield { kind: "episodes", stage: 0, jobs }).fitness.map(boundedFitness);

  // The best mean against any mixture is an extreme style, which another beats. Only the worst result
  // favours a player that no one beats, so it counts as far as it is not luck.
  const caution = cycles ? Math.min(styleShare(leagues[own]), MOST_CAUTION) : 0;
  const fitness = Float64Array.from(candidates, (_, at) => {
    const row = scores.subarray(at * count, (at + 1) * count);
    const worst = caution && Math.min(...byOpponent(row, opponents).values());
    return (1 - caution) * mean(row) + caution * worst;
  });
  if (isMain)
    for (const [opponent, score] of byOpponent(scores, opponents)) concede(opponent, score);
  tellLearner(settings, learner, { candidates, fitness }, loop.random("tell", generation));
  state.generation++;
  state.credit -= jobs.length;
}
