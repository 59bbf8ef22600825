import { createController, defineProblem, evaluate, evolve, real } from "@hybrid/core";
import { expect, test } from "vitest";
import { randomSearch } from "./random-search";

test("plugs into evolve, and improves a controller", async () => {
  const fields = { sensors: { x: real(-1, 1) }, actions: { y: real(-1, 1) } };
  const task = defineProblem({ ...fields, fitness: ({ x }, { y }) => -Math.abs(y + x / 2) });
  const start = createController({ ...fields, hidden: [], spread: 0, step: 1, seed: 1 });
  const { best } = await evolve({
    task,
    start,
    optimizer: randomSearch(),
    seed: 1,
    budget: { episodes: 10_000 },
  });
  expect((await evaluate(best, { task, episodes: 500, seed: 2 })).mean.fitness).toBeGreaterThan(
    -0.05,
  );
});
