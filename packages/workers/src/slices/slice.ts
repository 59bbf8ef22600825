// A run of neighbouring jobs, in the form in which it travels to a worker and back.
import type {
  Batch,
  CallBatch,
  Controller,
  EpisodeBatch,
  EpisodeJob,
  Side,
  Step,
} from "@hybrid/core";
import { asVariant, controllerOf, textOf } from "./controllers";
import type { Failure } from "./failure";
import type { PackedOutcomes } from "./outcomes";
import type { Range, Share } from "./share";

/** Episodes as strings and flat arrays, which copy many times faster than a graph of objects. */
export interface PackedEpisodes extends Omit<EpisodeBatch, "jobs"> {
  readonly controllers: readonly string[];
  /** For each series of jobs with one player: how many, and the places of its controller and weights. */
  readonly players: readonly (readonly [jobs: number, controller: number, weights: number])[];
  /** The players' free weights. One that has none has the place −1. */
  readonly weights: readonly Float64Array[];
  readonly seeds: Float64Array;
  /** For matches: twice the place of each job's opponent among the controllers, plus its side. */
  readonly matches?: Uint32Array;
}

/** What a worker is sent. It is plain data, and holds no code. */
export interface Slice {
  /** The caller's subject, as `describeSubject` puts it. */
  readonly subject: string;
  /** The milliseconds that each job may take. */
  readonly timeLimit?: number;
  readonly work: PackedEpisodes | CallBatch;
  /** Given if other threads of this process are sent the same slice. */
  readonly share?: Share;
}

/** What a worker sends back. */
export interface SliceResult {
  /** The jobs that it took from a shared slice. Default: it took all. */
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

function packEpisodes({ jobs, ...settings }: EpisodeBatch): PackedEpisodes {
  const places = new Map<Controller, number>();
  const players: [number, number, number][] = [];
  const weights: Float64Array[] = [];
  const seeds = new Float64Array(jobs.length);
  const matches = jobs[0]?.match && new Uint32Array(jobs.length);
  const placeOf = (controller: Controller): number => {
    if (!places.has(controller)) places.set(controller, places.size);
    return places.get(controller) as number;
  };
  for (let index = 0; index < jobs.length; index++) {
    const { controller, freeWeights, seed, match } = jobs[index];
    const last = index > 0 ? jobs[index - 1] : undefined;
    if (last?.controller !== controller || last.freeWeights !== freeWeights) {
      const sent = freeWeights ? jobs[index] : asVariant(controller);
      players.push([0, placeOf(sent.controller), sent.freeWeights ? weights.length : -1]);
      if (sent.freeWeights) weights.push(sent.freeWeights);
    }
    players[players.length - 1][0]++;
    seeds[index] = seed;
    if (matches && match) matches[index] = 2 * placeOf(match.opponent) + match.side;
  }
  const controllers = Array.from(places.keys(), textOf);
  return { ...settings, controllers, players, weights, seeds, matches };
}

function unpackEpisodes(work: PackedEpisodes): EpisodeBatch {
  const { controllers: sent, players, weights, seeds, matches, ...settings } = work;
  const controllers = sent.map(controllerOf);
  const jobs: EpisodeJob[] = [];
  for (const [count, place, vector] of players) {
    const freeWeights = vector < 0 ? undefined : weights[vector];
    for (let repeat = 0; repeat < count; repeat++) {
      const job = { controller: controllers[place], freeWeights, seed: seeds[jobs.length] };
      const code = matches?.[jobs.length];
      if (code === undefined) jobs.push(job);
      else
        jobs.push({
          ...job,
          match: { opponent: controllers[code >> 1], side: (code & 1) as Side },
        });
    }
  }
  return { ...settings, jobs };
}

/** The batch of the jobs from `start` up to, but not including, `end`. */
export function partOf(batch: Batch, start: number, end: number): Batch {
  return { ...batch, jobs: batch.jobs.slice(start, end) } as Batch;
}

/** A batch, ready to travel. */
export function packSlice(batch: Batch, subject: string, timeLimit?: number): Slice {
  return { subject, timeLimit, work: batch.kind === "episodes" ? packEpisodes(batch) : batch };
}

/** The batch that `packSlice` packed, whose neighbouring jobs share their objects again. */
export function unpackSlice({ work }: Slice): Batch {
  return work.kind === "episodes" ? unpackEpisodes(work) : work;
}

/** The result of a slice that was not played: it failed, or else it is to be sent again. */
export function unplayedSlice(failure?: Failure): SliceResult {
  return { outcomes: [], milliseconds: 0, failure };
}
