// A Gaussian process through the scored points that lie nearest to a search's mean. The fitness and
// each limit's excess have their own weights, from one factorisation.
import { boundedFitness } from "@hybrid/core/kit";
import { indexOfHighest, log, median, rankDescending } from "@hybrid/internal";
import { type Lagrangian, meritOf } from "../cma-es/lagrangian";
import { cholesky, dot, solveLower, solveUpper } from "../cma-es/matrix";
import { createScratch, type Scratch } from "../cma-es/scratch";
import { FAILURE, type Scores } from "../scores";
import { type Frame, toFrame } from "./frame";
import { kernelRow, type Points } from "./kernel";
import { logStretch, NO_WARP, nearbyWarps, unwarped, type Warp, warped } from "./warp";

/** A point that has been scored. */
export interface Sample {
  readonly point: Float64Array;
  readonly scores: Scores;
}

export interface Model {
  readonly frame: Frame;
  readonly points: Points;
  /** For each score, the weight of each point. */
  readonly weights: readonly Float64Array[];
  readonly warp: Warp;
  /** The best of the points. */
  readonly best: Float64Array;
}

/** The variance of the error allowed at the best point, and what a median loss adds to it. */
const SLACK: number = 1e-9;
const SLACK_FOR_LOSS: number = 1e-7;
const LARGEST_LOSS: number = 1e3;
/** Keeps the kernel's matrix positive definite through rounding. */
const JITTER: number = 1e-14;

const kernelMatrix: Scratch = /* @__PURE__ */ createScratch();
const kernels: Scratch = /* @__PURE__ */ createScratch();
const position: Scratch = /* @__PURE__ */ createScratch();

/** The `count` samples nearest to a frame's centre, and that frame with their median distance as 1. */
function nearest(
  samples: readonly Sample[],
  frame: Frame,
  count: number,
): { frame: Frame; chosen: Sample[] } {
  const { centre, axes } = frame;
  const z = position(centre.length);
  const nearness = samples.map(({ point }) => -dot(toFrame(frame, point, z), z));
  const order = rankDescending(nearness).slice(0, count);
  const radius = Math.sqrt(-nearness[order[order.length >> 1]]);
  return {
    frame: { centre, axes: axes.map((entry) => entry * radius) },
    chosen: order.map((at) => samples[at]),
  };
}

/** The Cholesky factor of the points' kernels. A point with a larger loss is fitted more loosely. */
function factorise(points: Points, losses: readonly number[]): Float64Array | undefined {
  const count = losses.length;
  const size = points.rows.length / count;
  const [matrix, z] = [kernelMatrix(count * count), position(size)];
  for (let row = 0; row < count; row++) {
    const diagonal = row * count + row;
    for (let index = 0; index < size; index++) z[index] = points.rows[row * size + index];
    kernelRow(points, z, row + 1, matrix, row * count);
    const loss = Math.min(losses[row], LARGEST_LOSS);
    matrix[diagonal] += JITTER * matrix[diagonal] + SLACK + SLACK_FOR_LOSS * loss * loss;
  }
  return cholesky(matrix, matrix, count) ? matrix : undefined;
}

function likeliest(warps: readonly Warp[], fitness: readonly number[], factor: Float64Array): Warp {
  const whitened = kernels(fitness.length);
  const likelihoods = warps.map((warp) => {
    for (let row = 0; row < fitness.length; row++) whitened[row] = warped(warp, fitness[row]);
    solveLower(factor, whitened);
    return logStretch(warp, fitness) - (fitness.length / 2) * log(dot(whitened, whitened));
  });
  return warps[Math.max(0, indexOfHighest(likelihoods))];
}

function pointsOf(samples: readonly Sample[], frame: Frame): Points {
  const size = frame.centre.length;
  const rows = new Float64Array(samples.length * size);
  const z = position(size);
  const squares = samples.map(({ point }, row) => {
    toFrame(frame, point, z);
    for (let index = 0; index < size; index++) rows[row * size + index] = z[index];
    return dot(z, z);
  });
  return { rows, squares };
}

/** What a fit goes by, beside the samples. */
export interface Fitting {
  readonly frame: Frame;
  /** The most samples to fit. */
  readonly count: number;
  readonly lagrangian: Lagrangian;
  /** The last model's warp, and a number that differs from fit to fit. */
  readonly warp: Warp | undefined;
  readonly turn: number;
}

/** Gives nothing if the samples are too alike to tell anything. */
export function fitModel(samples: readonly Sample[], fitting: Fitting): Model | undefined {
  const { lagrangian, warp: last = NO_WARP } = fitting;
  const { frame, chosen } = nearest(samples, fitting.frame, fitting.count);
  const points = pointsOf(chosen, frame);
  const merits = chosen.map(({ scores }) => meritOf(lagrangian, scores));
  const best = indexOfHighest(merits);
  const top = merits[best];
  const unit = top - median(merits);
  const losses = merits.map((merit) => (top - merit) / unit);
  const factor = unit > 0 && factorise(points, losses);
  if (!factor) return undefined;

  const { point, scores } = chosen[best];
  // Limits trade against the fitness in its own units, so under them it is not warped.
  const warp =
    scores.length > 1
      ? { ...NO_WARP, top: scores[0], shift: 0 }
      : likeliest(
          nearbyWarps({ top, unit, shift: last.shift, power: last.power }, fitting.turn),
          merits,
          factor,
        );
  const weights: Float64Array[] = [];
  for (let at = 0; at < scores.length; at++) {
    const column = new Float64Array(chosen.length);
    for (let row = 0; row < column.length; row++) {
      const score = chosen[row].scores[at];
      column[row] = at === 0 ? warped(warp, score) : score;
    }
    weights.push(solveUpper(factor, solveLower(factor, column)));
    if (!Number.isFinite(dot(column, column))) return undefined;
  }
  return { frame, points, weights, warp, best: toFrame(frame, point, point.slice()) };
}

/** The scores at a place in the model's frame, with the fitness still warped. */
export function scoresAt({ points, weights }: Model, z: Float64Array): Scores {
  const row = kernels(points.squares.length);
  kernelRow(points, z, row.length, row, 0);
  const scores = new Float64Array(weights.length);
  for (let at = 0; at < scores.length; at++) scores[at] = dot(row, weights[at]);
  return scores;
}

/** The scores that the model expects of a point. */
export function predict(model: Model, point: Float64Array): Scores {
  const scores = scoresAt(model, toFrame(model.frame, point, position(point.length)));
  scores[0] = unwarped(model.warp, scores[0]);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Number.isNaN(scores[at]) ? FAILURE : boundedFitness(scores[at]);
  }
  return scores;
}
