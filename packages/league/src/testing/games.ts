import { createController, real } from "@hybrid/core";
import { defineGame } from "../index";

export const fields = { sensors: { target: real(-1, 1) }, actions: { aim: real(-1, 1) } };

/** A controller whose aim is about `gain` times the target. */
export function aimer(gain) {
  const shape = createController({ ...fields, hidden: [], seed: 1 });
  return { ...shape, weights: [0, gain] };
}

/** The nearer aim wins by the difference, and the first side has a head start. */
export function darts(headStart = 0) {
  return defineGame({
    ...fields,
    run(players, { random }) {
      const target = 2 * random() - 1;
      const [a, b] = players.map((act) => Math.abs(act({ target }).aim - target));
      return [
        { fitness: headStart + b - a, first: true },
        { fitness: a - b - headStart, first: false },
      ];
    },
  });
}

/** A league whose member `i` has had the fitness `table[i][j]` against member `j`. */
export function leagueOf(table, { count = 100, variance = 1, best = 0 } = {}) {
  const members = table.map((row, generation) => ({
    generation,
    controller: aimer(generation),
    results: row.map((mean) => ({ count, mean, squares: variance * (count - 1) })),
  }));
  return { members, best };
}
