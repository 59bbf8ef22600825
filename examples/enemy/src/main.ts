// An enemy with modes and a cool-down, all in its rules. Learning corrects their numbers.
import { type Controller, evaluate, evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { compileRules, extractRules } from "@hybrid/rules";
import { duel as task } from "./duel";
import { guardRules as rules } from "./guard-rules";

const start = compileRules(rules, task, { learn: "thresholds" });
const { best } = await evolve({
  task,
  start,
  optimizer: cmaEs(),
  seed: 1,
  budget: { episodes: 20_000 },
});
const { text } = await extractRules(best, { task, seed: 2 });

console.log(`As written, the guard wins ${await wins(start)} of duels:\n\n${rules}`);
console.log(`As learned, it wins ${await wins(compileRules(text, task))}:\n\n${text}`);

async function wins(guard: Controller): Promise<string> {
  const { mean } = await evaluate(guard, { task, episodes: 2000, seed: 3 });
  return `${(100 * mean.won).toFixed(1)}%`;
}
