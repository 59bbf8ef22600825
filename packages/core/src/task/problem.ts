import { callback, parseOptions, show } from "@hybrid/internal";
import * as v from "valibot";
import {
  type Fields,
  hasRange,
  type Observation,
  type Signature,
  type Values,
} from "../fields/fields";
import { samplerOf } from "../fields/sample";
import { checkSignature } from "../fields/signature";
import type { Outcome } from "./outcome";
import type { Task } from "./task";

/** The argument of {@link defineProblem}. */
export interface ProblemDefinition<
  Sensors extends Fields,
  Actions extends Fields,
  Result extends Outcome,
> extends Signature<Sensors, Actions> {
  /** Scores a control for a state, as a number or `{ fitness, ...metrics }`. Higher is better. */
  fitness(state: Values<Sensors>, control: Values<Actions>): Result | PromiseLike<Result>;
}

/** A one-step problem. It is also a task, whose episode is one uniformly drawn state. */
export interface Problem<
  Sensors extends Fields = Fields,
  Actions extends Fields = Fields,
  Result extends Outcome = Outcome,
> extends ProblemDefinition<Sensors, Actions, Result>,
    Task<Sensors, Actions, Result> {}

/** A state with the actions to take in it: what `evolveTrainingSet` finds and `fit` learns from. */
export interface Example<Sensors extends Fields = Fields, Actions extends Fields = Fields> {
  readonly sensors: Observation<Sensors>;
  readonly actions: Observation<Actions>;
  readonly fitness?: number;
  /** How much it counts in `fit`: 0 or more. Default: 1. */
  readonly weight?: number;
}

/** Makes a problem from a function that scores a control for a state. */
export function defineProblem<
  Sensors extends Fields,
  Actions extends Fields,
  Result extends Outcome,
>(definition: ProblemDefinition<Sensors, Actions, Result>): Problem<Sensors, Actions, Result> {
  parseOptions(
    "defineProblem",
    { sensors: v.unknown(), actions: v.unknown(), fitness: callback() },
    definition,
  );
  checkSignature("defineProblem", definition);
  for (const [name, field] of Object.entries(definition.sensors)) {
    if (!("min" in field) || hasRange(field)) continue;
    throw new TypeError(
      `defineProblem: the sensor ${show(name)} needs a range, since states are drawn from it.`,
    );
  }
  const drawState = samplerOf(definition.sensors);
  return {
    ...definition,
    run(act, { random }) {
      const state = drawState(random);
      return definition.fitness(state, act(state as Observation<Sensors>));
    },
  };
}
