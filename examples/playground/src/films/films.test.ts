import { createPolicy, runEpisode } from "@hybrid/core";
import { expect, test } from "vitest";
import { controllerOf } from "../jobs/check";
import { scenarios } from "../scenarios";

async function filmsOf(scenario, count, rules = scenarios[scenario].rules) {
  const { task, film } = scenarios[scenario];
  const controller = controllerOf({ scenario, rules });
  const films = [];
  for (let seed = 0; seed < count; seed++) {
    const recording = await film.record(createPolicy(controller), seed);
    films.push({ ...recording, ...(await runEpisode(controller, { task, seed })) });
  }
  return films;
}

test.each(Object.keys(scenarios))("a film of %s is the task's own episode", async (name) => {
  const films = await filmsOf(name, 10);
  for (const { frames, succeeded, steps, metrics } of films) {
    expect(frames).toHaveLength(steps.length + (name === "guard" ? 0 : 1));
    expect(Number(succeeded)).toBe(metrics[scenarios[name].success]);
  }
});

test("a flight's figures are those at touchdown: they read as safe only if it landed", async () => {
  const films = await filmsOf("lander", 200);
  for (const { outcome, metrics } of films) {
    const [down, sideways, offset] = outcome.match(/[\d.]+/g).map(Number);
    expect(down <= 2 && sideways <= 2 && offset <= 4, outcome).toBe(metrics.landed === 1);
    expect(outcome.startsWith("landed")).toBe(metrics.landed === 1);
  }
  expect(films.filter(({ succeeded }) => !succeeded).length).toBeGreaterThan(50);
});

test("a craft that leaves the sky has not crashed", async () => {
  const films = await filmsOf("lander", 3, "burn.");
  expect(films.map(({ outcome }) => outcome)).toEqual(Array(3).fill("flew away"));
});

test("a duel's last frame shows who fell", async () => {
  const rules = "mode = chase :- distance > 14.\nfire :- streak(sees) > 3, since(fire) > 6.";
  const films = await filmsOf("guard", 30, rules);
  for (const { frames, outcome, metrics } of films) {
    expect(outcome.startsWith("won")).toBe(metrics.won === 1);
    expect(outcome === "the guard fell").toBe(frames.at(-1).hp <= 0);
  }
  expect(new Set(films.map(({ succeeded }) => succeeded)).size).toBe(2);
});
