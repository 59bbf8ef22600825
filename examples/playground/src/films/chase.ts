import type { Values } from "@hybrid/core";
import { type Cell, GRID_SIZE, type PreyCapture, traceChase } from "@hybrid/envs";
import { path, svg } from "../dom";
import type { Film } from "./film";

type Animal = "predator" | "prey";
type Frame = Record<Animal, Cell>;

function drawAnimal(name: Animal, frames: readonly Frame[]): SVGElement[] {
  const trail = frames.map((frame) => frame[name]);
  const { x, y } = trail[trail.length - 1];
  return [
    path(`trail of-${name}`, `M${trail.map((cell) => `${cell.x} ${cell.y}`).join("L")}`),
    svg("circle", { class: name, cx: x, cy: y, r: name === "predator" ? 2 : 1.4 }),
  ];
}

export const chaseFilm: Film<
  Frame,
  Values<PreyCapture["sensors"]>,
  Values<PreyCapture["actions"]>
> = {
  viewBox: `-6 -6 ${GRID_SIZE + 11} ${GRID_SIZE + 11}`,
  framesPerSecond: 50,
  async record(act, seed) {
    const { predator, prey, caught } = await traceChase(act, { seed });
    const end = prey[prey.length - 1];
    const failure = Math.max(end.x, end.y) >= GRID_SIZE ? "the prey escaped" : "time ran out";
    return {
      frames: predator.map((cell, step) => ({ predator: cell, prey: prey[step] })),
      succeeded: caught,
      outcome: caught ? "caught" : failure,
    };
  },
  draw: (frames) => [
    path("field-of-play", `M-2 -2H${GRID_SIZE}V${GRID_SIZE}H-2z`),
    path("wall", `M-2 ${GRID_SIZE}V-2H${GRID_SIZE}`),
    ...drawAnimal("predator", frames),
    ...drawAnimal("prey", frames),
  ],
};
