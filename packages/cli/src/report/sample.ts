// A bounded sample of a controller's decisions, with their reasons.
import type { Example, Fields, Step } from "@hybrid/core";
import type { Explanation, RuleAgent } from "@hybrid/rules";

export type Explainer = RuleAgent<Fields, Explanation>;

export interface Decision extends Step {
  /** The step, from 1, or the row. */
  readonly at: number;
  readonly logged?: Example["actions"];
  why?: Explanation;
}

export interface Shown {
  readonly title: string;
  readonly facts: string;
  readonly total: number;
  readonly decisions: readonly Decision[];
}

export interface Sample {
  /** A fair sample, in which each decision stands for `weight` of them. */
  readonly fair: readonly { decisions: readonly Decision[]; weight: number }[];
  readonly source: string;
  readonly shown: readonly Shown[];
}

/** About how many decisions are explained, to count how often each rule fires. */
export const EXPLAINED: number = 10_000;
