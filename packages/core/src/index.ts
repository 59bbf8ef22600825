export type { Constraint, Constraints } from "./constraints/constraints";
export type { ConstraintResult, Feasibility } from "./constraints/evidence";
export type {
  Activation,
  Controller,
  DenseLayer,
  Layer,
  SelectLayer,
  Span,
  SparseLayer,
  UnitLabel,
} from "./controller/controller";
export { type ControllerOptions, createController } from "./controller/create-controller";
export { type ExtendOptions, extend } from "./controller/extend";
export {
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  type PlayerOf,
} from "./evaluation/evaluate";
export type {
  Batch,
  BatchContext,
  CallBatch,
  EpisodeBatch,
  EpisodeJob,
  Evaluator,
  JobError,
  Match,
  Subject,
} from "./evaluation/evaluator";
export { type InProcessOptions, inProcess } from "./evaluation/in-process";
export { type Episode, runEpisode, type Step } from "./evaluation/run-episode";
export type { RunnerOptions } from "./evaluation/runner";
export { createRun, type Run, type RunOptions, type Trial } from "./evolution/create-run";
export { type EvolveOptions, evolve } from "./evolution/evolve";
export type { Group, Optimizer, OptimizerRequest, SearchSpace } from "./evolution/optimizer";
export type { SearchOptions } from "./evolution/run-options";
export type {
  Budget,
  GenerationRecord,
  GenerationReport,
  RunResult,
  StopReason,
} from "./evolution/run-state";
export { toDeclarations, toModule } from "./export/to-module";
export {
  type BooleanField,
  boolean,
  type ChoiceField,
  choice,
  type Field,
  type Fields,
  type IntegerField,
  integer,
  type NumberField,
  type Observation,
  type RealField,
  real,
  type Signature,
  type ValueOf,
  type Values,
  type VectorField,
  vector,
} from "./fields/fields";
export type { LoopOptions } from "./loop/loop-options";
export type { Progress, RunError, Spent } from "./loop/method";
export { createPolicy } from "./policy/create-policy";
export type { Policy, PolicyFunction } from "./policy/policy";
export * from "./program/public";
export type { Checkpoint } from "./saving/checkpoint";
export { deserialize, serialize } from "./saving/serialize";
export { createRandom, deriveSeed, type Random } from "./support/random";
export { checkTask, type TaskCheck } from "./task/check-task";
export {
  type Environment,
  type EnvironmentOptions,
  type EnvironmentTask,
  fromEnvironment,
} from "./task/from-environment";
export type { AnyGame, Game, LikeGame, PlayMatch, Side } from "./task/game";
export type { Metrics, MetricsOf, Outcome } from "./task/outcome";
export { defineProblem, type Example, type Problem, type ProblemDefinition } from "./task/problem";
export type { SensorSummary } from "./task/sensor-statistics";
export {
  type AnyTask,
  defineTask,
  type EpisodeContext,
  type Task,
  type TaskMetrics,
} from "./task/task";
export type { TaskFault } from "./task/task-fault";
export type { AnyObservation, Transition } from "./task/transition";
