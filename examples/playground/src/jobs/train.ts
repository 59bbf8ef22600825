// One training run: rules in, corrected rules out.
import { cmaEs } from "@hybrid/ec";
import { type Change, reviseRules } from "@hybrid/rules";
import { scenarios } from "../scenarios";
import { type Script, successRate } from "./check";

export interface Settings {
  episodes: number;
  seed: number;
}

export interface CurvePoint {
  episodes: number;
  success: number;
}

/** A training run as it stands. */
export interface Run {
  /** The rules that it started from. */
  from: string;
  /** The best rules that it has found. */
  text: string;
  changes: Change[];
  /** What it has spent. */
  episodes: number;
  /** A point for the start, and one for each new best. */
  curve: CurvePoint[];
  /** Only a run that reaches its end tidies its rules and measures the gains. */
  isFinished: boolean;
}

export async function train(
  { scenario, rules, episodes, seed }: Script & Settings,
  report: (run: Run) => void,
): Promise<Run> {
  const start = { episodes: 0, success: await successRate({ scenario, rules }) };
  let run: Run = {
    from: rules,
    text: rules,
    changes: [],
    episodes: 0,
    curve: [start],
    isFinished: false,
  };
  report(run);

  async function advance({
    text,
    changes,
    episodes,
  }: Pick<Run, "text" | "changes" | "episodes">): Promise<Run> {
    const points =
      text === run.text
        ? []
        : [{ episodes, success: await successRate({ scenario, rules: text }) }];
    run = { ...run, text, changes, episodes, curve: [...run.curve, ...points] };
    return run;
  }

  const revision = await reviseRules(rules, {
    task: scenarios[scenario].task,
    optimizer: cmaEs(),
    seed,
    budget: { episodes },
    onProgress: async (progress) => report(await advance(progress)),
  });
  return { ...(await advance(revision)), isFinished: true };
}
