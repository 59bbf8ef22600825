// The physics of soccer. `soccer`'s doc comment specifies them.
import type { Policy } from "@hybrid/core";
import { cos, sin } from "@hybrid/internal";
import type { SoccerActions, SoccerOutcome, SoccerSensors } from "./soccer";

/** The pitch of {@link soccer}, in metres from its centre. */
export const PITCH = { halfLength: 20, halfWidth: 12, halfGoal: 4 } as const;

const { halfLength: HALF_LENGTH, halfWidth: HALF_WIDTH, halfGoal: HALF_GOAL } = PITCH;
const STEPS: number = 150;
/** The share of the gap to its wanted velocity that a player closes in a step. */
const AGILITY: number = 0.4;
/** Metres. */
const REACH: number = 1.2;
/** Metres a step. */
export const KICK_SPEED: number = 2.2;
/** Radians, either way. */
const KICK_ERROR: number = 0.1;
/** Steps. */
const RECOVERY: number = 4;
/** The share of its velocity that the ball keeps in a step. */
const ROLL: number = 0.92;
const TERRITORY_WEIGHT: number = 0.5;

type Team = Policy<SoccerSensors, SoccerActions>;

class Body {
  x: number = 0.5;
  y: number = 0.5;
  vx: number = 0.5;
  vy: number = 0.5;

  place(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.vx = this.vy = 0;
  }

  squareDistanceTo({ x, y }: Body): number {
    return (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y);
  }
}

class Player extends Body {
  /** The first step at which it may kick. */
  readyAt: number = 0;

  /** `facing` is 1 for a player who attacks towards +x, and −1 for one who sees the pitch turned round. */
  constructor(
    readonly act: Team,
    readonly facing: number,
  ) {
    super();
  }
}

function kickOff(players: readonly Player[], ball: Body, random: () => number): void {
  ball.place(0, 12 * random() - 6);
  for (const player of players)
    player.place(-player.facing * (4 + 12 * random()), 20 * random() - 10);
}

function decide(players: readonly Player[], index: number, ball: Body): ReturnType<Team> {
  const player = players[index];
  const { x, y, facing } = player;
  const mate = players[index ^ 1];
  const first = index < 2 ? 2 : 0;
  const isFirstNearer =
    players[first].squareDistanceTo(ball) <= players[first + 1].squareDistanceTo(ball);
  const rival = players[isFirstNearer ? first : first + 1];
  const keeper = players[isFirstNearer ? first + 1 : first];
  const lead = mate.squareDistanceTo(ball) - player.squareDistanceTo(ball);
  return player.act({
    x: facing * x,
    y: facing * y,
    ballX: facing * (ball.x - x),
    ballY: facing * (ball.y - y),
    ballVx: facing * ball.vx,
    ballVy: facing * ball.vy,
    mateX: facing * (mate.x - x),
    mateY: facing * (mate.y - y),
    rivalX: facing * (rival.x - x),
    rivalY: facing * (rival.y - y),
    keeperX: facing * (keeper.x - x),
    keeperY: facing * (keeper.y - y),
    nearest: lead > 0 || (lead === 0 && index % 2 === 0),
  });
}

function run(player: Player, runX: number, runY: number): void {
  const scale = player.facing / Math.max(1, Math.sqrt(runX * runX + runY * runY));
  player.vx += AGILITY * (scale * runX - player.vx);
  player.vy += AGILITY * (scale * runY - player.vy);
}

function move(player: Player): void {
  player.x = Math.max(-HALF_LENGTH, Math.min(player.x + player.vx, HALF_LENGTH));
  player.y = Math.max(-HALF_WIDTH, Math.min(player.y + player.vy, HALF_WIDTH));
}

/** Moves the ball, and returns whether it has gone into a goal. */
function roll(ball: Body): boolean {
  ball.x += ball.vx;
  ball.y += ball.vy;
  ball.vx *= ROLL;
  ball.vy *= ROLL;
  if (Math.abs(ball.y) > HALF_WIDTH) {
    ball.y = 2 * HALF_WIDTH * Math.sign(ball.y) - ball.y;
    ball.vy = -ball.vy;
  }
  if (Math.abs(ball.x) <= HALF_LENGTH) return false;
  if (Math.abs(ball.y) < HALF_GOAL) return true;
  ball.x = 2 * HALF_LENGTH * Math.sign(ball.x) - ball.x;
  ball.vx = -ball.vx;
  return false;
}

function outcomeOf(goals: number, conceded: number, territory: number): SoccerOutcome {
  const fitness = goals - conceded + TERRITORY_WEIGHT * territory;
  return { fitness, goals, conceded, won: goals > conceded, lost: goals < conceded };
}

/** Plays one match. */
export function playSoccer(
  [home, away]: [Team, Team],
  random: () => number,
): [SoccerOutcome, SoccerOutcome] {
  const players = [
    new Player(home.spawn(), 1),
    new Player(home.spawn(), 1),
    new Player(away.spawn(), -1),
    new Player(away.spawn(), -1),
  ];
  const ball = new Body();
  const goals = [0, 0];
  let territory = 0;
  kickOff(players, ball, random);
  for (let step = 0; step < STEPS; step++) {
    let kicks = 0;
    let kickX = 0;
    let kickY = 0;
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      const { runX, runY, kick, aim } = decide(players, index, ball);
      run(player, runX, runY);
      if (!kick || step < player.readyAt || player.squareDistanceTo(ball) > REACH * REACH) continue;
      const angle = aim + KICK_ERROR * (2 * random() - 1);
      kickX += player.facing * cos(angle);
      kickY += player.facing * sin(angle);
      kicks++;
      player.readyAt = step + RECOVERY;
    }
    if (kicks > 0) {
      ball.vx = (KICK_SPEED * kickX) / kicks;
      ball.vy = (KICK_SPEED * kickY) / kicks;
    }
    for (const player of players) move(player);
    if (roll(ball)) {
      goals[ball.x > 0 ? 0 : 1]++;
      kickOff(players, ball, random);
    }
    territory += ball.x / (HALF_LENGTH * STEPS);
  }
  return [outcomeOf(goals[0], goals[1], territory), outcomeOf(goals[1], goals[0], -territory)];
}
