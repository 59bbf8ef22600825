import type { Ranges } from "./ranges";

export const KINDS = ["rules", "nothing", "regression", "classification", "labelling"] as const;

/** What one seed of one task came to. */
export interface Attempt {
  /** Episodes, epochs or simulations, with the penalty for missing the good score. */
  cost: number;
  isGood: boolean;
  /** The success rate, or the error, of the controller that it ended with. */
  score: number;
}

/** One task of the suite. */
export interface Benchmark {
  name: string;
  kind: (typeof KINDS)[number];
  /** The success rate to reach, or the error to stay within. */
  good: number;
  /** Labelling draws its states from the stated ranges, and so keeps them. */
  attempt(seed: number, ranges?: Ranges): Promise<Attempt>;
}

/**
 * Judges a call that decides for itself when to stop. One that ends with a poor error is charged at
 * least twice its allowance, times how far it is off, so that giving up early never pays.
 */
export function judgeError(spent: number, allowance: number, error: number, good: number): Attempt {
  const isGood = error <= good;
  const cost = isGood ? spent : (Math.max(spent, 2 * allowance) * error) / good;
  return { cost, isGood, score: error };
}
