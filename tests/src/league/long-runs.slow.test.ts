import { createPolicy, evaluate } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { rockPaperScissors, rockPaperScissorsRules } from "@hybrid/envs";
import { against, selfPlay } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";
import { expect, test } from "vitest";
import { circle, memoryCheckpoint, play } from "./testing/games.mjs";

test("a game that circles ends near its centre", async () => {
  const start = compileRules("u = 0.8.\nv = 0.5.", circle);
  const { best } = await selfPlay({
    game: circle,
    start,
    optimizer: cmaEs(),
    seed: 1,
    budget: { episodes: 60_000 },
  });
  const { u, v } = createPolicy(best)({});
  expect(Math.hypot(u - 0.2, v + 0.3)).toBeLessThan(0.15);
});

test("rock, paper, scissors ends with a mix that no hand beats by much", async () => {
  const game = rockPaperScissors();
  const start = compileRules(rockPaperScissorsRules, game);
  const { best } = await selfPlay({
    game,
    start,
    optimizer: cmaEs(),
    seed: 102,
    budget: { episodes: 80_000 },
  });
  for (const hand of ["rock", "paper", "scissors"]) {
    const task = against(game, ({ target }) => ({ hand, aim: target }));
    const { mean } = await evaluate(best, { task, episodes: 200, seed: 1 });
    expect(mean.fitness).toBeGreaterThan(-0.25);
  }
});

test("the checkpoint and a generation's matches do not grow", async () => {
  const checkpoint = memoryCheckpoint();
  const marks = [];
  for (const generations of [1500, 3000, 4500]) {
    const { episodes, league, history } = await play("darts", {
      checkpoint,
      budget: { generations },
      leagueSize: 4,
      episodesPerCandidate: 6,
    });
    marks.push({ episodes, size: checkpoint.text.length - JSON.stringify(history).length });
    expect(league).toHaveLength(4);
    expect(history.length).toBeLessThanOrEqual(200);
  }
  expect(marks[2].size).toBeLessThan(1.3 * marks[0].size);
  expect(marks[2].episodes - marks[1].episodes).toBeLessThan(1.05 * marks[0].episodes);
});
