// The normal distribution that CMA-ES samples and adapts. It knows nothing of bounds or restarts.
// Equation numbers are those of Hansen, "The CMA Evolution Strategy: A Tutorial", 2016.
//
// Samples are mirrored: of d directions, candidate k follows number k, and candidate d + k goes the
// opposite way. That tells more about the slope, and halves the matrix arithmetic.
import type { Random } from "@hybrid/core";
import { exp } from "@hybrid/internal";
import {
  asFull,
  type Covariance,
  correlate,
  createCovariance,
  updateCovariance,
  varianceOf,
} from "./covariance";
import { drawDirections } from "./directions";
import { dot, solveLower } from "./matrix";
import { createScratch, type Scratch } from "./scratch";
import { createStrategy, type Strategy } from "./strategy";

/** A sample is mean ± sigma · scales ∘ y, where y has the covariance C. */
export interface Distribution {
  readonly strategy: Strategy;
  readonly mean: Float64Array;
  readonly scales: Float64Array;
  sigma: number;
  readonly covariance: Covariance;
  /** p_σ and p_c: fading sums of the mean's moves, before and after they are shaped by C. */
  readonly sigmaPath: Float64Array;
  readonly covariancePath: Float64Array;
  /** The variance that each entry of `sigmaPath` would have by chance. It rises from 0 to 1. */
  pathVariance: number;
  /** The last directions: z with a row for each, their |z|², and y with a column for each. */
  readonly normals: Float64Array;
  readonly squares: Float64Array;
  readonly moves: Float64Array;
}

const directionWeights: Scratch = /* @__PURE__ */ createScratch();

export function createDistribution(
  mean: Float64Array,
  scales: Float64Array,
  populationSize: number,
  isDiagonal: boolean,
): Distribution {
  const size = mean.length;
  const directions = Math.ceil(populationSize / 2);
  return {
    strategy: createStrategy(size, populationSize, isDiagonal),
    mean,
    scales,
    sigma: 1,
    covariance: createCovariance(size, isDiagonal),
    sigmaPath: new Float64Array(size),
    covariancePath: new Float64Array(size),
    pathVariance: 0,
    normals: new Float64Array(size * directions),
    squares: new Float64Array(directions),
    moves: new Float64Array(size * directions),
  };
}

/** The standard deviation of one variable. */
export function deviationOf(distribution: Distribution, index: number): number {
  const { sigma, scales, covariance } = distribution;
  return sigma * scales[index] * Math.sqrt(varianceOf(covariance, index, scales.length));
}

/** Draws a generation's directions: equations 38 and 39. */
export function sample(distribution: Distribution, random: Random): void {
  const { mean, covariance, normals, squares, moves } = distribution;
  drawDirections(normals, squares, random);
  correlate(covariance, normals, moves, mean.length);
}

/**
 * Turns the first direction toward a point, no further than a sample might go: Hansen, "Injecting
 * External Solutions Into CMA-ES", 2011.
 */
export function inject(distribution: Distribution, point: Float64Array): void {
  const { mean, sigma, scales, covariance, normals, squares, moves } = distribution;
  const size = mean.length;
  const move = point.map((value, index) => (value - mean[index]) / (sigma * scales[index]));
  const normal = solveLower(asFull(covariance).factor, move.slice());
  const length = Math.sqrt(dot(normal, normal));
  if (!(length > 0 && length < Infinity)) return;
  const share = Math.min(1, (Math.sqrt(size) + (2 * size) / (size + 2)) / length);
  // The active update would stretch a short move to full length, though it says little.
  squares[0] = Math.max(share * length * share * length, size);
  for (let index = 0; index < size; index++) {
    normals[index] = share * normal[index];
    moves[index * squares.length] = share * move[index];
  }
}

/** Each direction's weight in the move of the mean: that of one candidate, less its mirror's. */
function meanWeights({ strategy, squares }: Distribution, order: readonly number[]): Float64Array {
  const count = squares.length;
  const weights = directionWeights(count).fill(0);
  for (let rank = 0; strategy.weights[rank] > 0; rank++) {
    const candidate = order[rank];
    if (candidate < count) weights[candidate] += strategy.weights[rank];
    else weights[candidate - count] -= strategy.weights[rank];
  }
  return weights;
}

/** Equation 43. Returns the path's squared length. */
function extendSigmaPath(distribution: Distribution, weights: Float64Array): number {
  const { strategy, sigmaPath, normals } = distribution;
  const { sigmaRate, moveScale } = strategy;
  const size = sigmaPath.length;
  const share = sigmaRate * (2 - sigmaRate);
  const gain = Math.sqrt(share) * moveScale;
  let square = 0;
  for (let index = 0; index < size; index++) {
    let normal = 0;
    for (let direction = 0; direction < weights.length; direction++) {
      normal += weights[direction] * normals[direction * size + index];
    }
    sigmaPath[index] = (1 - sigmaRate) * sigmaPath[index] + gain * normal;
    square += sigmaPath[index] * sigmaPath[index];
  }
  distribution.pathVariance += share * (1 - distribution.pathVariance);
  return square;
}

/** Equations 41, 42 and 45. */
function moveMean(distribution: Distribution, weights: Float64Array, pathShare: number): void {
  const { strategy, mean, scales, sigma, covariancePath, moves } = distribution;
  const { pathRate, moveScale } = strategy;
  const gain = Math.sqrt(pathShare) * moveScale;
  for (let index = 0, at = 0; index < mean.length; index++) {
    let move = 0;
    for (let direction = 0; direction < weights.length; direction++) {
      move += weights[direction] * moves[at++];
    }
    mean[index] += sigma * scales[index] * move;
    covariancePath[index] = (1 - pathRate) * covariancePath[index] + gain * move;
  }
}

/** Equations 46 and 47, the active update: the worse half shrink the covariance along their moves. */
function adaptCovariance(
  distribution: Distribution,
  order: readonly number[],
  lostShare: number,
): boolean {
  const { strategy, covariance, covariancePath: path, squares, moves } = distribution;
  const { rankOneRate: pathWeight, rankMuRate } = strategy;
  const weights = directionWeights(squares.length).fill(0);
  let keep = 1 - pathWeight * (1 - lostShare);
  for (let rank = 0; rank < order.length; rank++) {
    const direction = order[rank] % squares.length;
    const weight = rankMuRate * strategy.weights[rank];
    keep -= weight;
    weights[direction] += weight < 0 ? (weight * path.length) / squares[direction] : weight;
  }
  const rate = pathWeight + rankMuRate;
  return updateCovariance(covariance, { keep, path, pathWeight, moves, weights, rate });
}

/** Learns from the last candidates, listed best first. Returns false if it can be sampled no more. */
export function adapt(distribution: Distribution, order: readonly number[]): boolean {
  const { sigmaRate, sigmaDamping, pathRate } = distribution.strategy;
  const size = distribution.mean.length;
  const weights = meanWeights(distribution, order);
  const square = extendSigmaPath(distribution, weights);
  // h_σ: while the step size is far too small, the long path would stretch the covariance instead.
  const isRushing = square / distribution.pathVariance > size * (2 + 4 / (size + 1));
  const pathShare = pathRate * (2 - pathRate);
  moveMean(distribution, weights, isRushing ? 0 : pathShare);
  const chanceLength = Math.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size));
  const growth = (sigmaRate / sigmaDamping) * (Math.sqrt(square) / chanceLength - 1);
  distribution.sigma *= exp(Math.min(growth, 1)); // (44)
  return adaptCovariance(distribution, order, isRushing ? pathShare : 0);
}
