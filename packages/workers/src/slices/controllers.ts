// How controllers travel: as texts, each of which is written, read and compiled once.
import { deserialize, serialize } from "node:v8";
import type { Controller, EpisodeJob } from "@hybrid/core";
import { freeWeightsOf } from "@hybrid/core/kit";

type Player = Pick<EpisodeJob, "controller" | "freeWeights">;

/** Caps the controllers that a worker remembers, by the length of their texts. */
export const MOST_REMEMBERED: number = 1_000_000;

const texts: WeakMap<Controller, string> = new WeakMap();
/** The first controller that was seen with each list of step sizes. */
const firsts: WeakMap<object, Controller> = new WeakMap();
/** A race plays the same controllers round after round. */
const variants: WeakMap<Controller, Player> = new WeakMap();
const remembered: Map<string, Controller> = new Map();
let rememberedLength: number = 0;

export function textOf(controller: Controller): string {
  const text = texts.get(controller) ?? serialize(controller).toString("latin1");
  texts.set(controller, text);
  return text;
}

/** The same text gives the same object, so that a worker packs it for the kernel only once. */
export function controllerOf(text: string): Controller {
  const known = remembered.get(text);
  if (known) return known;
  if (rememberedLength > MOST_REMEMBERED) {
    remembered.clear();
    rememberedLength = 0;
  }
  const controller: Controller = deserialize(Buffer.from(text, "latin1"));
  remembered.set(text, controller);
  rememberedLength += text.length;
  return controller;
}

function findVariant(controller: Controller): Player {
  const { weights, steps } = controller;
  const first = firsts.get(steps) ?? controller;
  firsts.set(steps, first);
  const keys = Object.keys({ ...first, ...controller }) as (keyof Controller)[];
  const isVariant =
    first !== controller &&
    keys.every((key) => key === "weights" || first[key] === controller[key]) &&
    weights.every((weight, at) => steps[at] > 0 || weight === first.weights[at]);
  if (!isVariant) return { controller };
  return { controller: first, freeWeights: freeWeightsOf(controller) };
}

/** A controller that differs from an earlier one only in its free weights, as that one and those. */
export function asVariant(controller: Controller): Player {
  const variant = variants.get(controller) ?? findVariant(controller);
  variants.set(controller, variant);
  return variant;
}
