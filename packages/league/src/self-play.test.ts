import { inProcess } from "@hybrid/core";
import { expect, test } from "vitest";
import { defineGame, selfPlay } from "./index";
import { aimer, darts, fields } from "./testing/games";

/** An optimizer with no centre, which notes where its searches begin. `widthAt` spreads its candidates. */
function probe({ widthAt = () => 0.01, request } = {}) {
  const optimizer = {
    name: "probe",
    searches: 0,
    forgotten: 0,
    init({ start }) {
      optimizer.searches++;
      return { centre: start, age: 0 };
    },
    ask: ({ centre, age }) =>
      [1, -1].map((sign) => centre.map((value) => value + sign * widthAt(age))),
    tell(state) {
      state.age++;
      return request;
    },
    forgetFitness() {
      optimizer.forgotten++;
    },
  };
  return optimizer;
}

const run = (optimizer, generations, options) =>
  selfPlay({
    game: darts(),
    start: aimer(0.2),
    optimizer,
    seed: 1,
    budget: { generations },
    ...options,
  });

/** The higher gain wins, with no luck, so the main search runs free. */
const race = defineGame({
  ...fields,
  run(players, { random }) {
    const target = 0.5 + random() / 2;
    const [a, b] = players.map((act) => act({ target }).aim - act({ target: -target }).aim);
    return [a - b, b - a];
  },
});

test("a search hears of each round, and otherwise goes on", async () => {
  const optimizer = probe();
  const { history } = await run(optimizer, 20, { game: race });
  expect([optimizer.searches, optimizer.forgotten]).toEqual([1, history.length]);
});

test("a search begins again when it stops, or when its steps have run away", async () => {
  const [stopping, widening] = [
    probe({ request: { kind: "stop" } }),
    probe({ widthAt: (age) => 0.01 * 2 ** age }),
  ];
  expect((await run(stopping, 12, { game: race })).stopReason).toBe("budget");
  await run(widening, 12, { game: race });
  expect([stopping.searches, widening.searches]).toEqual([13, 5]);
});

test("a search that brings no new best begins again, and ties leave the start as best", async () => {
  const optimizer = probe();
  const game = defineGame({ ...fields, run: () => [0, 0] });
  const { best, history } = await run(optimizer, 32, {
    game,
    leagueSize: 3,
    episodesPerCandidate: 500,
  });
  // One more is the exploiter.
  expect(optimizer.searches).toBe(2 + Math.floor(history.length / 30));
  expect(history.length).toBeGreaterThan(30);
  expect(best).toEqual(aimer(0.2));
});

test("a fitness of −Infinity loses, and spoils no rating", async () => {
  const game = defineGame({
    ...fields,
    run: (players) =>
      players.map((act) => (act({ target: 1 }).aim > 0.3 ? -Infinity : act({ target: 1 }).aim)),
  });
  const { best, ratings } = await run(probe({ widthAt: () => 0.2 }), 40, { game });
  expect(best.weights[0] + best.weights[1]).toBeLessThan(0.31);
  expect(ratings.every(Number.isFinite)).toBe(true);
});

test("the main search goes on from an exploiter that stays best", async () => {
  const beginnings = [];
  const optimizer = {
    ...probe(),
    init({ start }) {
      beginnings.push(start[1]);
      // Only the first exploiter, whose search is the second, finds the highest gain.
      return { centre: beginnings.length === 2 ? Float64Array.of(0, 1) : start, age: 0 };
    },
  };
  await run(optimizer, 70, { game: race, leagueSize: 3, episodesPerCandidate: 100 });
  expect(beginnings.at(-1)).toBeGreaterThan(0.9);
});

test("exploiters take turns to meet the league, and its best alone", async () => {
  const opponents = [];
  const evaluator = {
    run(batch, context) {
      if (batch.jobs[0].freeWeights && !batch.sample)
        opponents.push(new Set(batch.jobs.map(({ match }) => match.opponent)).size);
      return inProcess().run(batch, context);
    },
  };
  const game = defineGame({ ...fields, run: () => [0, 0] });
  await run(probe(), 180, { game, evaluator, leagueSize: 3, episodesPerCandidate: 8 });
  const exploiters = opponents.filter((_, generation) => generation >= 24 && generation % 4 === 0);
  expect([exploiters[0], exploiters.at(-1), opponents.at(-1)]).toEqual([3, 1, 3]);
});

test("the first exploiter begins from the start, and the next from best", async () => {
  const beginnings = [];
  const optimizer = {
    ...probe(),
    init({ start }) {
      beginnings.push(start[1]);
      return { centre: beginnings.length === 1 ? Float64Array.of(0, 0.9) : start, age: 0 };
    },
    centre: ({ centre }) => centre,
  };
  await run(optimizer, 140, { game: race, leagueSize: 3, episodesPerCandidate: 40 });
  expect(beginnings.slice(0, 3).map((gain) => gain > 0.8)).toEqual([false, false, true]);
});
