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

test("a search hears of each round, and otherwise goes on", async () => {
  const optimizer = probe();
  const { history } = await run(optimizer, 20);
  expect([optimizer.searches, optimizer.forgotten]).toEqual([1, history.length]);
});

test("a search begins again when it stops, or when its steps have run away", async () => {
  const [stopping, widening] = [
    probe({ request: { kind: "stop" } }),
    probe({ widthAt: (age) => 0.01 * 2 ** age }),
  ];
  expect((await run(stopping, 12)).stopReason).toBe("budget");
  await run(widening, 12);
  expect([stopping.searches, widening.searches]).toEqual([13, 5]);
});

test("a search that brings no new best begins again, and ties leave the start as best", async () => {
  const optimizer = probe();
  const game = defineGame({ ...fields, run: () => [0, 0] });
  const { best, history } = await run(optimizer, 24, {
    game,
    leagueSize: 3,
    episodesPerCandidate: 500,
  });
  expect(optimizer.searches).toBe(1 + Math.floor(history.length / 8));
  expect(history.length).toBeGreaterThan(8);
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
