import { messageOf, parseOptions, show } from "@hybrid/internal";
import * as v from "valibot";
import { limitsOf } from "../constraints/constraints";
import type { Feasibility } from "../constraints/evidence";
import type { Controller } from "../controller/controller";
import type { EpisodeBatch } from "../evaluation/evaluator";
import { watchFor } from "../evaluation/in-process";
import { jobPolicy } from "../evaluation/jobs";
import { type Watch, watchPolicy } from "../evaluation/watch-policy";
import { budgetOption } from "../loop/loop-options";
import { RunLoop, type Turn } from "../loop/run-loop";
import type { Policy } from "../policy/policy";
import { checkOutcome, type Outcome } from "../task/outcome";
import { type EpisodeContext, episodeContext } from "../task/task";
import { Evolution } from "./evolution";
import { checkRepeats, checkStart, type SearchOptions, searchOptions } from "./run-options";
import type {
  Budget,
  GenerationRecord,
  GenerationReport,
  RunSettings,
  StopReason,
} from "./run-state";

/** Options of {@link createRun}. */
export interface RunOptions<C extends Controller> extends SearchOptions<C> {
  /** Default: none. */
  budget?: Budget;
  /** Says that a trial's seed has no effect on its score. Default: `false`. */
  deterministic?: boolean;
  /** The text of an earlier `run.save()`, to go on from. */
  resume?: string;
}

/** One episode to play: let `act` play it, with randomness from `seed` or `random`. */
export interface Trial<C extends Controller = Controller> extends EpisodeContext {
  readonly act: Policy<C["sensors"], C["actions"]>;
}

/** A search whose episodes the caller plays. */
export interface Run<C extends Controller = Controller> extends Readonly<Partial<Feasibility>> {
  /** The trials to play next: the same ones until `tell`, and none once the run has ended. */
  ask(): Trial<C>[];
  /** Takes the result of each trial from `ask`, in the same order. */
  tell<Result extends Outcome>(results: ArrayLike<Result>): void;
  /** The whole run as text, for the option `resume`. */
  save(): string;
  readonly best: C;
  readonly episodes: number;
  readonly steps: number;
  readonly history: readonly GenerationRecord[];
  /** Why the run has ended, once it has. */
  readonly stopReason: StopReason | undefined;
}

function checkResults(results: ArrayLike<Outcome>, count: number): Outcome[] {
  if (results?.length !== count) {
    throw new TypeError(
      `tell: expected ${count} results, one for each trial, but got ${show(results)}.`,
    );
  }
  return Array.from(results, (result, trial) => {
    try {
      return checkOutcome(result);
    } catch (cause) {
      throw new TypeError(`tell: trial ${trial} has no valid result. ${messageOf(cause)}`, {
        cause,
      });
    }
  });
}

/** The search of `evolve`, for an engine that owns its loop. The same seed gives the same result. */
export function createRun<C extends Controller>(options: RunOptions<C>): Run<C> {
  const { resume, ...search } = parseOptions(
    "createRun",
    {
      ...searchOptions(),
      budget: v.optional(budgetOption("episodes", "steps", "generations")),
      deterministic: v.optional(v.boolean(), false),
      resume: v.optional(v.string()),
    },
    options,
  );
  const settings: RunSettings = {
    ...search,
    start: checkStart("createRun", search.start),
    advanceAt: [],
    limits: search.constraints && limitsOf(search.constraints),
  };
  checkRepeats("createRun", settings);
  const loop = new RunLoop(new Evolution(settings), { ...settings, isSaved: true });
  if (resume !== undefined) loop.restore(resume);
  const nextTurn = (): Turn<StopReason, GenerationReport> => {
    for (;;) {
      const turn = loop.next();
      if (turn.kind === "jobs" || turn.kind === "end") return turn;
    }
  };
  let turn = nextTurn();
  /** Counts the steps of each trial, through whichever `ask` gave its `act`. */
  let watches: Watch[] = [];

  return {
    ask() {
      if (turn.kind !== "jobs") return [];
      const batch = turn.batch as EpisodeBatch;
      const { jobs } = batch;
      return turn.indices.map((index, trial): Trial<C> => {
        watches[trial] ??= watchFor(batch) as Watch;
        const act = watchPolicy(jobPolicy(jobs[index]), settings.start, watches[trial]);
        return { act: act as Trial<C>["act"], ...episodeContext(jobs[index].seed) };
      });
    },
    tell(results) {
      const indices = turn.kind === "jobs" ? turn.indices : [];
      for (const [trial, outcome] of checkResults(results, indices.length).entries()) {
        loop.record(indices[trial], outcome, watches[trial]?.steps ?? 0, watches[trial]?.decisions);
      }
      watches = [];
      turn = nextTurn();
    },
    save() {
      if (loop.isWhole) return loop.save();
      throw new Error(
        "save: the optimizer failed half way through a step, so the run cannot go on.",
      );
    },
    get best() {
      return loop.result("budget").best as C;
    },
    get feasible() {
      return loop.result("budget").feasible;
    },
    get constraints() {
      return loop.result("budget").constraints;
    },
    get episodes() {
      return loop.spent.episodes;
    },
    get steps() {
      return loop.spent.steps;
    },
    get history() {
      return loop.result("budget").history;
    },
    get stopReason() {
      return turn.kind === "end" ? loop.result(turn.stopReason).stopReason : undefined;
    },
  };
}
