// A run of neighbouring jobs, in the form in which it travels to a worker and back.
import type { Batch, Controller, EpisodeJob, Match, Side, Step } from "@hybrid/core";
import { asVariant, textOf } from "./controllers";
import type { Failure } from "./failure";
import type { PackedOutcomes } from "./outcomes";
import type { Range } from "./share";

/**
 * What a worker is sent. It is plain data, and holds no code. Episodes go as strings and flat arrays,
 * which copy many times faster than a graph of objects.
 */
export interface Slice {
  /** The caller's subject, as `describeSubject` puts it. */
  readonly subject: string;
  /** The milliseconds that each job may take. */
  readonly timeLimit?: number;
  /** Calls are all here, but the jobs of episodes are in the next two. */
  readonly batch: Batch;
  readonly controllers: readonly string[];
  /** The `EpisodeVectors` of episodes. Calls have none. */
  readonly vectors: readonly ArrayLike<number>[];
}

type EpisodeVectors = [
  /**
   * Three numbers for each series of jobs with one player: its length, its controller's place, and
   * the place of its free weights among the vectors, or else 0.
   */
  players: number[],
  seeds: number[],
  /** For matches: twice the place of each job's opponent among the controllers, plus its side. */
  matches: number[],
  ...weights: Float64Array[],
];

/** What a worker sends back. */
export interface SliceResult {
  /** What messages call the worker. */
  readonly worker: string;
  /** The jobs that it took. Default: all. */
  readonly runs?: readonly Range[];
  /** Those of the first jobs that it took. The rest, unless one failed, are to be sent again. */
  readonly outcomes: PackedOutcomes;
  /** How often each episode called `act`. */
  readonly steps?: readonly number[];
  /** Each episode's sample of decisions, if the batch asks for them. */
  readonly decisions?: readonly Step[][];
  /** How long they took. */
  readonly milliseconds: number;
  /** The one that took longest, by its place among the outcomes. */
  readonly slowest?: { readonly job: number; readonly milliseconds: number };
  readonly failure?: Failure;
}

export const WORKER_THREAD: string = "A worker thread";

function placeOf(places: Map<Controller, number>, controller: Controller): number {
  const known = places.get(controller);
  if (known !== undefined) return known;
  places.set(controller, places.size);
  return places.size - 1;
}

function seedOf({ seed }: EpisodeJob): number {
  return seed;
}

function codeOf({ opponent, side }: Match, places: Map<Controller, number>): number {
  return 2 * placeOf(places, opponent) + side;
}

/** The index of the first job of each series with one player. */
function seriesStarts(jobs: readonly EpisodeJob[]): number[] {
  const starts: number[] = [];
  for (let at = 0; at < jobs.length; at++) {
    const { controller, freeWeights } = jobs[at];
    const last = at > 0 ? jobs[at - 1] : undefined;
    if (last?.controller !== controller || last.freeWeights !== freeWeights) starts.push(at);
  }
  return starts;
}

/** Adds the jobs' controllers to `places`. */
function packJobs(jobs: readonly EpisodeJob[], places: Map<Controller, number>): EpisodeVectors {
  const players: number[] = [];
  const matches = jobs[0]?.match ? jobs.map(({ match }) => codeOf(match as Match, places)) : [];
  const vectors: EpisodeVectors = [players, jobs.map(seedOf), matches];
  // With a loop here, V8 would compile all that it calls again for each new form of controller.
  seriesStarts(jobs).forEach((start, series, starts) => {
    const job = jobs[start];
    const { controller, freeWeights } = job.freeWeights ? job : asVariant(job.controller);
    const length = (series + 1 < starts.length ? starts[series + 1] : jobs.length) - start;
    const weights = freeWeights ? vectors.push(freeWeights) - 1 : 0;
    players.push(length, placeOf(places, controller), weights);
  });
  return vectors;
}

function unpackJobs(vectors: Slice["vectors"], controllers: readonly Controller[]): EpisodeJob[] {
  const [players, seeds, matches] = vectors;
  const jobs: EpisodeJob[] = [];
  for (let at = 0; at < players.length; at += 3) {
    const controller = controllers[players[at + 1]];
    const freeWeights = players[at + 2] ? (vectors[players[at + 2]] as Float64Array) : undefined;
    for (let repeat = 0; repeat < players[at]; repeat++) {
      const seed = seeds[jobs.length];
      if (matches.length === 0) {
        jobs.push({ controller, freeWeights, seed });
        continue;
      }
      const code = matches[jobs.length];
      const match = { opponent: controllers[code >> 1], side: (code & 1) as Side };
      jobs.push({ controller, freeWeights, seed, match });
    }
  }
  return jobs;
}

/** The batch of the jobs from `start` up to, but not including, `end`. */
export function partOf(batch: Batch, start: number, end: number): Batch {
  if (end - start === batch.jobs.length) return batch;
  return { ...batch, jobs: batch.jobs.slice(start, end) } as Batch;
}

/** A batch, ready to travel. */
export function packSlice(batch: Batch, subject: string, timeLimit?: number): Slice {
  if (batch.kind === "calls") return { subject, timeLimit, batch, controllers: [], vectors: [] };
  const places = new Map<Controller, number>();
  const vectors = packJobs(batch.jobs, places);
  const controllers: string[] = [];
  for (const controller of places.keys()) controllers.push(textOf(controller));
  return { subject, timeLimit, batch: partOf(batch, 0, 0), controllers, vectors };
}

/** The batch that `packSlice` packed, given its controllers. Neighbouring jobs share their objects again. */
export function unpackSlice(
  { batch, vectors }: Pick<Slice, "batch" | "vectors">,
  controllers: readonly Controller[],
): Batch {
  if (batch.kind === "calls") return batch;
  return { ...batch, jobs: unpackJobs(vectors, controllers) };
}

/** The result of a slice that was not played: it failed, or else it is to be sent again. */
export function unplayedSlice(failure?: Failure): SliceResult {
  return { worker: WORKER_THREAD, outcomes: [], milliseconds: 0, failure };
}
