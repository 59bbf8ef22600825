import { type Constraints, limitsOf } from "../constraints/constraints";
import type { Rounding } from "../constraints/proposal";
import type { Controller } from "../controller/controller";
import type { Loop, Work } from "../loop/method";
import { Evolution } from "./evolution";
import type { Optimizer } from "./optimizer";
import type { RunResult } from "./run-state";

/** A search under limits that is part of another method. */
export interface LimitedTuning {
  /** The public call, for messages. */
  readonly call: string;
  readonly start: Controller;
  readonly optimizer: Optimizer;
  readonly constraints: Constraints;
  readonly deterministic: boolean;
  /** Keeps its seeds apart from those of the method's other parts. */
  readonly stream: string;
  readonly round?: Rounding;
  /** Asked before each batch, with its size and the result so far. The search ends at the first no. */
  mayPlay(episodes: number, soFar: RunResult): boolean;
}

/** Runs `evolve`'s search under limits inside another method, on that method's task. */
export function* tuneWithinLimits(loop: Loop, tuning: LimitedTuning): Work<RunResult, never> {
  const { call, stream, constraints, mayPlay, ...settings } = tuning;
  const limits = limitsOf(constraints);
  const evolution = new Evolution(
    { ...settings, limits, seed: loop.seed(stream, 0), advanceAt: [] },
    undefined,
    call,
  );
  const work = evolution.run({
    spent: loop.spent,
    left: () => loop.left(),
    seed: (name, place) => loop.seed(`${stream} ${name}`, place),
    random: (name, place) => loop.random(`${stream} ${name}`, place),
  });
  const soFar = (): RunResult => evolution.result({ ...loop.spent, stopReason: "budget" });
  for (let next = work.next(); !next.done; ) {
    const batch = next.value;
    if (!batch || batch.kind === "progress") next = work.next();
    else if (mayPlay(batch.jobs.length, soFar())) next = work.next(yield batch);
    else break;
  }
  return soFar();
}
