import { createController, real, serialize } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { against, defineGame, selfPlay } from "@hybrid/league";

export const module = new URL(import.meta.url);

const aiming = { sensors: { target: real() }, actions: { aim: real(-1, 1) } };
const guessing = { sensors: { hint: real(-1, 1) }, actions: { guess: real(-1, 1) } };
export const network = (fields) => createController({ ...fields, hidden: [2], seed: 1 });

/** Each side's fitness is its own: minus its miss, and the first side gets 10 for nothing. */
export const darts = defineGame({
  ...aiming,
  run(players, { random }) {
    const target = 100 * random() - 50;
    const [a, b] = players.map((act) => Math.abs(act({ target }).aim - target / 100));
    return [
      { fitness: 10 - a + b / 2, miss: a },
      { fitness: a / 2 - b, miss: b },
    ];
  },
});

/** One side aims at a target, and the other guesses where. */
export const penalties = defineGame({
  sides: [aiming, guessing],
  run([kicker, keeper], { random }) {
    const target = random() - 0.5;
    const { aim } = kicker({ target });
    const [miss, gap] = [Math.abs(aim - target), Math.abs(keeper({ hint: -target }).guess - aim)];
    return [
      { fitness: gap / 4 - miss, miss },
      { fitness: -gap, miss: gap },
    ];
  },
});

/** Two numbers that beat each other in a circle round (0.2, −0.3), and a match that is won or lost. */
export const circle = defineGame({
  sensors: {},
  actions: { u: real(-1, 1), v: real(-1, 1) },
  run(players, { random }) {
    const [a, b] = players.map((act) => act({}));
    const lead = (a.u - 0.2) * (b.v + 0.3) - (a.v + 0.3) * (b.u - 0.2);
    return random() < 0.5 + lead / 4 ? [1, -1] : [-1, 1];
  },
});

/** The same with no luck, so that a league soon goes round it. */
export const spinner = defineGame({
  sensors: { wind: real() },
  actions: circle.actions,
  run(players, { random }) {
    const wind = random();
    const [a, b] = players.map((act) => act({ wind }));
    const lead = (a.u - 0.2) * (b.v + 0.3) - (a.v + 0.3) * (b.u - 0.2);
    return [lead, -lead];
  },
});

export const dartsTask = against(darts, network(aiming));

export const runs = {
  darts: { game: darts, start: network(aiming) },
  penalties: { game: penalties, start: [network(aiming), network(guessing)] },
  spinner: {
    game: spinner,
    start: network({ sensors: spinner.sensors, actions: spinner.actions }),
  },
};

export function play(name, options) {
  return selfPlay({
    ...runs[name],
    optimizer: cmaEs(),
    seed: 7,
    budget: { generations: 70 },
    episodesPerCandidate: 2,
    ...options,
  });
}

/** A whole result as text. */
export function textOf(result) {
  return JSON.stringify(result, (_, value) => (value?.layers ? serialize(value) : value));
}
