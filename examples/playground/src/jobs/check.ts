import { type Controller, evaluate, type Metrics } from "@hybrid/core";
import { checkRules, compileRules } from "@hybrid/rules";
import { type ScenarioName, scenarios } from "../scenarios";
import { type Problem, problemAt } from "./problem";

/** Some rules, and the task that they are for. */
export interface Script {
  scenario: ScenarioName;
  rules: string;
}

export interface Verdict {
  warnings: Problem[];
  /** The share of episodes that went well, once that is known. */
  success?: number;
}

const TEST_EPISODES: number = 500;

/** The rules as they stand, with no network around them. */
export function controllerOf({ scenario, rules }: Script): Controller {
  return compileRules(rules, scenarios[scenario].task, { learn: "thresholds" });
}

/** How often some rules succeed, always on the same episodes, none of which training meets. */
export async function successRate(script: Script): Promise<number> {
  const { task, success } = scenarios[script.scenario];
  const { mean } = await evaluate(controllerOf(script), { task, episodes: TEST_EPISODES, seed: 0 });
  return (mean as Metrics)[success];
}

/** Reports the warnings first, since playing takes longer. */
export async function check(script: Script, report: (early: Verdict) => void): Promise<Verdict> {
  const warnings = checkRules(script.rules, scenarios[script.scenario].task).map(problemAt);
  report({ warnings });
  return { warnings, success: await successRate(script) };
}
