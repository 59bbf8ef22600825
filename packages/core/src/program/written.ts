// A network has lost the order, the names and the comments of the rules that it was made from. So a
// controller keeps those rules beside it, for as long as the network is the one that they compiled to.
import { checkController } from "../controller/check-controller";
import { type Controller, networkWeightCount } from "../controller/controller";
import { hashText } from "../support/random";
import type { Program } from "./program";

function digestOf(controller: Controller): number {
  const { sensors, actions, program, layers, weights } = controller;
  const network = weights.slice(0, networkWeightCount(controller));
  const fields = [sensors, actions].map(Object.entries);
  return hashText(JSON.stringify([fields, program, layers, network]));
}

/** Adds to a controller the program that acts as it does with no network, on the same parameters. */
export function withWritten(
  controller: Controller,
  { parameters: _, ...rules }: Program,
): Controller {
  return { ...controller, written: { ...rules, digest: digestOf(controller) } };
}

/** The controller with its logic as rules, if its network is still as compiled, and else as it is. */
export function asWritten(call: string, controller: Controller): Controller {
  const { written, ...rest } = controller;
  if (!written || written.digest !== digestOf(controller)) return controller;
  const first = networkWeightCount(controller);
  const { operations, results, registers } = written;
  const plain = {
    ...rest,
    program: { operations, results, registers, parameters: controller.program?.parameters ?? [] },
    ...{ layers: [], labels: [] },
    weights: controller.weights.slice(first),
    steps: controller.steps.slice(first),
  };
  checkController(call, plain);
  return plain;
}
