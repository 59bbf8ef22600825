import { evaluate } from "@hybrid/core";
import { against } from "@hybrid/league";
import { expect, test } from "vitest";
import { optimizers } from "../evolution/testing/optimizers";
import { darts, penalties, play, runs } from "./testing/games.mjs";

const meanOf = async (player, task) =>
  (await evaluate(player, { task, episodes: 200, seed: 1 })).mean;

test.each(optimizers)(
  "$name learns a game that is not zero-sum, favours a side and gives no range",
  async ({ create }) => {
    const { best, league } = await play("darts", {
      optimizer: create(),
      budget: { episodes: 12_000 },
    });
    const task = against(darts, league);
    expect((await meanOf(runs.darts.start, task)).miss).toBeGreaterThan(0.15);
    expect((await meanOf(best, task)).miss).toBeLessThan(0.1);
  },
);

test("the league runs from weak to strong, with the ratings that fresh matches give", async () => {
  const { best, league, ratings, history } = await play("darts", {
    leagueSize: 6,
    budget: { generations: 300 },
  });
  const task = against(darts, league, { side: 1 });
  const scores = await Promise.all(
    [runs.darts.start, ...league].map(async (each) => (await meanOf(each, task)).fitness),
  );
  expect(league).toHaveLength(6);
  expect(league).toContain(best);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  for (const [at, rating] of ratings.entries())
    expect(Math.abs(rating - scores[at + 1] + scores[0])).toBeLessThan(0.1);
  expect(history.at(-1).rating).toBeCloseTo(ratings[league.indexOf(best)], 1);
});

test("unlike sides both learn", async () => {
  const { best, league, history } = await play("penalties", { budget: { episodes: 10_000 } });
  for (const side of [0, 1]) {
    expect(
      (await meanOf(best[side], against(penalties, best[1 - side], { side }))).miss,
    ).toBeLessThan(0.1);
    expect(league[side]).toContain(best[side]);
    expect(history.at(-1).rating[side]).toBeGreaterThan(0);
  }
});
