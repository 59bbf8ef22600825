import { cluster, startLocalRedis, startWorker } from "@hybrid/cluster";
import { evaluate, evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { against } from "@hybrid/league";
import { reviseRules } from "@hybrid/rules";
import { threads } from "@hybrid/workers";
import { expect, onTestFinished, test } from "vitest";
import { describeWithRedis } from "../../../packages/cluster/src/testing/redis-suite.mjs";
import { darts, dartsTask, module, play, runs, textOf } from "./testing/games.mjs";

function closing(service) {
  onTestFinished(() => service.close());
  return service;
}

/** Self-play, and then other calls against a league that no worker's module has. */
async function everything(name, options) {
  const run = await play(name, options);
  const [side, league, best] =
    name === "darts" ? [undefined, run.league, run.best] : [0, run.league[1], run.best[0]];
  const task = against(runs[name].game, league, { side });
  const levels = league.slice(0, 2).map((opponent) => against(runs[name].game, opponent, { side }));
  const search = { optimizer: cmaEs(), seed: 1, budget: { episodes: 300 }, ...options };
  return textOf([
    run,
    await evaluate(best, { task, episodes: 50, seed: 1, ...options }),
    await evolve({ task: levels, advanceAt: -100, start: best, ...search }),
    await reviseRules("aim = 0.001 * target.", { task, ...search }),
  ]);
}

test.each(["darts", "penalties"])("%s gives the same bytes on threads", async (name) => {
  const evaluator = closing(threads({ module, export: name, count: 2 }));
  expect(await everything(name, { evaluator })).toBe(await everything(name, {}));
});

test("a game that cycles gives the same bytes on threads", async () => {
  const evaluator = closing(threads({ module, export: "spinner", count: 2 }));
  const options = { episodesPerCandidate: 8, leagueSize: 6, budget: { generations: 130 } };
  expect(textOf(await play("spinner", { ...options, evaluator }))).toBe(
    textOf(await play("spinner", options)),
  );
});

test("workers may export a task of the game, and a task's own run is never skipped", async () => {
  const { start } = runs.darts;
  const evaluator = closing(threads({ module, export: "dartsTask", count: 1 }));
  const options = { task: dartsTask, episodes: 20, seed: 1 };
  expect(await evaluate(start, { ...options, evaluator })).toEqual(await evaluate(start, options));
  for (const task of [against(darts, () => ({ aim: 0 })), { ...dartsTask, run: () => 1 }]) {
    await expect(evaluate(start, { ...options, task, evaluator })).rejects.toThrow(
      "it is a game, but the run has a task",
    );
  }
});

describeWithRedis("the cluster", () => {
  test("gives the same bytes", async () => {
    const redis = closing(await startLocalRedis());
    const place = { redis: redis.url, queue: "penalties" };
    closing(await startWorker({ ...place, module, export: "penalties", count: 1 }));
    const evaluator = closing(cluster(place));
    expect(await everything("penalties", { evaluator })).toBe(await everything("penalties", {}));
  });
});
