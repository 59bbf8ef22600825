import { createPolicy, evaluate } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { rockPaperScissors, rockPaperScissorsRules } from "@hybrid/envs";
import { against, defineGame, selfPlay } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";
import { expect, test } from "vitest";
import { memoryCheckpoint } from "../../../packages/core/src/testing/checkpoint";
import { circle, play } from "./testing/games.mjs";

test("a game that circles ends near its centre, at the median of five seeds", async () => {
  const start = compileRules("u = 0.8.\nv = 0.5.", circle);
  const distances = [];
  for (let seed = 1; seed <= 5; seed++) {
    const { best } = await selfPlay({
      game: circle,
      start,
      optimizer: cmaEs(),
      seed,
      budget: { episodes: 150_000 },
    });
    const { u, v } = createPolicy(best)({});
    distances.push(Math.hypot(u - 0.2, v + 0.3));
  }
  expect(distances.sort((a, b) => a - b)[2]).toBeLessThan(0.15);
});

test("rock, paper, scissors ends with a mix that no hand beats by much", async () => {
  const game = rockPaperScissors();
  const start = compileRules(rockPaperScissorsRules, game);
  const worst = [];
  for (let seed = 101; seed <= 105; seed++) {
    const { best } = await selfPlay({
      game,
      start,
      optimizer: cmaEs(),
      seed,
      budget: { episodes: 300_000 },
    });
    const scores = [];
    for (const hand of ["rock", "paper", "scissors"]) {
      const task = against(game, ({ target }) => ({ hand, aim: target }));
      scores.push((await evaluate(best, { task, episodes: 1000, seed: 1 })).mean.fitness);
    }
    worst.push(Math.min(...scores));
  }
  expect(Math.min(...worst)).toBeGreaterThan(-0.05);
});

test.each([
  ["a large offset", (fitness) => fitness + 1e6],
  ["a rare loss of −Infinity", (fitness, seed) => (seed % 5000 === 0 ? -Infinity : fitness)],
])("%s in the fitness does not unsettle the mix", async (_, change) => {
  const plain = rockPaperScissors();
  const game = defineGame({
    ...plain,
    run: (players, context) =>
      plain.run(players, context).map((each) => change(each, context.seed)),
  });
  const start = compileRules(rockPaperScissorsRules, game);
  const budget = { episodes: 150_000 };
  const act = createPolicy(
    (await selfPlay({ game, start, optimizer: cmaEs(), seed: 201, budget })).best,
  );
  const hands = Array.from({ length: 100 }, (_, at) => act({ dice: at / 100, target: 0 }).hand);
  for (const hand of ["rock", "paper", "scissors"])
    expect(hands.filter((each) => each === hand).length).toBeGreaterThan(28);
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
