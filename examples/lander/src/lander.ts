import { boolean, choice, defineTask, real, type Values } from "@hybrid/core";

/** Seconds between decisions. */
export const TIME_STEP: number = 0.1;
/** Metres from the centre of the pad to its edge. */
export const PAD_RADIUS: number = 4;
/** The edges of the sky, in metres. A craft that crosses one is lost. */
export const SKY = { halfWidth: 70, ceiling: 100 } as const;

// Accelerations, in m/s².
const GRAVITY: number = 3.7;
const MAIN_ENGINE: number = 7.5;
const SIDE_ENGINE: number = 2;
const STRONGEST_WIND: number = 0.5;
// Fuel, in seconds of the main engine.
const FULL_TANK: number = 10;
const SIDE_ENGINE_THIRST: number = 0.1;
/** The fastest touchdown that the legs survive, downwards or sideways, in m/s. */
export const SAFE_SPEED: number = 2;

const sensors = {
  /** Metres to the right of the pad's centre. */
  offset: real(-50, 50),
  height: real(0, 100),
  /** Metres a second, to the right. */
  drift: real(-10, 10),
  /** Metres a second, upwards. */
  speed: real(-20, 5),
  fuel: real(0, FULL_TANK),
};
const actions = { burn: boolean(), push: choice("none", "left", "right") };

/** The state of the craft, all of which its controller sees. */
export type Craft = Values<typeof sensors>;
/** Whether the main engine burns, and which way the side engines push. */
export type Controls = Values<typeof actions>;

const PUSH_DIRECTION = { none: 0, left: -1, right: 1 } as const;

function fly(craft: Craft, { burn, push }: Controls, wind: number): void {
  const main = craft.fuel > 0 && burn ? 1 : 0;
  const side = craft.fuel > 0 ? PUSH_DIRECTION[push] : 0;
  craft.fuel = Math.max(0, craft.fuel - (main + SIDE_ENGINE_THIRST * Math.abs(side)) * TIME_STEP);
  craft.speed += (main * MAIN_ENGINE - GRAVITY) * TIME_STEP;
  craft.drift += (side * SIDE_ENGINE + wind) * TIME_STEP;
  craft.height += craft.speed * TIME_STEP;
  craft.offset += craft.drift * TIME_STEP;
}

function isFlying({ offset, height }: Craft): boolean {
  return height > 0 && height < SKY.ceiling && Math.abs(offset) < SKY.halfWidth;
}

function score({ offset, height, drift, speed, fuel }: Craft): {
  fitness: number;
  landed: boolean;
} {
  const excess = (value: number, limit: number): number => Math.max(0, Math.abs(value) - limit);
  const miss = excess(offset, PAD_RADIUS) + Math.max(0, height);
  const impact = excess(speed, SAFE_SPEED) + excess(drift, SAFE_SPEED);
  const landed = miss === 0 && impact === 0;
  return { fitness: landed ? 100 + fuel : -miss - 5 * impact, landed };
}

/** Plays one flight, and gives the craft as it ends, a step after its last decision. */
export function flight(act: (craft: Craft) => Controls, random: () => number): Craft {
  const between = (low: number, high: number): number => low + (high - low) * random();
  const wind = between(-STRONGEST_WIND, STRONGEST_WIND);
  const craft: Craft = {
    offset: between(-30, 30),
    height: between(60, 90),
    drift: between(-3, 3),
    speed: between(-6, 0),
    fuel: FULL_TANK,
  };
  while (isFlying(craft)) fly(craft, act(craft), wind);
  return craft;
}

/**
 * A craft starts 60 to 90 m up and within 30 m of the pad, already moving, in a steady wind that it
 * cannot sense. It has `landed` if it meets the pad at no more than 2 m/s, downwards and sideways.
 *
 * A landing scores 100 and the fuel that is left. A crash loses 1 for each metre from the pad, and
 * 5 for each m/s too many.
 */
export const lander = defineTask({
  sensors,
  actions,
  run: (act, { random }) => score(flight(act, random)),
});
