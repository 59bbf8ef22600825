import { withFreeWeights } from "@hybrid/core/kit";
import { expect, test } from "vitest";
import { followGeneration, startLookahead } from "./lookahead";
import { aimer } from "./testing/games";

const settings = { optimizer: { init: ({ start }) => start }, seed: 1, deterministic: false };
const at = (value) => withFreeWeights(aimer(0), [value, value]);

/** A generation in which three candidates had these results, in two matches each. */
const generationOf = (...results) => ({
  rows: results.map((row) => Float64Array.from(row)),
  fitness: Float64Array.from(results, ([first, second]) => first + second),
});
const lucky = generationOf([3, -2], [-3, 2], [0, 0]);

/** A main search whose guess, at each age, is `moveAt` from where its leg began. */
function follow(generations, moveAt, { told = lucky } = {}) {
  const main = startLookahead(settings, at(0), 0);
  const beginnings = [];
  while (main.age < generations) {
    const { search } = main;
    main.latest = at(main.slow.weights[0] + moveAt(main.age++));
    followGeneration(settings, main, told, 0);
    if (main.search !== search) beginnings.push([main.age, main.search.shape.weights[0]]);
  }
  return { main, beginnings };
}
const toAndFro = (age) => (age % 8 < 4 ? 1 : -1);

test("a search that goes to and fro begins again every four generations, a quarter of the way", () => {
  expect(follow(12, toAndFro).beginnings).toEqual([
    [4, 0.25],
    [8, 0],
    [12, 0.25],
  ]);
});

test("one whose legs agree soon runs free", () => {
  expect(follow(80, () => 1).beginnings.map(([age]) => age)).toEqual([4, 8, 12]);
});

test("so does one whose matches hold little luck, or whose candidates tie", () => {
  for (const told of [generationOf([1, 1], [2, 2], [3, 3]), generationOf([1, -1], [-1, 1], [0, 0])])
    expect(follow(12, toAndFro, { told }).beginnings).toEqual([]);
});

test("the average settles in the middle of guesses that swing", () => {
  expect(follow(400, toAndFro).main.average.weights[0]).toBeCloseTo(0.125, 1);
});
