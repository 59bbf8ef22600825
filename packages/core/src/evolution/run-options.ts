import { finiteNumber, satisfying, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { type Constraints, constraintsOption } from "../constraints/constraints";
import { checkController } from "../controller/check-controller";
import type { Controller } from "../controller/controller";
import { asDoubles } from "../support/doubles";
import { type Optimizer, optimizerOption } from "./optimizer";
import type { RunSettings } from "./run-state";

/** The options that `evolve` and `createRun` share. */
export interface SearchOptions<C extends Controller> {
  /** The controller to improve. It is left unchanged, and stays `best` until another beats it. */
  start: C;
  optimizer: Optimizer;
  seed: number;
  /** Fixes how many episodes score a candidate. Default: 1 at first, and more as the measured noise asks. */
  episodesPerCandidate?: number;
  /** Ends the run once `best` has this mean fitness, confirmed on fresh episodes if the task is noisy. */
  target?: number;
  /** Limits on the means of the episodes' metrics, which `best` must be shown to keep. */
  constraints?: Constraints;
}

export function searchOptions(): {
  [Name in keyof Required<SearchOptions<Controller>>]: v.GenericSchema<
    SearchOptions<Controller>[Name]
  >;
} {
  return {
    start: satisfying("a controller", (value) => value !== undefined),
    optimizer: optimizerOption(),
    seed: wholeNumber(),
    episodesPerCandidate: v.optional(wholeNumber(1)),
    target: v.optional(finiteNumber()),
    constraints: constraintsOption(),
  };
}

/** Checks that a controller has something to learn, and returns a copy that the run can keep. */
export function checkStart(call: string, start: Controller): Controller {
  checkController(call, start);
  if (!start.steps.some((step) => step > 0)) {
    throw new TypeError(
      `${call}: every weight of "start" is frozen, so there is nothing to learn.`,
    );
  }
  return {
    ...structuredClone(start),
    weights: asDoubles(start.weights),
    steps: asDoubles(start.steps),
  };
}

export function checkRepeats(call: string, settings: RunSettings): void {
  const { deterministic, episodesPerCandidate = 1 } = settings;
  if (!deterministic || episodesPerCandidate === 1) return;
  throw new TypeError(
    `${call}: "episodesPerCandidate" is ${episodesPerCandidate}, but "deterministic" says that all of a candidate's episodes are the same. Remove one of them.`,
  );
}
