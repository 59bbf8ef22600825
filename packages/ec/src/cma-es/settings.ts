// The options of `cmaEs`, and the size and form that they give each search.
import type { SearchSpace } from "@hybrid/core";
import { parseOptions, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { beginSearch, type Origin, type Search } from "./search";
import { defaultPopulationSize } from "./strategy";

/** Options of `cmaEs`. */
export interface CmaEsOptions {
  /** Candidates in a generation, at first. Restarts raise it. Default: 4 + 3 ln n for n variables. */
  populationSize?: number;
  /**
   * `"full"` learns how variables depend on each other, in time and memory that grow with n², and
   * takes up to 4,000. `"diagonal"` learns only their scales. Default: full up to 100 variables.
   */
  covariance?: "full" | "diagonal";
  /**
   * How many more searches may follow the first. Default: as many as come before the population has
   * doubled 9 times, and no limit under noise.
   */
  restarts?: number;
  /**
   * Whether a model of an exact fitness picks the few candidates that are worth scoring. It takes a
   * full covariance and up to 50 variables. Default: on up to 20.
   */
  surrogate?: boolean;
  /**
   * The fewest candidates of a generation that the surrogate has scored: set it to the number that
   * can be scored at once. Default: `populationSize` if that is given, and otherwise 2.
   */
  minBatch?: number;
}

const LARGEST_DEFAULT_FULL: number = 100;
const LARGEST_FULL: number = 4000;
const LARGEST_DEFAULT_SURROGATE: number = 20;
const LARGEST_SURROGATE: number = 50;
/** A population grows no further once its candidates hold this many numbers between them. */
const MOST_NUMBERS: number = 2_000_000;

export function parseSettings(options: CmaEsOptions | undefined): CmaEsOptions {
  const schemas = {
    populationSize: v.optional(wholeNumber(2, 1_000_000)),
    covariance: v.optional(v.picklist(["full", "diagonal"])),
    restarts: v.optional(wholeNumber(0)),
    surrogate: v.optional(v.boolean()),
    minBatch: v.optional(wholeNumber(1)),
  };
  const settings = parseOptions("cmaEs", schemas, options);
  if (settings.surrogate && settings.covariance === "diagonal") {
    throw new TypeError('cmaEs: "surrogate" needs a full covariance, but that is "diagonal".');
  }
  return settings;
}

export function checkSize(settings: CmaEsOptions, size: number): void {
  if (settings.covariance === "full" && size > LARGEST_FULL) {
    throw new RangeError(
      `cmaEs: ${size} variables are past the limit of ${LARGEST_FULL} for a full covariance. Use "diagonal".`,
    );
  }
  if (settings.surrogate && size > LARGEST_SURROGATE) {
    throw new RangeError(
      `cmaEs: ${size} variables are past the limit of ${LARGEST_SURROGATE} for "surrogate".`,
    );
  }
}

export function hasSurrogate({ surrogate, covariance }: CmaEsOptions, space: SearchSpace): boolean {
  const isSmall = space.start.length <= LARGEST_DEFAULT_SURROGATE;
  return !space.noisy && covariance !== "diagonal" && (surrogate ?? isSmall);
}

export function leastBatch({ minBatch, populationSize }: CmaEsOptions): number {
  return minBatch ?? populationSize ?? 2;
}

/** The population for `size` variables, at `factor` times the first. */
function populationOf(settings: CmaEsOptions, size: number, factor: number): number {
  const first = settings.populationSize ?? defaultPopulationSize(size);
  return Math.max(first, Math.floor(Math.min(first * factor, MOST_NUMBERS / size)));
}

/** A search with the covariance that the settings ask for, and `factor` times their population. */
export function searchFrom(
  settings: CmaEsOptions,
  space: SearchSpace,
  origin: Origin,
  factor: number,
): Search {
  const size = origin.start.length;
  const { covariance = size > LARGEST_DEFAULT_FULL ? "diagonal" : "full" } = settings;
  return beginSearch(
    space,
    origin,
    populationOf(settings, size, factor),
    covariance === "diagonal",
  );
}
