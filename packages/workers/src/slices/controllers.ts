// How controllers travel: as texts, each of which is written, read and compiled once.
import { deserialize, serialize } from "node:v8";
import type { Controller, EpisodeJob } from "@hybrid/core";
import { freeWeightsOf } from "@hybrid/core/kit";

type Player = Pick<EpisodeJob, "controller" | "freeWeights">;

const texts: WeakMap<Controller, string> = new WeakMap();
/** The first controller that was seen with each list of step sizes. */
const firsts: WeakMap<object, Controller> = new WeakMap();
/** A race plays the same controllers round after round. */
const variants: WeakMap<Controller, Player> = new WeakMap();

export function textOf(controller: Controller): string {
  const text = texts.get(controller) ?? serialize(controller).toString("latin1");
  texts.set(controller, text);
  return text;
}

export function controllerOf(text: string): Controller {
  return deserialize(Buffer.from(text, "latin1"));
}

function differsOnlyInFreeWeights(own: Controller, other: Controller): boolean {
  const keys = Object.keys(own).concat(Object.keys(other)) as (keyof Controller)[];
  if (keys.some((key) => key !== "weights" && own[key] !== other[key])) return false;
  const { weights, steps } = own;
  for (let at = 0; at < weights.length; at++)
    if (!(steps[at] > 0) && weights[at] !== other.weights[at]) return false;
  return true;
}

function findVariant(controller: Controller): Player {
  const first = firsts.get(controller.steps);
  if (!first) firsts.set(controller.steps, controller);
  if (!first || !differsOnlyInFreeWeights(controller, first)) return { controller };
  return { controller: first, freeWeights: freeWeightsOf(controller) };
}

/** A controller that differs from an earlier one only in its free weights, as that one and those. */
export function asVariant(controller: Controller): Player {
  const variant = variants.get(controller) ?? findVariant(controller);
  variants.set(controller, variant);
  return variant;
}
