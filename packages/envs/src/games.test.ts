import { createRandom } from "@hybrid/core";
import { expect, test } from "vitest";
import { foxAndHare, rockPaperScissors, soccer } from "./index";

function play(game, players, seed = 1) {
  const stream = createRandom(seed);
  const policies = players.map((act) => Object.assign(act, { spawn: () => act }));
  return game.run(policies, { random: () => stream.uniform(), seed });
}

const clamp = (value) => Math.max(-1, Math.min(value, 1));
const idle = () => ({ runX: 0, runY: 0, kick: false, aim: 0 });
const striker = ({ x, y, ballX, ballY }) => ({
  runX: clamp(ballX),
  runY: clamp(ballY),
  kick: true,
  aim: Math.atan2(-y - ballY, 20 - x - ballX),
});

test("soccer: either side scores in the far goal, and fitness adds up to zero", () => {
  for (const side of [0, 1]) {
    const outcomes = play(soccer(), side === 0 ? [striker, idle] : [idle, striker]);
    expect(outcomes[side].goals).toBeGreaterThan(2);
    expect(outcomes[side]).toMatchObject({ conceded: 0, won: true, lost: false });
    expect(outcomes[0].fitness + outcomes[1].fitness).toBe(0);
  }
});

test("soccer: all four players see one state, within the ranges, and the ball rolls as specified", () => {
  const game = soccer();
  const views = [];
  const watching = (view) => {
    views.push(view);
    return striker(view);
  };
  play(game, [watching, watching]);
  expect(views).toHaveLength(600);
  const isWithin = (view) =>
    Object.entries(game.sensors).every(([name, { max = 1 }]) => Math.abs(view[name]) <= max + 1e-9);
  expect(views.every(isWithin)).toBe(true);
  let rolls = 0;
  for (let at = 4; at < views.length; at += 4) {
    const [a, b, c, d] = views.slice(at, at + 4);
    expect(a.x + a.ballX).toBeCloseTo(-c.x - c.ballX, 9);
    expect(a.y + a.mateY).toBeCloseTo(b.y, 9);
    expect(a.x + a.rivalX).toBeCloseTo(-(c.nearest ? c : d).x, 9);
    expect(a.nearest).toBe(!b.nearest);
    const speed = ({ ballVx, ballVy }) => Math.hypot(ballVx, ballVy);
    if (speed(a) > 0 && Math.abs(speed(a) - 0.92 * speed(views[at - 4])) < 1e-9) rolls++;
  }
  expect(rolls).toBeGreaterThan(50);
});

test("foxAndHare: a hare eats beside a fox that stands still, and is caught if it stands still itself", () => {
  const grazer = ({ foodX, foodY }) => ({ runX: clamp(foodX), runY: clamp(foodY) });
  const hunter = ({ hareAhead, hareLeft }) => ({
    turn: clamp(4 * Math.atan2(hareLeft, hareAhead)),
    pace: 0.5,
  });
  const [hare, fox] = play(foxAndHare(), [grazer, () => ({ turn: 0, pace: 0 })]);
  expect(hare.eaten).toBeGreaterThan(5);
  expect([hare.fitness, fox.fitness]).toEqual([hare.eaten, -hare.eaten]);
  expect(play(foxAndHare(), [idle, hunter])[1]).toMatchObject({ caught: true, eaten: 0 });
});

test("rockPaperScissors: the hands beat each other in a circle, and a miss costs a quarter of itself", () => {
  const showing =
    (hand, miss = 0) =>
    ({ target }) => ({ hand, aim: target + miss });
  for (const [winner, loser] of [
    ["paper", "rock"],
    ["scissors", "paper"],
    ["rock", "scissors"],
  ]) {
    expect(play(rockPaperScissors(), [showing(winner), showing(loser)])).toEqual([1, -1]);
    expect(play(rockPaperScissors(), [showing(loser), showing(winner)])).toEqual([-1, 1]);
  }
  expect(play(rockPaperScissors(), [showing("rock", 0.4), showing("rock")])[0]).toBeCloseTo(
    -0.1,
    9,
  );
});
