// An optimizer at work on a controller's free weights, in the scales of the states that it visits.
import type { Limit } from "../constraints/constraints";
import { type Controller, freeIndices, withFreeWeights } from "../controller/controller";
import type { EpisodeBatch, EpisodeJob } from "../evaluation/evaluator";
import { streamSeed } from "../evaluation/seeds";
import { isBinary } from "../fields/layout";
import type { Loop, Work } from "../loop/method";
import { type Scaling, scalingFor, weightsAt } from "../scales/scaling";
import type { State } from "../scales/spread";
import { createRandom, type Random } from "../support/random";
import { measureAgain, measureStart } from "./measure";
import {
  checkCandidates,
  type Optimizer,
  type OptimizerRequest,
  type SearchSpace,
} from "./optimizer";
import { reshaped, searchSpaceOf } from "./search-space";

/** What a search is given, and never changes. */
export interface SearchSettings {
  readonly optimizer: Optimizer;
  readonly seed: number;
  readonly deterministic: boolean;
  /** Measures the scales of the sensors even where their stated ranges are fair. */
  readonly ignoresRanges?: boolean;
  /** Under limits, even exact scores reach the optimizer as ranks within their generation. */
  readonly limits?: readonly Limit[];
}

/** The state of a search, as plain data. */
export interface Search {
  /** The controller that candidates are weights of. */
  shape: Controller;
  /** The optimizer's own state. */
  optimizer: unknown;
  converged: boolean;
  /** The variables that the optimizer has asked for, until it is told of them. */
  candidates?: readonly Float64Array[];
  /** A sample of the states that it has visited lately. */
  visited: State[];
  /** How variables stand for weights. Without it, they are the weights. */
  scaling?: Scaling;
  /** The generations that it has had, and how many it will have had when it next measures. */
  age: number;
  measureAt: number;
}

/** Where a search is in its run. */
export interface SearchTurn {
  readonly loop: Loop;
  readonly generation: number;
  /** Says where some episodes are to be played, and may add to their jobs. */
  plan(jobs: EpisodeJob[]): Pick<EpisodeBatch, "stage" | "jobs">;
}

function spaceOf({ deterministic, limits }: SearchSettings, shape: Controller): SearchSpace {
  return searchSpaceOf(shape, !deterministic || limits !== undefined);
}

function optimizerFor(settings: SearchSettings, shape: Controller, generation: number): unknown {
  const random = createRandom(streamSeed(settings.seed, "setup", generation));
  return settings.optimizer.init(spaceOf(settings, shape), random);
}

/** A search that begins at a controller, after so many generations. */
export function startSearch(
  settings: SearchSettings,
  shape: Controller,
  generation: number,
): Search {
  const hasNumbers = Object.values(shape.sensors).some(
    (field) => "min" in field && !isBinary(field),
  );
  const optimizer = optimizerFor(settings, shape, generation);
  return {
    shape,
    optimizer,
    converged: false,
    visited: [],
    age: 0,
    measureAt: hasNumbers ? 0 : Infinity,
  };
}

/** The free weights of the next generation, for the search's `shape`. Until it is told, they stay the same. */
export function* askSearch(
  settings: SearchSettings,
  search: Search,
  turn: SearchTurn,
): Work<readonly Float64Array[], never> {
  const { optimizer } = settings;
  if (!search.scaling && search.age >= search.measureAt) {
    yield* measureStart(search, settings, turn);
    // The steps of the rules' numbers are now others.
    if (search.shape.program)
      search.optimizer = optimizerFor(settings, search.shape, turn.generation);
  }
  if (!search.candidates) {
    search.candidates = optimizer.ask(search.optimizer, turn.loop.random("ask", turn.generation));
    checkCandidates(optimizer, search.candidates, freeIndices(search.shape).length);
  }
  if (search.age >= search.measureAt) yield* measureAgain(search, search.candidates, turn);
  return search.candidates.map((variables) => weightsAt(search.scaling, variables));
}

function reshape(
  settings: SearchSettings,
  search: Search,
  request: Exclude<OptimizerRequest, { kind: "stop" }>,
  random: Random,
): void {
  const { optimizer } = settings;
  if (!optimizer.reshape) {
    throw new TypeError(
      `The optimizer "${optimizer.name}" asked for another shape, but has no "reshape".`,
    );
  }
  const { controller, origins } = reshaped(search.shape, request, random);
  const space = spaceOf(settings, controller);
  const { scaling } = search;
  search.shape = controller;
  search.optimizer = optimizer.reshape(search.optimizer, space, origins, random);
  search.scaling = scaling && {
    ...scalingFor(controller, search.visited),
    offsets: Float64Array.from(origins, (origin) => scaling.offsets[origin] ?? 0),
  };
}

/** Tells a search each candidate's fitness. Returns a maker of its best guess, if its optimizer has one. */
export function tellSearch(
  settings: SearchSettings,
  search: Search,
  fitness: Float64Array,
  random: Random,
): () => Controller | undefined {
  const { optimizer } = settings;
  search.candidates = undefined;
  search.age++;
  const request = optimizer.tell(search.optimizer, fitness, random);
  if (request?.kind === "stop") search.converged = true;
  else if (request) reshape(settings, search, request, random);
  return () => centreOfSearch(settings, search);
}

/** A search's best guess, if its optimizer has one. */
export function centreOfSearch(
  { optimizer }: SearchSettings,
  search: Search,
): Controller | undefined {
  const centre = optimizer.centre?.(search.optimizer);
  return centre && withFreeWeights(search.shape, weightsAt(search.scaling, centre));
}

/** Goes on to another task, with the same population. */
export function changeTask({ optimizer }: SearchSettings, search: Search): void {
  search.converged = false;
  if (search.measureAt < Infinity) search.measureAt = search.age;
  optimizer.forgetFitness?.(search.optimizer);
}
