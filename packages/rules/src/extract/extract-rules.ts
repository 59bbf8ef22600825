import type {
  AnyTask,
  Controller,
  Example,
  Fields,
  LoopOptions,
  Metrics,
  PlayerOf,
  PolicyFunction,
  Signature,
  Spent,
  TaskMetrics,
} from "@hybrid/core";
import {
  budgetOption,
  checkController,
  checkFit,
  checkPlayer,
  checkSignature,
  loopOptions,
  runMethod,
  taskOption,
} from "@hybrid/core/kit";
import { isRecord, parseOptions, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import type { Agreement } from "../induce/agreement";
import { digestOf, examplesOption } from "../induce/examples";
import type { Player } from "./decisions";
import type { Extraction } from "./extraction";
import { inferFields } from "./infer-fields";
import { onExamples } from "./on-examples";
import { onTask } from "./on-task";
import { Reading } from "./reading";

interface CommonOptions extends LoopOptions<{ readonly text: string }> {
  seed: number;
  /** The most rules in the text. Default: 20 more than the user wrote, and any number for a linear network. */
  maxRules?: number;
  /** The most conditions in the text. Default: 60 more than the user wrote, likewise. */
  maxConditions?: number;
}

/** Options of {@link extractRules} on a task. */
export interface ExtractOptions<T extends AnyTask = AnyTask> extends CommonOptions {
  /** The task whose episodes give the states that the rules have to get right, and judge how they play. */
  task: T;
  /** The most that it may play, which it plans to use well. Default: up to 8,000 episodes, or fewer long ones. */
  budget?: Partial<Pick<Spent, "episodes" | "steps">>;
}

/** Options of {@link extractRules} on examples. */
export interface ExtractOnExamplesOptions<
  Sensors extends Fields = Fields,
  Actions extends Fields = Fields,
> extends Omit<CommonOptions, "evaluator" | "concurrency"> {
  /** The states that the rules have to get right. Their own actions, if any, are only for the scores. */
  examples: readonly (Pick<Example<Sensors>, "sensors"> & Partial<Example<Sensors, Actions>>)[];
  /** The sensors and actions, for a function. Default: the types and ranges that the examples show. */
  task?: Signature<Sensors, Actions>;
}

const CALL: string = "extractRules";
const LIMITS = {
  seed: wholeNumber(),
  maxRules: v.optional(wholeNumber(0)),
  maxConditions: v.optional(wholeNumber(0)),
};

function identityOf(
  player: Player,
  maxRules?: number,
  maxConditions?: number,
): Record<string, unknown> {
  return {
    "the player": typeof player === "function" ? "a function" : { ...player, written: undefined },
    maxRules,
    maxConditions,
  };
}

function withFields(
  player: Player,
  task: Signature | undefined,
  examples: readonly Example[],
): [Signature, Player] {
  if (task) checkSignature(CALL, task);
  if (typeof player === "function") return task ? [task, player] : inferFields(player, examples);
  checkController(CALL, player);
  if (task) checkFit(CALL, player, task);
  if (player.program?.registers.length) {
    throw new TypeError(
      `${CALL}: the controller's rules read earlier steps, and each example stands alone. Give a "task" to play in place of "examples".`,
    );
  }
  return [player, player];
}

/**
 * Short rules that play as a controller or a function does, and how well both play. For a controller
 * that was compiled from rules, they are the user's own text, corrected.
 * @example
 * const { text, scores } = await extractRules(best, { task, seed: 1 });
 */
export function extractRules<T extends AnyTask>(
  player: PlayerOf<NoInfer<T>>,
  options: ExtractOptions<T>,
): Promise<Extraction<TaskMetrics<T>>>;
export function extractRules<Sensors extends Fields, Actions extends Fields>(
  player: Controller<Sensors, Actions> | PolicyFunction<NoInfer<Sensors>, NoInfer<Actions>>,
  options: ExtractOnExamplesOptions<Sensors, Actions>,
): Promise<Extraction<Agreement>>;
/** With no `task`, a function's own types say what the examples hold. */
export function extractRules<State extends object>(
  player: (sensors: State) => object,
  options: Omit<ExtractOnExamplesOptions, "examples" | "task"> & {
    examples: readonly { sensors: NoInfer<State>; actions?: object; weight?: number }[];
  },
): Promise<Extraction<Agreement>>;
export async function extractRules(given: unknown, options: unknown): Promise<Extraction<Metrics>> {
  const { evaluator, concurrency, ...common } = loopOptions<{ text: string }>();
  if (isRecord(options) && options.examples !== undefined) {
    const schemas = { ...LIMITS, ...common, examples: examplesOption(), task: v.optional(v.any()) };
    const { task, examples, maxRules, maxConditions, ...loop } = parseOptions(
      CALL,
      schemas,
      options,
    );
    const [fields, player] = withFields(given as Player, task, examples);
    const method = onExamples(
      new Reading(player, fields, { maxRules, maxConditions }),
      fields,
      examples,
      loop.seed,
    );
    const identity = {
      ...identityOf(player, maxRules, maxConditions),
      "the examples": loop.checkpoint && digestOf(examples),
    };
    return runMethod({ ...method, call: CALL, identity, best: ({ text }) => text }, loop);
  }
  const schemas = {
    task: taskOption(),
    ...LIMITS,
    budget: v.optional(budgetOption("episodes", "steps")),
    ...common,
    evaluator,
    concurrency,
  };
  const { task, maxRules, maxConditions, ...loop } = parseOptions(CALL, schemas, options);
  const player = checkPlayer(CALL, given, task);
  const method = onTask(new Reading(player, task, { maxRules, maxConditions }), task, loop.budget);
  return runMethod(
    {
      ...method,
      call: CALL,
      identity: identityOf(player, maxRules, maxConditions),
      best: ({ text }) => text,
    },
    loop,
  );
}
