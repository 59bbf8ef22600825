import { evaluate } from "@hybrid/core";
import { foxAndHare, foxAndHareRules, soccer, soccerRules } from "@hybrid/envs";
import { against } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";
import { expect, test } from "vitest";
import { footballers, foxes, hares } from "./scripts";

async function bounds(player, task) {
  const { mean, standardError } = await evaluate(player, { task, episodes: 100, seed: 1 });
  return [-2, 2].map((errors) => mean.fitness + errors * standardError.fitness);
}

test.each(Object.entries(footballers))("%s beats soccer's rough rules", async (_, script) => {
  const game = soccer();
  const [least] = await bounds(script, against(game, compileRules(soccerRules, game)));
  expect(least).toBeGreaterThan(0);
});

test.each([0, 1])("side %i's scripts do better than its rough rules", async (side) => {
  const game = foxAndHare();
  const starts = foxAndHareRules.map((rules, at) => compileRules(rules, game.sides[at]));
  const task = against(game, starts[1 - side], { side });
  const [, most] = await bounds(starts[side], task);
  for (const script of Object.values([hares, foxes][side])) {
    expect((await bounds(script, task))[0]).toBeGreaterThan(most);
  }
});
