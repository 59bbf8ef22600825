import { choice, createRandom, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { compileRules } from "../../compile/compile-rules";
import { readRules } from "../../meaning/read-rules";
import { printRule } from "../../syntax/print-rules";
import { draftOf, textOf } from "../draft";
import { cheapEdits } from "../edits";
import { additions } from "./additions";
import { candidatesOf } from "./candidates";
import { numberGuesses } from "./number-guesses";
import { forgottenValues } from "./omissions";
import { Visits } from "./visits";
import { withZeroTerms } from "./zero-terms";

const fields = {
  sensors: { x: real(), y: real() },
  actions: { move: choice("stay", "left", "right") },
};
const draft = (text) => draftOf(readRules("test", text, fields));

function visitsOf(size, earlier) {
  const random = createRandom(size);
  const steps = Array.from({ length: 100 }, () => ({
    sensors: { x: size * random.normal(), y: size * random.normal() },
    actions: { move: "stay" },
  }));
  return new Visits({ decisions: [steps], fitness: new Float64Array(1) }, { earlier });
}

it("offers a value with no rule the mirror image of a neighbour, and a fallback after it", () => {
  const edits = forgottenValues(draft("move = left :- x > 2, y > 0.\nmove = stay.\n"));
  expect(edits.map(({ apply }) => textOf(apply()).split("\n")[1])).toEqual([
    "move = right :- x < -2, y > 0.",
    "move = right :- x > 2, y < 0.",
    "move = right :- y > 0.",
    "move = right :- x > 2.",
  ]);
});

it("guesses alike for rules that mirror each other", () => {
  const start = draft("move = left :- 2 * x > 3.\nmove = right :- 2 * x < -3.\n");
  const guesses = numberGuesses(start, visitsOf(1), createRandom(1), 30).filter(Boolean);
  expect(guesses.length).toBeGreaterThan(20);
  for (const { apply } of guesses) {
    const [left, right] = textOf(apply()).split("\n");
    const [, sum, threshold] = /:- (.*) > (.*)\.$/.exec(left);
    expect(right).toBe(`move = right :- ${sum} < ${-threshold}.`);
  }
});

it("guesses mostly at the unused value, often on what is compared, and tests nothing twice", () => {
  const start = draft("move = left :- x + y > 1.\nmove = stay.\n");
  const added = additions(start, visitsOf(1), createRandom(1), 400, false)
    .flatMap((edit) => edit?.apply().lines.find(({ origin }) => !origin)?.rule ?? [])
    .map(printRule);
  const share = (pattern) => added.filter((rule) => pattern.test(rule)).length / added.length;
  expect(share(/^move = right/)).toBeGreaterThan(0.65);
  expect(share(/:- x \+ y/)).toBeGreaterThan(0.55);
  expect(share(/[-,] ([xy]) [<>].*, \1 [<>]/)).toBe(0);
});

it("plays a flip, though in the recorded states it decides as a drop does", () => {
  const start = draft("move = left :- x > 50.\n");
  const trials = {
    known: (each) => each,
    playerOf: (each) => ({ controller: compileRules(textOf(each), fields) }),
  };
  const setting = { champion: { draft: start, costOf: () => 0 }, visits: visitsOf(1) };
  const work = candidatesOf(trials, setting, cheapEdits(start).reverse(), 20);
  let step = work.next();
  while (!step.done) step = work.next();
  const texts = step.value.map((candidate) => textOf(candidate.draft));
  expect(texts).toContain("move = left.\n");
  expect(texts).toContain("move = left :- x < 50.\n");
});

it("offers no term for a sensor that a formula reads already", () => {
  const start = draft("move = left :- max(0, 2 * (x - 5)) > 1.\n");
  const dense = withZeroTerms(start, visitsOf(9), createRandom(1), { count: 9, atLimits: true });
  expect(textOf(dense)).toBe("move = left :- max(0, 2 * (x - 5)) + 0 * y > 1.\n");
});

it("can leave the wild states of earlier rules out of its scales", () => {
  const visits = visitsOf(1, visitsOf(1000));
  const largest = ({ wide }) => Math.max(...wide.map(({ step }) => Math.abs(step.sensors.x)));
  expect(largest(visits)).toBeGreaterThan(500);
  expect(largest(visits.latest)).toBeLessThan(5);
});
