import { boolean, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { parseRules } from "../../syntax/parse-rules";
import { openDraft, withRule } from "../draft";
import { HarmTest } from "./harm";

const input = openDraft("test", "go :- x > 1.", {
  sensors: { x: real() },
  actions: { go: boolean() },
});
const [exact, rounded] = ["2.4", "2"].map((threshold) =>
  withRule(input, 0, parseRules(`go :- x > ${threshold}.`).rules[0]),
);

/** Whether a rounding passes, if it has this lead in each episode. A disaster costs 50, and a term 0.5. */
function passes(leadIn) {
  const trials = {
    isNoisy: true,
    allow: (episodes) => () => episodes,
    playerOf: (draft) => ({ controller: { weights: [draft === exact ? 2.4 : 2] } }),
  };
  const champion = {
    ...{ price: 0.5, scale: 100, disaster: 50, fewestEpisodes: 6, costOf: () => 0 },
    *scoresOf(draft, count) {
      yield;
      return Array.from({ length: count }, (_, at) => (draft === exact ? 0 : leadIn(at)));
    },
  };
  const work = new HarmTest(trials, champion, { distance: () => 0.1 }, 1000, 15);
  const steps = work.passes(rounded, exact, "rounder", 0);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

it("does not keep a digit for one unlucky episode, but does for a steady rate of them", () => {
  expect(passes((at) => (at === 20 ? -50 : 0))).toBe(true);
  expect(passes((at) => (at % 25 === 20 ? -50 : 0))).toBe(false);
});

it("looks past a small steady loss for the disasters that a rounding prevents", () => {
  expect(passes((at) => (at % 25 === 20 ? 50 : -0.3))).toBe(true);
  expect(passes(() => -2)).toBe(false);
});
