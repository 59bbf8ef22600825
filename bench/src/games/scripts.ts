// Scripted players, which no search ever meets. They were fixed before any learning ran.
import type { PolicyFunction } from "@hybrid/core";
import type { FoxAndHare, SoccerActions, SoccerSensors } from "@hybrid/envs";

type Footballer = PolicyFunction<SoccerSensors, SoccerActions>;
type View = Parameters<Footballer>[0];
type Animal<Side extends 0 | 1> = PolicyFunction<
  FoxAndHare["sides"][Side]["sensors"],
  FoxAndHare["sides"][Side]["actions"]
>;

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(value, limit));
}

/** Full speed along (dx, dy), or slower within a metre. */
function towards(dx: number, dy: number): { runX: number; runY: number } {
  const length = Math.max(1, Math.hypot(dx, dy));
  return { runX: dx / length, runY: dy / length };
}

/** Runs to where the ball will be in a few steps. */
function intercept({ ballX, ballY, ballVx, ballVy }: View): { runX: number; runY: number } {
  const steps = Math.min(Math.hypot(ballX, ballY) / 2, 4);
  return towards(ballX + steps * ballVx, ballY + steps * ballVy);
}

/** Kicks at the point of the far goal line with this y. */
function shoot({ x, y, ballX, ballY }: View, goalY: number): { kick: boolean; aim: number } {
  return { kick: true, aim: Math.atan2(goalY - y - ballY, 20 - x - ballX) };
}

export const footballers: Record<string, Footballer> = {
  "Both chase": (view) => ({ ...intercept(view), ...shoot(view, 0) }),

  "Striker and goalkeeper": (view) => {
    const { x, y, ballY, keeperY, nearest } = view;
    const run = nearest ? intercept(view) : towards(-18 - x, clamp(0.5 * (y + ballY), 3.5) - y);
    return { ...run, ...shoot(view, y + keeperY > 0 ? -2.5 : 2.5) };
  },

  "Striker and support": (view) => {
    const { y, ballX, ballY, nearest } = view;
    const run = nearest ? intercept(view) : towards(ballX - 8, 0.6 * (y + ballY) - y);
    return { ...run, ...shoot(view, 0) };
  },
};

export const hares: Record<string, Animal<0>> = {
  /** Steps out of the path of a fox that is bearing down on it. */
  Dodger: ({ foodX, foodY, foxX, foxY, foxVx, foxVy }) => {
    const isComing = foxX * foxVx + foxY * foxVy < 0;
    if (!isComing || Math.hypot(foxX, foxY) > 5) return towards(foodX, foodY);
    const away = foxX * foxVy - foxY * foxVx > 0 ? 10 : -10;
    return towards(-away * foxVy, away * foxVx);
  },

  /** Is drawn to the food, and pushed from where the fox is about to be. */
  Skirter: ({ foodX, foodY, foxX, foxY, foxVx, foxVy }) => {
    const [dx, dy] = [foxX + 1.5 * foxVx, foxY + 1.5 * foxVy];
    const push = 12 / (Math.hypot(dx, dy) ** 3 + 0.01);
    const { runX, runY } = towards(foodX, foodY);
    return towards(10 * (runX - push * dx), 10 * (runY - push * dy));
  },
};

function steerTo(ahead: number, left: number): { turn: number; pace: number } {
  const angle = Math.atan2(left, ahead);
  return { turn: clamp(4 * angle, 1), pace: Math.abs(angle) < 1 ? 1 : 0.4 };
}

export const foxes: Record<string, Animal<1>> = {
  /** Heads for where the hare is going. */
  Interceptor: ({ hareAhead, hareLeft, driftAhead, driftLeft }) => {
    const steps = Math.min(Math.hypot(hareAhead, hareLeft) / 2, 5);
    return steerTo(hareAhead + steps * driftAhead, hareLeft + steps * driftLeft);
  },

  /** Gets between the hare and its food, and strikes from near. */
  Ambusher: ({ hareAhead, hareLeft, foodAhead, foodLeft }) =>
    Math.hypot(hareAhead, hareLeft) < 6
      ? steerTo(hareAhead, hareLeft)
      : steerTo((hareAhead + foodAhead) / 2, (hareLeft + foodLeft) / 2),
};
