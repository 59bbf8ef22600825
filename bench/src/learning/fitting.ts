import { fit } from "@hybrid/backprop";
import { mean } from "@hybrid/bench-support";
import {
  type Controller,
  createController,
  createPolicy,
  createRandom,
  deriveSeed,
} from "@hybrid/core";
import { compileRules } from "@hybrid/rules";
import type { DataSet } from "../tasks/data-set";
import { type Benchmark, judgeError } from "./benchmark";
import { withRanges } from "./ranges";

const TEST_CASES: number = 4000;
const EPOCH_ALLOWANCE: number = 5000;

interface Prediction {
  truth: unknown;
  guess: unknown;
}

function rootMeanSquare(predictions: readonly Prediction[]): number {
  return Math.sqrt(
    mean(predictions.map(({ truth, guess }) => (Number(guess) - Number(truth)) ** 2)),
  );
}

/** The mean of each class's error rate, so that a rare class counts as much as a common one. */
function balancedError(predictions: readonly Prediction[]): number {
  const classes = [...new Set(predictions.map(({ truth }) => truth))];
  const errorOf = (value: unknown): number =>
    mean(
      predictions
        .filter(({ truth }) => truth === value)
        .map(({ guess }) => Number(guess !== value)),
    );
  return mean(classes.map(errorOf));
}

/** `fit` from the set's theory, or from 16 random hidden units. Each seed draws its own examples. */
export function fitting(name: string, set: DataSet, good: number): Benchmark {
  const { actions, size, theory } = set;
  const [[action, field]] = Object.entries(actions);
  const isRegression = field.kind === "real";
  const draw = (length: number, seed: number): ReturnType<DataSet["draw"]>[] => {
    const random = createRandom(seed);
    return Array.from({ length }, () => set.draw(random));
  };

  function errorOf(controller: Controller): number {
    const act = createPolicy(controller);
    const predictions = draw(TEST_CASES, 0).map(({ sensors, truth }) => ({
      truth,
      guess: act(sensors)[action],
    }));
    return (isRegression ? rootMeanSquare : balancedError)(predictions);
  }

  return {
    name,
    kind: isRegression ? "regression" : "classification",
    good,
    async attempt(seed, ranges) {
      const { sensors } = withRanges(set, ranges);
      const examples = draw(size, deriveSeed(seed, 1)).map(({ sensors, label }) => ({
        sensors,
        actions: { [action]: label },
      }));
      const start = theory
        ? compileRules(theory, { sensors, actions })
        : createController({ sensors, actions, hidden: [16], seed });
      const { controller, history } = await fit({ start, examples, seed });
      return judgeError(Math.max(1, history.length), EPOCH_ALLOWANCE, errorOf(controller), good);
    },
  };
}
