import { choice, integer } from "@hybrid/core";
import { expect, it, vi } from "vitest";
import { buildController } from "../../compile/build-controller";
import { readRules } from "../../meaning/read-rules";
import { Digests } from "./digests";

const fields = { sensors: { x: integer(0, 999) }, actions: { move: choice("stay", "go") } };

function digestsOver(states) {
  const steps = Array.from({ length: 300 }, (_, at) => ({ sensors: { x: at % states } }));
  const [digests, compile] = [new Digests([steps, steps.slice(3, 9)]), vi.fn(buildController)];
  const digestOf = (text) => {
    const rules = readRules("test", text, fields);
    return digests.ofRules(rules, () => compile(rules));
  };
  return { digestOf, compile };
}

it.each([10, 200])("tells rules apart by their decisions in %i states", (states) => {
  const { digestOf } = digestsOver(states);
  const digest = digestOf("go :- x > 4.");
  expect(digestOf("go :- x >= 5.")).toBe(digest);
  expect(digestOf("go :- x > 4, prev(x) < 500.")).toBe(digest);
  expect(digestOf("go :- x > 5.")).not.toBe(digest);
  expect(digestOf("go :- x > 4, prev(x) > 4.")).not.toBe(digest);
});

it("compiles rules only where the states are many", () => {
  const [few, many] = [10, 200].map(digestsOver);
  for (const { digestOf } of [few, many]) digestOf("go :- x > 4.");
  expect([few, many].map(({ compile }) => compile.mock.calls.length)).toEqual([0, 1]);
});
