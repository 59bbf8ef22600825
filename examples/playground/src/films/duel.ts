import { createRandom, type Values } from "@hybrid/core";
import { type duel, fight, type Tick } from "@hybrid/example-enemy";
import { path, svg } from "../dom";
import type { Film } from "./film";

// The picture is 140 by 106. The intruder stands still in it, and the guard keeps its distance.
const FLOOR: number = 66;
const INTRUDER_X: number = 126;
const UNITS_PER_METRE: number = 3.5;
/** The strip below the floor shows the mode at each of a duel's ticks, at most 300. */
const STRIP = { x: 7, y: 82, perTick: 0.42 } as const;
const MODES: readonly Tick["mode"][] = ["hold", "chase", "flee"];

function label(
  text: string,
  x: number,
  y: number,
  anchor: string,
  className: string = "",
): SVGElement {
  return svg("text", { x, y, "text-anchor": anchor, class: className }, text);
}

function fighter(className: string, x: number, health: number): SVGElement {
  const body = `M${x - 2.5} ${FLOOR}v-9a2.5 2.5 0 0 1 5 0v9zm2.5-12.3a2.3 2.3 0 1 1 .01 0z`;
  const transform = health > 0 ? "" : `rotate(-90 ${x} ${FLOOR - 2.5})`;
  return svg("path", { class: className, d: body, transform });
}

function healthBar(name: string, x: number, health: number): SVGElement[] {
  const left = Math.max(0, health);
  return [
    label(`${name}: ${Math.ceil(left)} hp`, x, 10, "start"),
    path("field-of-play", `M${x} 13h50v3h-50z`),
    path(name.toLowerCase(), `M${x} 13h${left / 2}v3H${x}z`),
  ];
}

function strip(ticks: readonly Tick[]): SVGElement[] {
  const marks = (isMarked: (tick: Tick) => boolean, shape: string): string =>
    ticks
      .map((tick, at) =>
        isMarked(tick) ? `M${STRIP.x + at * STRIP.perTick} ${STRIP.y}${shape}` : "",
      )
      .join("");
  return [
    ...MODES.flatMap((mode, at) => [
      path(
        mode,
        marks((tick) => tick.mode === mode, "h.5v7h-.5z"),
      ),
      label(`■ ${mode}`, STRIP.x + 26 * at, 99, "start", mode),
    ]),
    path(
      "shot",
      marks(({ hasFired }) => hasFired, "m0-1v-3"),
    ),
    label("| shot", STRIP.x + 26 * MODES.length, 99, "start"),
  ];
}

function outcomeOf({ hp, intruder }: Tick): string {
  if (hp <= 0) return "the guard fell";
  return intruder <= 0 ? `won, with ${Math.ceil(hp)} hp left` : "time ran out";
}

export const duelFilm: Film<Tick, Values<typeof duel.sensors>, Values<typeof duel.actions>> = {
  viewBox: "0 0 140 106",
  framesPerSecond: 15,
  record(act, seed) {
    const frames: Tick[] = [];
    const random = createRandom(seed);
    const { won } = fight(
      act,
      () => random.uniform(),
      (tick) => frames.push(tick),
    );
    return { frames, succeeded: won, outcome: outcomeOf(frames[frames.length - 1]) };
  },
  draw(ticks) {
    const { hp, intruder, distance, sees, ammo, mode, hasFired, isJammed } =
      ticks[ticks.length - 1];
    const x = INTRUDER_X - distance * UNITS_PER_METRE;
    return [
      path("field-of-play", `M-140 ${FLOOR}H280V212H-140z`),
      ...healthBar("Guard", 7, hp),
      ...healthBar("Intruder", 83, intruder),
      label(`ammo ${ammo}${isJammed ? ", jammed" : ""}`, 7, 23, "start"),
      label(`${distance.toFixed(0)} m, ${sees ? "in sight" : "hidden"}`, 83, 23, "start"),
      label(mode, x, FLOOR - 20, "middle", mode),
      path("shot", hasFired && !isJammed ? `M${x} ${FLOOR - 8}H${INTRUDER_X}` : ""),
      fighter("guard", x, hp),
      fighter(sees ? "intruder" : "intruder unseen", INTRUDER_X, intruder),
      ...strip(ticks),
    ];
  },
};
