// One run on one environment, with the library's defaults, and what its result scores.
import { type AnyTask, type Controller, createController, evaluate, evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { compileRules, reviseRules } from "@hybrid/rules";
import { cpuSeconds } from "./cpu";
import { openRow, type Row } from "./rows";

export interface Run {
  readonly seed: number;
  readonly steps: number;
  readonly signal: AbortSignal;
  onProgress?(progress: { steps: number; best: Controller }): unknown;
}

interface Learned {
  readonly controller: Controller;
  readonly text?: string;
  readonly steps: number;
  readonly episodes: number;
}

export interface Trial extends Learned {
  readonly score: number;
  /** Node's and Python's, from the start of Python to its end. Scoring is not counted. */
  readonly cpuSeconds: number;
}

export interface Method {
  readonly name: string;
  learn(task: AnyTask, rules: string | undefined, run: Run): Promise<Learned>;
}

/** No run has this seed, so its episodes are fresh. */
export const SCORING_SEED: number = 1_000_003;

export const methods: readonly Method[] = [
  {
    name: "reviseRules",
    learn: (task, rules, { steps, ...run }) =>
      reviseRules(rules ?? "", { task, optimizer: cmaEs(), budget: { steps }, ...run }),
  },
  {
    name: "evolve",
    async learn(task, rules, { steps, ...run }) {
      const { sensors, actions } = task;
      const start = rules
        ? compileRules(rules, task)
        : createController({ sensors, actions, hidden: [], seed: run.seed });
      const result = await evolve({ task, start, optimizer: cmaEs(), budget: { steps }, ...run });
      return { controller: result.best, steps: result.steps, episodes: result.episodes };
    },
  },
];

export async function runTrial(row: Row, method: Method, run: Run): Promise<Trial> {
  const before = cpuSeconds();
  const task = await openRow(row);
  const learned = await method.learn(task, row.rules, run);
  await task.close();
  const spent = cpuSeconds() - before;
  const scoring = { task, episodes: row.episodes, seed: SCORING_SEED + run.seed };
  const { mean } = await evaluate(learned.controller, scoring);
  await task.close();
  return { ...learned, score: mean.fitness, cpuSeconds: spent };
}
