// CMA-ES: Hansen, "The CMA Evolution Strategy: A Tutorial", 2016. `distribution.ts` holds its
// equations, `search.ts` applies them to a space, and `restarts.ts` says which search comes next.
import type { Optimizer, OptimizerRequest, Random, SearchSpace } from "@hybrid/core";
import { rankDescending } from "@hybrid/internal";
import type { ConstrainedOptimizer, Scores } from "../scores";
import {
  askSurrogate,
  createSurrogate,
  type Surrogate,
  tellSurrogate,
} from "../surrogate/surrogate";
import { adaptLagrangian, type Lagrangian, meritOf } from "./lagrangian";
import { hasStalled, type Progress, startProgress } from "./progress";
import { hasSettled, noteFitness, type RunRecord, startRecord } from "./record";
import {
  advanceSchedule,
  originOf,
  populationFactor,
  type Schedule,
  startSchedule,
} from "./restarts";
import { askSearch, centreOf, type Search, tellSearch } from "./search";
import {
  type CmaEsOptions,
  checkSize,
  hasSurrogate,
  leastBatch,
  parseSettings,
  searchFrom,
} from "./settings";

interface CmaEsState {
  /** Its start is where restarts begin, and moves on with each task of a list. */
  space: SearchSpace;
  schedule: Schedule;
  search: Search;
  progress: Progress;
  lagrangian: Lagrangian;
  surrogate: Surrogate | undefined;
  record: RunRecord;
}

/** The surrogate is dropped once the record has stood for this many evaluations a variable. */
const SURROGATE_PATIENCE: number = 500;

function scheduledSearch(
  settings: CmaEsOptions,
  space: SearchSpace,
  schedule: Schedule,
  random: Random,
): Omit<CmaEsState, "record"> {
  const origin = originOf(schedule, space, random);
  const search = searchFrom(settings, space, origin, populationFactor(schedule));
  // A restart that fitted its steps to the start's basin would only find that again.
  if (schedule.restarts > 0 && !space.noisy) search.verdict = undefined;
  const progress = startProgress(space.noisy, schedule.restarts);
  return { space, schedule, search, progress, lagrangian: { terms: [] }, surrogate: undefined };
}

function ask(settings: CmaEsOptions, state: CmaEsState, random: Random): Float64Array[] {
  const { space, search, record } = state;
  const pays =
    hasSurrogate(settings, space) && record.age < SURROGATE_PATIENCE * space.start.length;
  const isWary = populationFactor(state.schedule) > 1;
  state.surrogate = pays ? (state.surrogate ?? createSurrogate(isWary)) : undefined;
  return state.surrogate
    ? askSurrogate(state.surrogate, state, leastBatch(settings), random)
    : askSearch(space, search, random);
}

/** What each candidate of the generation is ranked by, whether or not it was scored. */
function meritsOf(state: CmaEsState, told: Float64Array, scores?: readonly Scores[]): Float64Array {
  const { space, search, surrogate, lagrangian } = state;
  const generation = surrogate
    ? tellSurrogate(surrogate, state, scores ?? Array.from(told, (each) => Float64Array.of(each)))
    : scores;
  if (!generation) return told;
  const hasClosedIn = scores && adaptLagrangian(lagrangian, generation, space.start.length);
  if (hasClosedIn && !space.noisy) state.progress = startProgress(false, 0);
  // First steps must fit within the limits around a feasible start.
  if (search.verdict !== undefined) return told;
  return Float64Array.from(generation, (each) => meritOf(lagrangian, each));
}

function tell(
  settings: CmaEsOptions,
  state: CmaEsState,
  told: Float64Array,
  random: Random,
  scores?: readonly Scores[],
): OptimizerRequest | undefined {
  const fitness = meritsOf(state, told, scores);
  const { space, schedule, search, progress, record } = state;
  const size = space.start.length;
  const count = search.candidates.length;
  const sampled = fitness.length > count ? fitness.subarray(0, count) : fitness;
  const order = rankDescending(sampled);
  schedule.spent[schedule.kind] += told.length;
  noteFitness(record, told);
  const canGoOn = tellSearch(space, search, fitness, order);
  // Predictions set no records, and nor do merits, whose terms keep changing.
  const known = fitness === told || space.noisy ? sampled : told.subarray(0, count);
  const hasEnded =
    hasStalled(progress, known, known === sampled ? order : rankDescending(known), size) ||
    (!space.noisy &&
      hasSettled(record, sampled[order[0]], sampled[order[count - 1]], space, search.distribution));
  if (canGoOn && !hasEnded) return undefined;
  const hasNext = advanceSchedule(schedule, settings.restarts, space.noisy);
  if (space.noisy && !hasNext) {
    // Noisy scores never show that a search has converged, so the last one goes on.
    if (!canGoOn)
      state.search = searchFrom(
        settings,
        space,
        { start: centreOf(space, search), stepFactor: 1 },
        1,
      );
    return undefined;
  }
  // Begun even after the last, since a run over a list of tasks may still ask for more.
  Object.assign(state, scheduledSearch(settings, space, schedule, random));
  return hasNext ? undefined : { kind: "stop" };
}

/**
 * The covariance matrix adaptation evolution strategy, the first choice for numbers and for networks.
 * It keeps to bounds, searches whole numbers, restarts when it is stuck, and needs no tuning.
 */
export function cmaEs(options?: CmaEsOptions): Optimizer {
  const settings = parseSettings(options);
  const optimizer: ConstrainedOptimizer<CmaEsState> = {
    name: "cmaEs",
    settings,
    stateVersion: 3,
    init(space, random) {
      checkSize(settings, space.start.length);
      return {
        ...scheduledSearch(settings, space, startSchedule(), random),
        record: startRecord(),
      };
    },
    ask: (state, random) => ask(settings, state, random),
    tell: (state, fitness, random, scores) => tell(settings, state, fitness, random, scores),
    centre: ({ space, search }) => centreOf(space, search),
    forgetFitness(state) {
      state.space = { ...state.space, start: centreOf(state.space, state.search) };
      state.schedule = startSchedule();
      state.progress = startProgress(state.space.noisy, 0);
      state.record = startRecord();
      state.surrogate = undefined;
    },
  };
  return optimizer;
}
