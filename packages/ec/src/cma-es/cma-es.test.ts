import { boolean, choice, createRandom, integer, real, vector } from "@hybrid/core";
import { describe, expect, test } from "vitest";
import { optimize } from "../optimize/optimize";
import { cmaEs } from "./cma-es";

const total = (x, term) => x.reduce((sum, value, index) => sum + term(value, index), 0);
const sphere = (x) => total(x, (value) => value * value);
const rosenbrock = (x) =>
  total(x.slice(1), (next, i) => 100 * (x[i] ** 2 - next) ** 2 + (1 - x[i]) ** 2);
/** Rotated by the cosine transform. */
const ellipsoid = (x) =>
  total(x, (_, k) => {
    const along = total(x, (value, i) => value * Math.cos((Math.PI * (i + 0.5) * (k + 0.5)) / 10));
    return (1e6 ** (k / 9) * along ** 2) / 5;
  });
const rastrigin = (x) => total(x, (v) => (v - 1) ** 2 + 10 - 10 * Math.cos(2 * Math.PI * v));

const minimize = (field, cost, options = {}) =>
  optimize({
    variables: { x: field },
    minimize: ({ x }) => cost(x),
    optimizer: cmaEs({ surrogate: false }),
    seed: 1,
    target: 1e-8,
    budget: { evaluations: 100_000 },
    ...options,
  });

describe("on exact functions", () => {
  test.each([
    ["a sphere", sphere, 1473],
    ["Rosenbrock's function", rosenbrock, 5361],
    ["a rotated ellipsoid", ellipsoid, 4048],
  ])("needs fewer evaluations than pycma 4.0 on %s", async (_, cost, pycmaMedian) => {
    const counts = [];
    for (let seed = 0; seed < 7; seed++) {
      const random = createRandom(seed);
      const start = { x: Array.from({ length: 10 }, () => 8 * random.uniform() - 4) };
      const field = vector(10, -Infinity, Infinity);
      counts.push((await minimize(field, cost, { seed, start, step: 2 })).evaluations);
    }
    expect(counts.sort((a, b) => a - b)[3]).toBeLessThan(pycmaMedian);
  });

  test.each([10, 150])("finds an optimum on the bounds of %i variables", async (size) => {
    // The optimum is at 0, 1 and 0.3 in turn, and the slope there is steep for the first two.
    const cost = (x) => total(x, (v, i) => [v, 1 - v, (v - 0.3) ** 2][i % 3]);
    const options = { target: 1e-8 * size * size };
    expect((await minimize(vector(size, 0, 1), cost, options)).stopReason).toBe("target");
  });

  test("restarts its way past local optima", async () => {
    const field = vector(5, -5, 5);
    expect((await minimize(field, rastrigin)).stopReason).toBe("target");
    const once = await minimize(field, rastrigin, { optimizer: cmaEs({ restarts: 0 }) });
    expect(once.stopReason).toBe("converged");
  });

  test("widens its way off a plateau", async () => {
    const cost = ([x, y]) => Math.min((x - 60) ** 2 + y * y, 2500);
    expect((await minimize(vector(2, -Infinity, Infinity), cost)).stopReason).toBe("target");
  });

  test.each([
    ["flat", () => 1],
    ["unbounded", ([x, y]) => x + y],
    ["overflowing", ([x]) => -Math.exp(x)],
  ])("ends by itself on a function that is %s", async (_, cost) => {
    const { best, stopReason } = await minimize(vector(2, -Infinity, Infinity), cost, {
      optimizer: cmaEs({ restarts: 4 }),
      target: undefined,
    });
    expect(stopReason).toBe("converged");
    expect(best.x.every(Number.isFinite)).toBe(true);
  });

  test("keeps changing whole numbers and choices while real numbers converge", async () => {
    const gear = choice("a", "b", "c", "d", "e");
    const { best } = await optimize({
      variables: { x: vector(4, -5, 5), count: integer(30, 36), on: boolean(), p: gear, q: gear },
      minimize: ({ x, count, on, p, q }) =>
        1e4 * sphere(x) +
        Math.abs(count - 35) +
        Number(!on) +
        Number(p !== "d") +
        Number(q !== "b"),
      optimizer: cmaEs({ restarts: 0 }),
      seed: 1,
      budget: { evaluations: 1000 },
    });
    expect(best).toMatchObject({ count: 35, on: true, p: "d", q: "b" });
  });

  test.each([2, 3, 50])("works with a population of %i", async (populationSize) => {
    const options = { optimizer: cmaEs({ populationSize }) };
    expect((await minimize(real(-1, 9), (x) => x * x, options)).stopReason).toBe("target");
  });
});

describe("under noise", () => {
  const space = {
    start: new Float64Array(6).fill(3),
    steps: new Float64Array(6).fill(1),
    noisy: true,
  };
  const optimizer = cmaEs();

  function play(state, from, to, noise, player = optimizer) {
    for (let generation = from; generation < to; generation++) {
      const random = createRandom(generation);
      const shared = 10 * noise * random.normal();
      const score = (x) => shared + noise * random.normal() - sphere(x);
      player.tell(state, Float64Array.from(player.ask(state, random), score), random);
    }
    return state;
  }
  const fresh = () => optimizer.init(space, createRandom(0));

  test.each([1, 0])("the last search stays near the optimum, at noise %i", (noise) => {
    const single = cmaEs({ restarts: 0 });
    const state = play(single.init(space, createRandom(0)), 0, 60, noise, single);
    for (let generation = 60; generation < 160; generation += 10) {
      play(state, generation, generation + 10, noise, single);
      expect(sphere(single.centre(state))).toBeLessThan(1);
    }
  });

  /** The generations in which the centre jumps back to `origin`. */
  function restartsOf(state, origin) {
    const isAtOrigin = () => optimizer.centre(state).every((value, at) => value === origin[at]);
    return Array.from({ length: 1500 }, (_, at) => at + 200).filter(
      (at) => play(state, at, at + 1, 1) && isAtOrigin(),
    );
  }

  test("a search that has levelled off starts again, and each is given longer", () => {
    const [first, second, third] = restartsOf(fresh(), space.start);
    expect((first - 199) % 20).toBe(0);
    expect((second - first) % 40).toBe(0);
    expect((third - second) % 80).toBe(0);
  });

  test("after a change of task, restarts begin where the last task ended", () => {
    const state = play(fresh(), 0, 30, 1);
    const reached = optimizer.centre(state);
    optimizer.forgetFitness(state);
    expect(sphere(reached)).toBeLessThan(2);
    expect(restartsOf(state, reached).length).toBeGreaterThan(1);
  });

  test("does not run away where only the direction of a vector matters", () => {
    const state = fresh();
    const random = createRandom(1);
    const wins = ([x, y]) => Number(x > Math.abs(y) && random.uniform() < 0.9);
    for (let generation = 0; generation < 2000; generation++) {
      optimizer.tell(state, Float64Array.from(optimizer.ask(state, random), wins), random);
    }
    expect(Math.max(...optimizer.centre(state).map(Math.abs))).toBeLessThan(1e6);
  });

  test("a copy of the state goes on exactly as the state does", () => {
    const copy = structuredClone(play(fresh(), 0, 130, 1));
    expect(play(copy, 130, 300, 1)).toEqual(play(fresh(), 0, 300, 1));
  });
});

test("bad options are named", async () => {
  expect(() => cmaEs({ populationSize: 1 })).toThrow(/"populationSize" is 1/);
  expect(() => cmaEs({ restart: 1 })).toThrow(/Did you mean "restarts"/);
  const options = { optimizer: cmaEs({ covariance: "full" }) };
  await expect(minimize(vector(5000, 0, 1), sphere, options)).rejects.toThrow(/limit of 4000/);
});
