export {
  type BooleanField,
  boolean,
  type ChoiceField,
  type Constraints,
  choice,
  type Evaluator,
  type Field,
  type Fields,
  type IntegerField,
  integer,
  type Optimizer,
  type Outcome,
  type RealField,
  real,
  type SearchSpace,
  type StopReason,
  type Values,
  type VectorField,
  vector,
} from "@hybrid/core";
export { cmaEs } from "./cma-es/cma-es";
export type { CmaEsOptions } from "./cma-es/settings";
export { type GeneticAlgorithmOptions, geneticAlgorithm } from "./genetic-algorithm";
export {
  type Objective,
  type OptimizeOptions,
  type OptimizeResult,
  optimize,
} from "./optimize/optimize";
export type { OptimizeReport } from "./optimize/search";
export type { Steps } from "./optimize/variable-options";
export {
  evolveTrainingSet,
  type ScoredExample,
  type TrainingSet,
} from "./training-set/evolve-training-set";
export type { LabellingReport } from "./training-set/labelling";
export type { LabellingProgress, TrainingSetOptions } from "./training-set/training-set-options";
