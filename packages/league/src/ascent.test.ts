import { createController, createRandom } from "@hybrid/core";
import { expect, test } from "vitest";
import { followRound } from "./newcomers";
import { slopes } from "./slopes";
import { aimer, fields, leagueOf } from "./testing/games";
import { addThreat, threatAt, threatsOf, weighThreats } from "./threats";

/** Where the slopes of `score` lead a controller's weights, and every candidate on the way. */
function climb(shape, score, { generations = 60, ...bounds } = {}) {
  const optimizer = slopes(shape);
  const state = optimizer.init({ start: shape.weights, steps: shape.steps, ...bounds });
  const random = createRandom(1);
  const asked = [];
  for (let generation = 0; generation < generations; generation++) {
    const level = score(optimizer.centre(state));
    const candidates = optimizer.ask(state, random);
    asked.push(...candidates);
    optimizer.tell(
      state,
      Float64Array.from(candidates, (each) => score(each) - level),
    );
  }
  return { end: Array.from(optimizer.centre(state)), asked };
}

test("slopes lead to the top of a hill, within bounds", () => {
  const hill = ([x, y]) => -Math.abs(x - 2) - 0.3 * Math.abs(y + 1);
  const { end } = climb(aimer(0), hill);
  expect(Math.hypot(end[0] - 2, end[1] + 1)).toBeLessThan(0.15);
  const { asked } = climb(aimer(0), hill, { upper: [1, 1] });
  expect(Math.max(...asked.map(([x]) => x))).toBe(1);
});

test("every weight of a large network is probed in a few generations", () => {
  const shape = createController({ ...fields, hidden: [200], seed: 1 });
  const { asked } = climb(shape, () => 0, { generations: 6 });
  const isProbed = (_, at) =>
    asked.some((each, index) => index % 2 && each[at] !== asked[index - 1][at]);
  expect(shape.weights.every(isProbed)).toBe(true);
});

test("weights that do nothing fade if they were drawn at random, and stay if they were trained", () => {
  const drawn = createController({ ...fields, hidden: [], seed: 1 });
  expect(Math.abs(climb(drawn, () => 0).end[1])).toBeLessThan(0.1 * Math.abs(drawn.weights[1]));
  expect(climb(aimer(0.5), () => 0).end).toEqual([0, 0.5]);
});

test("probes narrow where a weight has a large effect, and widen where it has none", () => {
  const last = climb(aimer(0), ([x]) => -10 * Math.abs(x)).asked.slice(-44);
  const reach = (at) => Math.max(...last.map((each) => Math.abs(each[at])));
  expect(reach(1) / reach(0)).toBeGreaterThan(8);
});

test("a player that follows the threats' shares settles at the equilibrium, and does not circle it", () => {
  // Against the first threat a player at x scores 2x − 1, and against the second 1 − 4x.
  const threats = threatsOf([aimer(0), aimer(1)]);
  let x = 0.9;
  for (let generation = 0; generation < 150; generation++) {
    weighThreats(threats, [2 * x - 1, 1 - 4 * x], generation);
    x += 0.01 * (2 * threats[0].share - 4 * threats[1].share);
  }
  expect(x).toBeCloseTo(1 / 3, 3);
  expect([0.66, 0.67].map((place) => threatAt(threats, place))).toEqual([0, 1]);
});

test("threats have a limit, and the one that wins is kept", () => {
  const winner = aimer(1);
  const threats = threatsOf([winner]);
  for (let generation = 0; generation < 300; generation++) {
    if (generation % 3 === 0) addThreat(threats, aimer(0));
    weighThreats(
      threats,
      threats.map(({ controller }) => (controller === winner ? -1 : 1)),
      generation,
    );
  }
  expect([threats.length, threats[0].controller]).toEqual([32, winner]);
});

test("a league stops cycling if a far stronger member stays best, and not if a like one does", () => {
  const roundsUntilLadder = (skills) => {
    const table = skills.map((own) => skills.map((other) => own - other));
    const league = { ...leagueOf(table, { best: 1 }), cycles: true };
    league.members[2].kind = "average";
    const state = { leagues: [league], learners: [{ idle: 0, ascent: {} }], generation: 0 };
    for (state.round = 1; state.round <= 100; state.round++) {
      followRound({ optimizer: { init: () => 0 }, seed: 1 }, state, 0);
      if (!league.cycles && !state.learners[0].ascent) return state.round;
    }
  };
  expect(
    [
      [0, 2, 1],
      [0, 1.05, 1],
    ].map(roundsUntilLadder),
  ).toEqual([30, undefined]);
});
