import { boolean, evaluate, evolve, real, runEpisode } from "@hybrid/core";
import { expect, test } from "vitest";
import { against, defineGame } from "./index";
import { aimer, darts, fields } from "./testing/games";

const meanOf = async (player, task) =>
  (await evaluate(player, { task, episodes: 2000, seed: 1 })).mean;
const perfect = ({ target }) => ({ aim: target });

test("opponents and sides are drawn evenly, and the metrics are the player's", async () => {
  const mean = await meanOf(perfect, against(darts(5), [perfect, () => ({ aim: 0 })]));
  expect(mean.first).toBeCloseTo(0.5, 1);
  // Half the opponents miss by 0.5 on average.
  expect(mean.fitness - 5 * (2 * mean.first - 1)).toBeCloseTo(0.25, 1);
  expect(mean.opponentFitness).toBeCloseTo(-mean.fitness, 10);
  expect(await meanOf(perfect, against(darts(5), perfect, { side: 0 }))).toMatchObject({
    fitness: 5,
    first: 1,
  });
  expect(await meanOf(perfect, against(darts(5), perfect, { side: 1 }))).toMatchObject({
    fitness: -5,
    first: 0,
  });
});

test("only the player's decisions are recorded, and each match finds its opponent's memory clear", async () => {
  let calls = 0;
  const counter = Object.assign(() => ({ aim: calls++ }), {
    reset: () => {
      calls = 0;
    },
  });
  const task = against(darts(), counter);
  const first = await runEpisode(aimer(1), { task, seed: 3 });
  expect(first.steps).toHaveLength(1);
  expect(await runEpisode(aimer(1), { task, seed: 3 })).toEqual(first);
});

test("a match may be async", async () => {
  const game = defineGame({ ...fields, run: async () => [2, 3] });
  expect(await meanOf(perfect, against(game, perfect, { side: 1 }))).toEqual({
    fitness: 3,
    opponentFitness: 2,
  });
});

const guard = { sensors: { noise: real(0, 1) }, actions: { alarm: boolean() } };
const unlike = defineGame({ sides: [fields, guard], run: () => [0, 0] });
const returning = (outcomes) => () =>
  meanOf(perfect, against(defineGame({ ...fields, run: () => outcomes }), perfect, { side: 0 }));

test.each([
  [() => against(unlike, aimer(1)), 'the option "side" is missing; expected 0 or 1'],
  [
    () => against(unlike, aimer(1), { side: 0 }),
    'against, opponent 0: the controller has the sensor "target"',
  ],
  [() => against(darts(), []), "the list of opponents is empty"],
  [() => against(fields, perfect), "expected a game, as defineGame makes"],
  [() => defineGame({ ...fields, sides: [fields, guard], run() {} }), "but not both"],
  [() => defineGame({ sides: [fields], run() {} }), "expected a pair of { sensors, actions }"],
  [
    () => defineGame({ sides: [fields, { sensors: {} }], run() {} }),
    'defineGame, side 1: "actions"',
  ],
  [() => evolve({ task: darts(), start: aimer(1) }), "expected a task"],
  [returning(1), "It returned 1; expected a list of two outcomes"],
  [returning([1, Number.NaN]), "It returned NaN"],
])("a slip is named: %#", async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});
