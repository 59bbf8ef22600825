import { createRandom } from "@hybrid/core";
import { describe, expect, test } from "vitest";
import { cmaEs, geneticAlgorithm, optimize, vector } from "../index";

const sum = (x, term) => x.reduce((total, value) => total + term(value), 0);
const bowl = (x) => sum(x, (value) => (value - 1) ** 2);

/** The cost of the centre after some generations, as a share of the start's, at the median of 9 seeds. */
function remainder(size, step, generations, noisy) {
  const optimizer = cmaEs();
  const start = new Float64Array(size);
  const shares = Array.from({ length: 9 }, (_, seed) => {
    const random = createRandom(seed);
    const state = optimizer.init({ start, steps: start.map(() => step), noisy }, random);
    for (let generation = 0; generation < generations; generation++) {
      const luck = noisy ? 100 * random.normal() : 0;
      const score = (x) => luck - bowl(x);
      optimizer.tell(state, Float64Array.from(optimizer.ask(state, random), score), random);
    }
    return bowl(optimizer.centre(state)) / size;
  });
  return shares.sort((a, b) => a - b)[4];
}

describe.each([false, true])("noisy: %s", (noisy) => {
  test.each([0.003, 100])("20 generations make headway from steps of %d", (step) => {
    expect(remainder(20, step, 20, noisy)).toBeLessThan(0.5);
  });
});

describe.each([cmaEs(), geneticAlgorithm()])("with $name", (optimizer) => {
  const options = { optimizer, seed: 3, budget: { evaluations: 5000 } };

  test.each([Infinity, 1e6])(
    "a start moves when nearly all around it scores %d",
    async (penalty) => {
      const { value } = await optimize({
        ...{
          ...options,
          variables: { x: vector(12, 0, 10) },
          start: { x: new Array(12).fill(0.1) },
        },
        target: 9e-5,
        minimize: ({ x }) => (sum(x, Math.abs) > 4 ? penalty : sum(x, (v) => (v - 0.25) ** 2)),
      });
      expect(value).toBeLessThan(1e-4);
    },
  );

  test("a narrow peak is climbed from a start on its side", async () => {
    const maximize = ({ x }) => Math.max(0, 5 - bowl(x));
    const { value } = await optimize({
      ...options,
      variables: { x: vector(4, -500, 500) },
      maximize,
      target: 4.995,
    });
    expect(value).toBeGreaterThan(4.99);
  });

  test.each([
    [-Infinity, Infinity, 1],
    [0, Infinity, 1],
    [-Infinity, 0.5, 0.5],
    [1, 2, 1],
    [-1000, 3000, 1],
  ])("one variable from %d to %d ends at %d", async (min, max, expected) => {
    const variables = { x: vector(1, min, max) };
    const minimize = ({ x }) => Math.abs(x[0] - 1);
    const { best } = await optimize({
      ...options,
      variables,
      minimize,
      budget: { evaluations: 1500 },
    });
    expect(best.x[0]).toBeCloseTo(expected, 5);
  });
});
