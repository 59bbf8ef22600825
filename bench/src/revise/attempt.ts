import { cmaEs } from "@hybrid/ec";
import { printChanges, reviseRules } from "@hybrid/rules";
import type { Attempt } from "../learning/benchmark";
import { successRate } from "../learning/control";
import type { Challenge } from "../tasks/challenges";
import { audit, type Findings } from "./audit";

export interface Settings {
  good: number;
  budget: number;
  memory: boolean;
  /** Runs to the end of the budget, prints the changes, and scores the text that comes back. */
  isWhole: boolean;
  isAudited: boolean;
}

/** Counts the episodes that a revision has played when its best rules first have the good score. */
export async function revising(
  challenge: Challenge,
  settings: Settings,
  seed: number,
): Promise<Attempt & { findings?: Findings }> {
  const { good, budget, memory, isWhole } = settings;
  const [goal, stop] = [{ ...challenge, good, budget }, new AbortController()];
  let judged: string | undefined;
  let cost: number | undefined;
  const { text, controller, changes, episodes } = await reviseRules(challenge.rules, {
    ...{ task: challenge.task, optimizer: cmaEs(), seed, memory, signal: stop.signal },
    budget: { episodes: budget },
    async onProgress(progress) {
      if (cost !== undefined || progress.text === judged) return;
      judged = progress.text;
      if ((await successRate(goal, progress.best)) >= good) cost = progress.episodes;
      if (cost !== undefined && !isWhole) stop.abort();
    },
  });
  if (isWhole) console.log(`${challenge.name}, seed ${seed}\n${printChanges(changes)}\n`);
  const score = await successRate({ ...goal, good: isWhole ? 0 : good }, controller);
  cost ??= score >= good ? episodes : undefined;
  const findings = settings.isAudited ? await audit(challenge, text) : undefined;
  return { cost: cost ?? 2 * budget, isGood: cost !== undefined, score, findings };
}
