/**
 * Parts for writing a method of your own: a compiler, a trainer, an optimizer or an evaluator.
 * The other `@hybrid` packages are built from these and from the main entry point alone.
 * @module
 */

export {
  checkLimitedMetrics,
  constraintsOption,
  excessOf,
  type Limit,
  limitsOf,
} from "./constraints/constraints";
export { debRank, INFEASIBLE, unitOf } from "./constraints/deb-rank";
export { type Evidence, feasibilityOf, gatherEvidence } from "./constraints/evidence";
export { checkPlayer, evaluationOf } from "./evaluation/evaluate";
export type { PlannedBatch } from "./evaluation/evaluator";
export { jobError, playerBehind, policySupply } from "./evaluation/jobs";
export { gameOf, type MatchSource, playMatch, stageOf } from "./evaluation/match";
export { checkCandidates, optimizerOption } from "./evolution/optimizer";
export { checkStart } from "./evolution/run-options";
export { searchDifference } from "./evolution/saved-state";
export {
  askSearch,
  centreOfSearch,
  type Search,
  type SearchSettings,
  type SearchTurn,
  startSearch,
  tellSearch,
} from "./evolution/search";
export { type LimitedTuning, tuneWithinLimits } from "./evolution/within-limits";
export { signatureDifference } from "./fields/signature";
export { type Comparison, compare } from "./loop/compare";
export { budgetOption, loopOptions } from "./loop/loop-options";
export type {
  Ending,
  Loop,
  Method,
  MethodState,
  Report,
  Results,
  SavedState,
  Work,
} from "./loop/method";
export { type MethodOptions, runMethod } from "./loop/run-method";
export * from "./program/kit";
export { addedTerm } from "./scales/measured-rules";
export { parameterSteps, VALUE_STEP } from "./scales/parameter-steps";
export { originOf } from "./scales/scaling";
export { hashText } from "./support/random";
export { mean, rankDescending, variance } from "./support/statistics";
export { defineGame, isGame } from "./task/game";
export { boundedFitness, fitnessOf, metricsOf } from "./task/outcome";
export { isTask, taskOption } from "./task/task";
