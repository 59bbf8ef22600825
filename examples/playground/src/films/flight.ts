import { createRandom } from "@hybrid/core";
import {
  type Craft,
  flamePath,
  flight,
  GROUND_PATH,
  hullPath,
  type Moment,
  PAD_PATH,
  PAD_RADIUS,
  SAFE_SPEED,
  SCENE,
  TIME_STEP,
  trailPath,
} from "@hybrid/example-lander";
import { path } from "../dom";
import type { Film, Recording } from "./film";

/** Flights are shown this much faster than life. */
const PACE: number = 3;
const STARS: string = Array.from(
  { length: 60 },
  (_, star) => `M${SCENE.x + ((star * 53.7) % SCENE.width)} ${SCENE.y + ((star * star) % 83)}h0`,
).join("");

/** Rounded up, so that a figure just past its limit never reads as the limit. */
function size(value: number): string {
  return (Math.ceil(Math.abs(value) * 10) / 10).toFixed(1);
}

function endingOf({ height, speed, drift, offset }: Craft): Omit<Recording, "frames"> {
  if (height > 0) return { succeeded: false, outcome: "flew away" };
  const faults = [
    Math.max(Math.abs(speed), Math.abs(drift)) > SAFE_SPEED && "too fast",
    Math.abs(offset) > PAD_RADIUS && "off the pad",
  ].filter(Boolean);
  const succeeded = faults.length === 0;
  const verdict = succeeded ? "landed" : `crashed (${faults.join(", ")})`;
  const touchdown = `${size(speed)} m/s down, ${size(drift)} m/s sideways, ${size(offset)} m off centre`;
  return { succeeded, outcome: `${verdict} at ${touchdown}` };
}

export const flightFilm: Film<Moment, Craft, Moment["actions"]> = {
  viewBox: `${SCENE.x} ${SCENE.y} ${SCENE.width} ${SCENE.height}`,
  framesPerSecond: PACE / TIME_STEP,
  record(act, seed) {
    const frames: Moment[] = [];
    const random = createRandom(seed);
    const pilot = (craft: Craft): Moment["actions"] => {
      const actions = act(craft);
      frames.push({ sensors: { ...craft }, actions });
      return actions;
    };
    const end = flight(pilot, () => random.uniform());
    const atRest = { ...end, height: Math.max(0, end.height) };
    frames.push({ sensors: atRest, actions: { burn: false, push: "none" } });
    return { frames, ...endingOf(end) };
  },
  draw(frames) {
    const now = frames[frames.length - 1];
    return [
      path("star", STARS),
      path("ground", GROUND_PATH),
      path("pad", PAD_PATH),
      path("trail", trailPath(frames)),
      path("flame", flamePath(now)),
      path("hull", hullPath(now)),
    ];
  },
};
