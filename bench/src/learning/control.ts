import {
  type AnyTask,
  type Controller,
  createController,
  evaluate,
  evolve,
  type Metrics,
} from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { compileRules } from "@hybrid/rules";
import { type Challenge, GOOD_SCORE } from "../tasks/challenges";
import type { Attempt, Benchmark } from "./benchmark";
import { withRanges } from "./ranges";

interface Goal {
  task: AnyTask;
  success: string;
  good: number;
  /** A run that is not good after this many episodes is charged twice as many. */
  budget: number;
}

/** A controller is judged on more and more fresh episodes, while it is within the margin of good. */
const LOOKS = [
  { episodes: 40, margin: 0.2 },
  { episodes: 200, margin: 0.06 },
  { episodes: 1000, margin: 0 },
] as const;
/** Judging is costly, so it waits until the run has grown by this factor. */
const JUDGING_INTERVAL: number = 1.05;

export async function successRate(
  { task, success, good }: Goal,
  player: Controller,
): Promise<number> {
  let rate = 0;
  for (const { episodes, margin } of task.deterministic ? [{ episodes: 1, margin: 0 }] : LOOKS) {
    rate = ((await evaluate(player, { task, episodes, seed: 0 })).mean as Metrics)[success];
    if (rate < good - margin) break;
  }
  return rate;
}

/** Counts the episodes that a run has played when its `best` first has the good score. */
async function attempt(goal: Goal, start: Controller, seed: number): Promise<Attempt> {
  const { task, good, budget } = goal;
  const stop = new AbortController();
  let judged: { best?: Controller; episodes: number; score: number } = { episodes: 0, score: 0 };
  async function judge(best: Controller, episodes: number): Promise<void> {
    if (stop.signal.aborted || best === judged.best) return;
    judged = { best, episodes, score: await successRate(goal, best) };
    if (judged.score >= good) stop.abort();
  }
  const run = await evolve({
    task,
    start,
    optimizer: cmaEs(),
    seed,
    budget: { episodes: budget },
    signal: stop.signal,
    async onGeneration({ best, episodes }) {
      if (episodes >= JUDGING_INTERVAL * judged.episodes) await judge(best, episodes);
    },
  });
  await judge(run.best, run.episodes);
  const isGood = judged.score >= good;
  return { cost: isGood ? judged.episodes : 2 * budget, isGood, score: judged.score };
}

/** `evolve` from a task's rough rules. */
export function fromRules(challenge: Challenge, good: number = GOOD_SCORE): Benchmark {
  const { name, rules } = challenge;
  const goal = { ...challenge, good, budget: 15_000 };
  return {
    name,
    kind: "rules",
    good,
    attempt(seed, ranges) {
      const task = withRanges(goal.task, ranges);
      return attempt({ ...goal, task }, compileRules(rules, task), seed);
    },
  };
}

/** `evolve` from a random network with 8 hidden units. */
export function fromNothing(
  { name, task, success }: Omit<Challenge, "rules">,
  network: { recurrent?: boolean } = {},
): Benchmark {
  const goal = { task, success, good: GOOD_SCORE, budget: 20_000 };
  return {
    name: `${name}-network`,
    kind: "nothing",
    good: goal.good,
    attempt(seed, ranges) {
      const own = withRanges(task, ranges);
      const { sensors, actions } = own;
      const start = createController({ sensors, actions, hidden: [8], ...network, seed });
      return attempt({ ...goal, task: own }, start, seed);
    },
  };
}
