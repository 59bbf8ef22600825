import type {
  Constraints,
  Feasibility,
  Fields,
  LoopOptions,
  Metrics,
  Observation,
  Optimizer,
  Outcome,
  StopReason,
  Values,
} from "@hybrid/core";
import {
  constraintsOption,
  limitsOf,
  loopOptions,
  optimizerOption,
  runMethod,
} from "@hybrid/core/kit";
import {
  callback,
  finiteNumber,
  isRecord,
  parseOptions,
  satisfying,
  wholeNumber,
} from "@hybrid/internal";
import * as v from "valibot";
import { optimizerIdentity } from "../ask-tell";
import { cmaEs } from "../cma-es/cma-es";
import { FunctionSearch } from "./function-search";
import { NoisySearch } from "./noisy-search";
import type { OptimizeReport, Search } from "./search";
import type { Steps } from "./variable-options";
import { createVariables } from "./variables";

/** The function to optimize. It may be async, and may return ±Infinity but not NaN. */
export type Objective<F extends Fields> = (values: Values<F>) => Outcome | PromiseLike<Outcome>;

/** Options of {@link optimize}. */
export type OptimizeOptions<F extends Fields> = LoopOptions<OptimizeReport<NoInfer<F>>> & {
  /** What to search. A `real` or a `vector` may have infinite bounds. */
  variables: F;
  /** Default: `cmaEs()`. */
  optimizer?: Optimizer;
  seed: number;
  /** The function is never called more often than this, across resumes. */
  budget: { evaluations: number };
  /** Ends the search after the first generation that holds a value at least this good. */
  target?: number;
  /** Where to begin; it is scored first. Default: the middle of each range, or as near 0 as may be. */
  start?: Partial<Observation<F>>;
  /** Variables to hold at these values. The function still gets them, and the search leaves them out. */
  fixed?: Partial<Observation<F>>;
  /** The size of a sensible first change. Default: a quarter of each range. */
  step?: Steps<F>;
  /** Limits on metrics that the function returns, such as `{ stress: { max: 250 } }`. */
  constraints?: Constraints;
  /** Says that the function may give another value for the same point. Its mean is then optimized. */
  noisy?: boolean;
} & (
    | { maximize: Objective<F>; minimize?: undefined }
    | { minimize: Objective<F>; maximize?: undefined }
  );

/** What {@link optimize} found. */
export interface OptimizeResult<F extends Fields> extends Partial<Feasibility> {
  /** The best values that were scored, and the first of equals. If none is feasible, the nearest. */
  best: Values<F>;
  /** What the function returned for `best`, or under noise its mean. NaN if nothing was scored. */
  value: number;
  /** Under noise: the standard error of `value`. */
  standardError?: number;
  /** All that it returned for `best`, with booleans as 0 and 1. */
  metrics: Metrics;
  /** How many calls of the function returned. */
  evaluations: number;
  stopReason: StopReason;
}

const SCHEMAS = {
  variables: v.unknown(),
  maximize: v.optional(callback<Objective<Fields>>()),
  minimize: v.optional(callback<Objective<Fields>>()),
  optimizer: v.optional(optimizerOption()),
  seed: wholeNumber(),
  budget: v.strictObject({ evaluations: wholeNumber(0) }, "{ evaluations }"),
  target: v.optional(finiteNumber()),
  start: v.optional(satisfying<Record<string, unknown>>("values by name", isRecord)),
  fixed: v.optional(satisfying<Record<string, unknown>>("values by name", isRecord)),
  step: v.optional(
    satisfying<number | Record<string, unknown>>(
      "a finite number above 0, or such numbers by name",
      (step) => isRecord(step) || (Number.isFinite(step) && Number(step) > 0),
    ),
  ),
  constraints: constraintsOption(),
  noisy: v.optional(v.boolean()),
  ...loopOptions(),
};

/** Searches for the values of `variables` that maximise or minimise a function. */
export async function optimize<F extends Fields>(
  options: OptimizeOptions<F>,
): Promise<OptimizeResult<F>> {
  const settings = parseOptions("optimize", SCHEMAS, options);
  const { maximize, minimize, optimizer = cmaEs(), target, constraints, noisy } = settings;
  const objective = maximize ?? minimize;
  if (!objective || (maximize && minimize)) {
    const given = objective ? "both" : "neither";
    throw new TypeError(`optimize: give one of "maximize" and "minimize", but got ${given}.`);
  }
  const variables = createVariables(options.variables, settings);
  const limits = limitsOf(constraints ?? {});
  const search: Search<F> = new (noisy ? NoisySearch : FunctionSearch)({
    variables,
    optimizer,
    scoresStart: settings.start !== undefined,
    sign: maximize ? 1 : -1,
    limits,
    target,
    budget: settings.budget.evaluations,
    reportsProgress: settings.onProgress !== undefined,
  });

  return runMethod<OptimizeResult<F>, "target" | "converged", OptimizeReport<F>>(
    {
      call: "optimize",
      subject: objective,
      identity: {
        variables: variables.fields.description,
        "the goal": maximize ? "maximize" : "minimize",
        start: settings.start && [...variables.start],
        step: settings.step && [...variables.space.steps],
        fixed: settings.fixed && variables.fields.slots.map(({ name }) => settings.fixed?.[name]),
        constraints: constraints && limits,
        noisy: noisy || undefined,
        ...optimizerIdentity(optimizer),
      },
      splitsBatches: true,
      state: search.state,
      run: (loop) => search.run(loop),
      result({ evaluations, stopReason, unfinished }) {
        const { best, metrics, ...verdicts } = search.bestSoFar(unfinished);
        const isReached = stopReason === "budget" && search.hasReached(metrics);
        return {
          best,
          value: metrics.fitness,
          metrics,
          ...verdicts,
          evaluations,
          stopReason: isReached ? "target" : stopReason,
        };
      },
    },
    options,
  );
}
