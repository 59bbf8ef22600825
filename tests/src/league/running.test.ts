import { readFileSync } from "node:fs";
import { runEpisode } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { against, defineGame } from "@hybrid/league";
import { expect, test } from "vitest";
import { memoryCheckpoint } from "../../../packages/core/src/testing/checkpoint";
import { darts, play, runs, textOf } from "./testing/games.mjs";

test.each(["darts", "penalties"])("%s: stops and resumes change nothing", async (name) => {
  const checkpoint = memoryCheckpoint();
  const whole = await play(name);
  // A budget of steps cuts batches part way.
  for (let steps = 0; steps < whole.steps; steps += 251) {
    const part = await play(name, { checkpoint, budget: { steps } });
    expect(part.steps).toBeLessThanOrEqual(steps);
    expect([part.ratings].flat(2).every(Number.isFinite)).toBe(true);
  }
  expect(textOf(await play(name, { checkpoint }))).toBe(textOf(whole));
  expect(textOf(await play(name, { seed: 8 }))).not.toBe(textOf(whole));
});

test("stops and resumes change nothing in a game that cycles", async () => {
  const checkpoint = memoryCheckpoint();
  const options = { episodesPerCandidate: 8, leagueSize: 6, budget: { generations: 130 } };
  const whole = await play("spinner", options);
  for (let steps = 0; steps < whole.steps; steps += 997)
    await play("spinner", { ...options, checkpoint, budget: { steps } });
  expect(textOf(await play("spinner", { ...options, checkpoint }))).toBe(textOf(whole));
  expect(checkpoint.text).toContain("threats");
});

test("an abort returns the best so far", async () => {
  const stop = new AbortController();
  let seen = {};
  const onProgress = (progress) => {
    seen = progress;
    if (progress.generation === 30) stop.abort();
  };
  const { best, stopReason } = await play("darts", { signal: stop.signal, onProgress });
  expect([stopReason, seen.generation, best]).toEqual(["aborted", 30, seen.best]);
});

test("a checkpoint refuses another run, and outlives its optimizer's state", async () => {
  const checkpoint = memoryCheckpoint();
  const saved = await play("darts", { checkpoint });
  const changed = defineGame({ ...darts, run: () => [1, 2] });
  await expect(play("darts", { checkpoint, leagueSize: 5 })).rejects.toThrow('"leagueSize" was 12');
  await expect(play("darts", { checkpoint, start: saved.best })).rejects.toThrow(
    '"start" is another controller',
  );
  await expect(play("darts", { checkpoint, game: changed })).rejects.toThrow(
    "its task has changed",
  );
  const optimizer = { ...cmaEs(), stateVersion: 99 };
  expect(textOf(await play("darts", { checkpoint, optimizer }))).toBe(textOf(saved));
  expect(
    (await play("darts", { checkpoint, optimizer, budget: { generations: 90 } })).episodes,
  ).toBeGreaterThan(saved.episodes);
});

test("a checkpoint of the first release opens whole, and goes on", async () => {
  const read = (name) =>
    readFileSync(new URL(`../../fixtures/v3/${name}`, import.meta.url), "utf8");
  const checkpoint = memoryCheckpoint(read("self-play.checkpoint"));
  const expected = JSON.parse(read("self-play.json"));
  const options = { checkpoint, leagueSize: 3 };
  const { ratings, history, episodes } = await play("penalties", {
    ...options,
    budget: { episodes: 0 },
  });
  expect({ ratings, history, episodes }).toEqual(expected);
  expect((await play("penalties", options)).episodes).toBeGreaterThan(episodes);
});

test("a match that fails can be played again", async () => {
  const game = defineGame({
    ...darts,
    run: (players, context) =>
      context.seed % 20 === 0 ? [Number.NaN, 0] : darts.run(players, context),
  });
  const error = await play("darts", { game }).catch((thrown) => thrown);
  expect(error.partial.league).toContain(error.best);
  const task = against(game, error.match.opponent, { side: error.match.side });
  await expect(runEpisode(error.controller, { task, seed: error.seed })).rejects.toThrow(
    error.message,
  );
});

test.each([
  ["penalties", { start: runs.darts.start }, '"start" must be a pair of controllers'],
  [
    "penalties",
    { start: runs.penalties.start.toReversed() },
    'selfPlay, side 0: the controller has the sensor "hint"',
  ],
  ["darts", { leagueSize: 2 }, "a whole number from 3 to 100"],
  ["darts", { game: against(darts, runs.darts.start) }, "expected a game"],
])("a slip is named: %#", async (name, options, message) => {
  await expect(play(name, options)).rejects.toThrow(message);
});
