// `optimize` on an exact function: generations of an optimizer, in which only new points are scored.
import type { Fields, Metrics, Values } from "@hybrid/core";
import {
  feasibilityOf,
  gatherEvidence,
  type Loop,
  type MethodState,
  metricsOf,
  type Results,
  type Work,
} from "@hybrid/core/kit";
import { askOptimizer, tellOptimizer } from "../ask-tell";
import {
  complete,
  completeRows,
  createScoreCache,
  type Lookup,
  lookUp,
  type ScoreCache,
} from "../score-cache";
import type { Scores } from "../scores";
import { checkMetrics, rankOf, rankOutcome, scoresOf } from "./goal";
import {
  type Finding,
  type OptimizeReport,
  progressOf,
  type Search,
  type Settings,
} from "./search";

interface State {
  readonly best: Float64Array;
  /** What the function returned for `best`. The fitness is NaN until something has been scored. */
  metrics: Metrics;
  readonly cache: ScoreCache;
  generation: number;
  /** How many generations of repeated points have not been made up for by new ones. */
  repeats: number;
  hasConverged: boolean;
  optimizer?: { readonly version: number | undefined; readonly state: unknown };
  /** The generation that is being scored, or the start. */
  pending?: Lookup;
}

/** Repeats cost time but no budget, so one candidate in this many should be new. */
const CANDIDATES_PER_POINT: number = 100;
/** An optimizer that falls this many generations short of that has nothing left to try. */
const MOST_REPEATS: number = 200;

/** A cache starts with room for the budget, up to this many points. */
const FIRST_CACHE: number = 8192;

export class FunctionSearch<F extends Fields> implements Search<F> {
  readonly state: MethodState = {
    save: (unfinished) => {
      const { best, metrics } = this.bestSoFar(unfinished);
      return { record: { best, metrics }, working: this.now };
    },
    restore: ({ working }) => {
      this.now = working as State;
    },
  };
  private now: State;
  /** Each candidate's confined point, in arrays that every generation uses again. */
  private readonly points: Float64Array[] = [];

  constructor(private readonly settings: Settings<F>) {
    this.now = {
      best: settings.variables.start.slice(),
      metrics: { fitness: Number.NaN },
      cache: createScoreCache(Math.min(settings.budget, FIRST_CACHE), 1 + settings.limits.length),
      generation: 0,
      repeats: 0,
      hasConverged: false,
    };
  }

  *run(loop: Loop): Work<"target" | "converged", OptimizeReport<F>> {
    const { now: state, settings } = this;
    const { variables, optimizer } = settings;
    if ((settings.scoresStart || variables.count === 1) && state.cache.count === 0) {
      state.pending = lookUp(state.cache, [state.best.slice()]);
    }
    if (state.pending && !this.hasOptimizer()) this.take(yield this.batch());
    while (state.pending || !this.isOver()) {
      const own = this.optimizerState(loop);
      state.pending ??= this.ask(own, loop);
      const hasNews = state.pending.unscored.length > 0;
      const { ranks, scores } = this.take(yield this.batch());
      const random = loop.random("tell", state.generation++);
      state.hasConverged = !tellOptimizer(optimizer, own, ranks, random, scores);
      if (!hasNews) yield;
      else if (settings.reportsProgress) yield progressOf(state.generation, this.bestSoFar());
    }
    return this.hasReached(state.metrics) ? "target" : "converged";
  }

  hasReached(metrics: Metrics): boolean {
    const { sign, target } = this.settings;
    return target !== undefined && rankOutcome(this.settings, metrics) >= sign * target;
  }

  bestSoFar(unfinished?: Results): Finding<F> {
    const { limits, variables } = this.settings;
    const job = unfinished ? this.improvementIn(unfinished) : -1;
    const found = this.now.pending?.unscored[job];
    const best = variables.fields.decode(found ?? this.now.best);
    const metrics = found && unfinished ? metricsOf(unfinished.outcomes[job]) : this.now.metrics;
    if (limits.length === 0) return { best, metrics };
    return { best, metrics, ...feasibilityOf(limits, gatherEvidence(limits, [metrics]), true) };
  }

  private isOver(): boolean {
    const { hasConverged, repeats, cache, metrics } = this.now;
    const isExhausted = cache.count >= this.settings.variables.count || repeats >= MOST_REPEATS;
    return hasConverged || isExhausted || this.hasReached(metrics);
  }

  private hasOptimizer(): boolean {
    const saved = this.now.optimizer;
    return saved !== undefined && saved.version === this.settings.optimizer.stateVersion;
  }

  /** An optimizer whose saved state is of another version starts afresh, from the best so far. */
  private optimizerState(loop: Loop): unknown {
    const { now: state } = this;
    const { optimizer, variables } = this.settings;
    const { space } = variables;
    if (this.hasOptimizer()) return state.optimizer?.state;
    const version = optimizer.stateVersion;
    const start = state.optimizer ? variables.candidateOf(state.best) : space.start;
    state.optimizer = { version, state: optimizer.init({ ...space, start }, loop.random("init")) };
    return state.optimizer.state;
  }

  private ask(own: unknown, loop: Loop): Lookup {
    const { variables, optimizer } = this.settings;
    const random = loop.random("ask", this.now.generation);
    const candidates = askOptimizer(optimizer, own, variables.space.start.length, random);
    const { points } = this;
    points.length = candidates.length;
    for (let at = 0; at < points.length; at++)
      points[at] = variables.pointOf(candidates[at], points[at]);
    return lookUp(this.now.cache, points);
  }

  private batch(): { kind: "calls"; jobs: [Values<F>][] } {
    const { decode } = this.settings.variables.fields;
    const { unscored } = this.now.pending as Lookup;
    return { kind: "calls", jobs: unscored.map((point) => [decode(point)]) };
  }

  /** The first job with the highest rank, if that beats the best so far; otherwise −1. */
  private improvementIn({ fitness, outcomes }: Results): number {
    const { settings } = this;
    const isPlain = settings.limits.length === 0;
    let highest = rankOutcome(settings, this.now.metrics);
    let found = -1;
    for (let job = 0; job < fitness.length; job++) {
      if (Number.isNaN(fitness[job])) continue;
      const rank = isPlain ? settings.sign * fitness[job] : rankOutcome(settings, outcomes[job]);
      if (rank <= highest) continue;
      highest = rank;
      found = job;
    }
    return found;
  }

  /** Takes the results of the pending points, and gives each one's rank, and its scores under limits. */
  private take(results: Results): { ranks: Float64Array; scores?: Scores[] } {
    const { now: state, settings } = this;
    const pending = state.pending as Lookup;
    const { fitness, outcomes } = results;
    if (!Number.isFinite(state.metrics.fitness)) checkMetrics(settings, outcomes);
    const job = this.improvementIn(results);
    if (job >= 0) {
      state.best.set(pending.unscored[job]);
      state.metrics = metricsOf(outcomes[job]);
    }
    const earned = (CANDIDATES_PER_POINT * fitness.length) / pending.entries.length;
    state.repeats = Math.max(0, state.repeats + 1 - earned);
    state.pending = undefined;
    if (settings.limits.length > 0) {
      const fresh = outcomes.map((outcome) => scoresOf(settings, outcome));
      const scores = completeRows(state.cache, pending, fresh);
      return { ranks: Float64Array.from(scores, rankOf), scores };
    }
    for (let index = 0; index < fitness.length; index++) fitness[index] *= settings.sign;
    return { ranks: complete(state.cache, pending, fitness) };
  }
}
