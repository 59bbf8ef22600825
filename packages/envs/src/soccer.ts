import {
  type BooleanField,
  boolean,
  type LikeGame,
  type RealField,
  real,
  type Signature,
} from "@hybrid/core";
import { defineGame } from "@hybrid/core/kit";
import { parseOptions } from "@hybrid/internal";
import { KICK_SPEED, PITCH, playSoccer } from "./soccer-match";

type Offsets = `${"ball" | "mate" | "rival" | "keeper"}${"X" | "Y"}`;

/** What a player of {@link soccer} sees. */
export type SoccerSensors = Record<"x" | "y" | "ballVx" | "ballVy" | Offsets, RealField> & {
  nearest: BooleanField;
};

/** What a player of {@link soccer} does. */
export type SoccerActions = Record<"runX" | "runY" | "aim", RealField> & { kick: BooleanField };

/** How a match of {@link soccer} went for one team. */
export interface SoccerOutcome {
  fitness: number;
  goals: number;
  conceded: number;
  won: boolean;
  lost: boolean;
}

/** The game that {@link soccer} makes. */
export type Soccer = LikeGame<Signature<SoccerSensors, SoccerActions>, SoccerOutcome>;

/**
 * Soccer, two a side. One controller plays both members of a team, each with its own memory. Lengths
 * are in metres, and a match has 150 steps.
 *
 * **Pitch.** x runs from −20 to 20 and y from −12 to 12, with walls all round. Each end has a goal
 * where |y| < 4. Side 0 attacks towards +x. Side 1 sees and acts on the pitch turned half round, so
 * that every player attacks towards its own +x.
 *
 * **Kick-off**, at the start and after each goal. All is at rest. The ball is at x = 0, with y
 * uniform within ±6. Each player is uniformly 4 to 16 inside its own half, with y within ±10.
 *
 * **A step.** All four players sense the same state, and act. Then:
 * 1. A player's velocity closes 40% of the gap to (`runX`, `runY`), which is first cut to length 1.
 * 2. A player kicks if `kick` is true, the ball is within 1.2, and its last kick was at least 4 steps
 *    ago. A kick has a speed of 2.2, at the angle `aim` plus an error that is uniform within ±0.1.
 *    The ball's velocity becomes the mean of this step's kicks, if there are any.
 * 3. Players move by their velocities, and are held within the walls. Nothing collides with them.
 * 4. The ball moves by its velocity, and keeps 92% of it. Past an end, with |y| < 4, it is a goal.
 *    Elsewhere it is reflected in the wall that it has crossed.
 *
 * **Sensors.**
 * - `x`, `y`: the player's place.
 * - `ballX`, `ballY`, `mateX`, `mateY`: where the ball and the team-mate are, from the player.
 * - `rivalX`, `rivalY`: likewise the opponent nearer the ball. `keeperX`, `keeperY`: the other one.
 * - `ballVx`, `ballVy`: the ball's velocity.
 * - `nearest`: this player is nearer the ball than its team-mate. In a tie, the first of them is.
 *
 * **Actions.** `runX` and `runY`, from −1 to 1; `kick`; and `aim`, in radians from +x towards +y,
 * within ±π.
 *
 * **Metrics.** `goals`, `conceded`, `won` and `lost`. `fitness` is the goal difference, plus half the
 * mean over the steps of the ball's x / 20, so the two sides' add up to zero.
 */
export function soccer(options?: Record<string, never>): Soccer {
  parseOptions("soccer", {}, options);
  const { halfLength, halfWidth } = PITCH;
  const within = (limit: number): RealField => real(-limit, limit);
  const [along, across] = [within(2 * halfLength), within(2 * halfWidth)];
  return defineGame({
    sensors: {
      x: within(halfLength),
      y: within(halfWidth),
      ballX: along,
      ballY: across,
      ballVx: within(KICK_SPEED),
      ballVy: within(KICK_SPEED),
      mateX: along,
      mateY: across,
      rivalX: along,
      rivalY: across,
      keeperX: along,
      keeperY: across,
      nearest: boolean(),
    },
    actions: { runX: within(1), runY: within(1), kick: boolean(), aim: within(Math.PI) },
    run: (teams, { random }) => playSoccer(teams, random),
  });
}

/** A first guess at {@link soccer}: one player chases and shoots, and the other stays back. */
export const soccerRules: string = `% The player nearer the ball runs at it.
runX = 0.2 * ballX :- nearest.
runY = 0.2 * ballY :- nearest.

% The other waits in its own half.
runX = -0.1 * (x + 10).
runY = -0.1 * y.

% Shoot roughly towards the goal.
kick :- hypot(ballX, ballY) < 1.5.
aim = -0.02 * y.
`;
