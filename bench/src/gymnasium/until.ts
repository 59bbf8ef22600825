// The time to a score, by the method of ppo.py: the run's best is scored at intervals, outside its time.
import { type Controller, evaluate } from "@hybrid/core";
import { cpuSeconds } from "./cpu";
import { openRow, type Row } from "./rows";
import { type Method, type Run, SCORING_SEED, type Trial } from "./trial";

const STEPS_BETWEEN_LOOKS: number = 16_384;
/** A controller that is this far off on a few episodes is spared the rest. */
const GLANCE = { episodes: 10, margin: 50 } as const;

export async function runUntil(target: number, row: Row, method: Method, run: Run): Promise<Trial> {
  // Its Python ends after the clock is read, so only Node's part of the scoring needs taking off.
  const judge = await openRow(row);
  const reached = new AbortController();
  let [scoringSeconds, nextLook, score] = [0, STEPS_BETWEEN_LOOKS, -Infinity];
  let judged: Controller | undefined;

  async function look({ steps, best }: { steps: number; best: Controller }): Promise<void> {
    if (steps < nextLook || best === judged || reached.signal.aborted) return;
    [nextLook, judged] = [steps + STEPS_BETWEEN_LOOKS, best];
    const began = cpuSeconds();
    const scoreOn = async (episodes: number): Promise<number> => {
      const seed = SCORING_SEED * run.seed + steps + episodes;
      return (await evaluate(best, { task: judge, episodes, seed })).mean.fitness;
    };
    score = await scoreOn(GLANCE.episodes);
    if (score >= target - GLANCE.margin) score = await scoreOn(row.episodes);
    if (score >= target) reached.abort();
    scoringSeconds += cpuSeconds() - began;
  }

  const before = cpuSeconds();
  const task = await openRow(row);
  const signal = AbortSignal.any([run.signal, reached.signal]);
  const learned = await method.learn(task, row.rules, { ...run, signal, onProgress: look });
  await task.close();
  const spent = cpuSeconds() - before - scoringSeconds;
  await judge.close();
  return { ...learned, score, cpuSeconds: spent };
}
