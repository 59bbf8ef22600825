import { boolean, choice, createRandom, integer, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { interpretRules } from "../interpret/interpret-rules";
import { parseRules } from "../syntax/parse-rules";
import { changesOf } from "./changes";
import { openDraft, textOf, withChangedRules, withNewRule, withoutRule } from "./draft";
import { tidy } from "./tidy";

const fields = {
  sensors: { x: real(0, 100), y: real(0, 100), n: integer(0, 3) },
  actions: { go: boolean(), turn: choice("none", "left", "right"), gear: integer(-1, 1) },
};
const random = createRandom(1);
const states = Array.from({ length: 150 }, (_, at) => ({
  x: random.below(50),
  y: random.below(50),
  n: at % 4,
}));
const decisions = (draft) =>
  states.map(interpretRules(textOf(draft), fields)).map(({ go, turn, gear }) => go + turn + gear);
const actsAlike = (a, b) => decisions(a).join() === decisions(b).join();
const ruleOf = (text) => parseRules(text).rules[0];

function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
const tidiedDraft = (draft) =>
  finished(
    tidy(draft, {
      actsAlike,
      *accepts(a, b) {
        yield;
        return actsAlike(a, b);
      },
    }),
  );
const tidied = (draft) => textOf(tidiedDraft(draft));
const listed = (draft) =>
  changesOf(tidiedDraft(draft)).map(({ kind, from, to }) => [kind, from, to]);
const edited = (text, rules) =>
  withChangedRules(
    openDraft("test", text, fields),
    new Map(Object.entries(rules).map(([at, rule]) => [Number(at), ruleOf(rule)])),
  );

it("takes out what gains nothing, restores the user's numbers, and rounds the rest", () => {
  const draft = edited("go :- x > 10.50, y < 5.", {
    0: "go :- x + 0.0001 * y > 10.7123, y < 31.6789, x < 99.",
  });
  expect(tidied(withNewRule(draft, 1, ruleOf("go :- y > 70.")))).toBe("go :- x > 10.50, y < 32.");
});

it("drops a rule of the user's that the revision left dead, but not one that was always idle", () => {
  const draft = edited("go :- x > 40.\ngo :- x > 30, y > 30.\ngo :- y > 90.\n", {
    0: "go :- x > 20.",
  });
  expect(tidied(draft)).toBe("go :- x > 20.\ngo :- y > 90.\n");
});

it("writes no factor of one", () => {
  const draft = edited("go :- x > 10.", { 0: "go :- x - 1.0001 * y > 10.5." });
  expect(tidied(draft)).toBe("go :- x - y > 10.");
});

it.each([
  ["x > 10", "-20 * y > -410", "y < 21"],
  ["x - y > 10", "x - y - 0.5 * x > 3.2", "0.5 * x - y > 3"],
  ["x + 2 * y > 10", "-3 * y - x > -60.5", "x + 3 * y < 61"],
  ["x + 2 * y > 10", "-x + 3 * y > 10", "-x + 3 * y > 10"],
  ["x + y > 10", "-x + y < -10", "x - y > 10"],
  ["0.5 * x + 2 * y > 10", "0.7 * x + 3 * y > 10", "0.7 * x + 3 * y > 10"],
])("writes what %s has become, %s, as %s", (was, is, plain) => {
  expect(tidied(edited(`go :- ${was}.`, { 0: `go :- ${is}.` }))).toBe(`go :- ${plain}.`);
});

it("names values that were swapped, though the search turned their conditions round", () => {
  const draft = edited("turn = left :- x - y > 5.\nturn = right :- x - y < -5.\n", {
    0: "turn = left :- -x + y > 5.",
    1: "turn = right :- -x + y < -5.",
  });
  expect(listed(draft)).toEqual([
    ["changed", "turn = left", "turn = right"],
    ["changed", "turn = right", "turn = left"],
  ]);
});

it("calls a rule that was dropped and added with another value changed", () => {
  const draft = withoutRule(edited("turn = left :- x > 5.\nturn = none.\n", {}), 1);
  expect(listed(withNewRule(draft, 1, ruleOf("turn = right.")))).toEqual([
    ["changed", "turn = none", "turn = right"],
  ]);
});

it("does not call a condition on another sensor flipped", () => {
  expect(listed(edited("go :- x > 10.", { 0: "go :- y < 20." }))).toEqual([
    ["changed", "x > 10", "y < 20"],
  ]);
});

it("names a flip at the comparison, if its number has changed too", () => {
  const draft = edited("low :- x > 40.\ngo :- low.\n", {
    0: "low :- x > 10.5.",
    1: "go :- not low.",
  });
  expect(listed(draft)).toEqual([["flipped", "x > 40", "x < 11"]]);
});

it("names one flip, though the search exchanged the values on its two sides", () => {
  const draft = edited("turn = left :- x < 5.\nturn = right.\n", {
    0: "turn = right :- x - y < 5.5.",
    1: "turn = left.",
  });
  expect(listed(draft)).toEqual([["flipped", "x < 5", "x - y > 5"]]);
});

it.each([
  ["go :- x > 40, y < 10.", "go :- x < 30, y < 10.", "go :- x < 30, y < 10.\n"],
  ["turn = left.", "turn = right :- x > 3.", "turn = right.\n"],
])("mends the user's %s, where the added %s can do its work", (own, added, mended) => {
  const work = tidy(withNewRule(edited(`${own}\n`, {}), 0, ruleOf(added)), {
    actsAlike,
    *accepts(plainer) {
      yield;
      return textOf(plainer) === mended;
    },
  });
  expect(textOf(finished(work))).toBe(mended);
});

it("does not call a factor that became -1 flipped", () => {
  expect(listed(edited("go :- -0.1 * x + y > 3.", { 0: "go :- -x + y > 3." }))).toEqual([
    ["tuned", "-0.1 * x + y > 3", "-x + y > 3"],
  ]);
});

it.each([
  ["max(0, y + 2 * x) > 30", "max(0, y - 3 * x) > 30"],
  ["(x + y) * 2 > -30", "(x + y) * -3 > -30"],
])("names a sign that has turned deep in %s", (was, is) => {
  expect(changesOf(edited(`go :- ${was}.`, { 0: `go :- ${is}.` }))).toMatchObject([
    { kind: "flipped" },
  ]);
});

it("gives what counts whole numbers", () => {
  expect(tidied(edited("gear = 1 :- n < 3.", { 0: "gear = -0.6 :- n < 0.4." }))).toBe(
    "gear = -1 :- n < 1.",
  );
});

it("tells a change as one of the rule that it is nearest to", () => {
  const draft = edited("go :- x > 5.\ngo :- y < 9, x < 6.\n", { 1: "go :- x < 5." });
  expect(listed(withoutRule(draft, 0))).toEqual([
    ["flipped", "x > 5", "x < 5"],
    ["dropped", "go :- y < 9, x < 6.", ""],
  ]);
});
