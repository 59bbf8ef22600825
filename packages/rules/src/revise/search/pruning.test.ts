import { createRandom, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { parseRules } from "../../syntax/parse-rules";
import { openDraft, rulesOf, textOf, withNewRule, withRule } from "../draft";
import { prunings, withFactor } from "./pruning";
import { Visits } from "./visits";

it("takes out the term that the others can best stand in for, though it is the largest", () => {
  const fields = { sensors: { a: real(), b: real(), c: real() }, actions: { y: real(-9, 9) } };
  const random = createRandom(1);
  const steps = Array.from({ length: 200 }, () => {
    const [a, b] = [random.normal(), random.normal()];
    return { sensors: { a, b, c: 2 * a + 1 }, actions: { y: 0 } };
  });
  const visits = new Visits({ decisions: [steps], fitness: Float64Array.of(0) }, {});
  const [rule] = parseRules("y = 1.5 * a + 0.3 * b + 2 * c + 1.").rules;
  const dense = withRule(openDraft("test", "y = 1 * a + 1.", fields), 0, rule);
  expect(prunings(dense, visits).map((make) => textOf(make()))[1]).toBe(
    "y = 5.5 * a + 0.3 * b + 3.",
  );
});

it("can take out the first term of a guessed comparison, and moves the threshold for it", () => {
  const fields = { sensors: { a: real(), b: real() }, actions: { y: real(0, 1) } };
  const random = createRandom(1);
  const steps = Array.from({ length: 200 }, () => ({
    sensors: { a: 40 + 0.01 * random.normal(), b: 22 + random.normal() },
    actions: { y: 0 },
  }));
  const visits = new Visits({ decisions: [steps], fitness: Float64Array.of(0) }, {});
  const [rule] = parseRules("y = 1 :- a - 20 * b < -400.").rules;
  const draft = withNewRule(openDraft("test", "y = 0.\n", fields), 0, rule);
  const [first] = rulesOf(draft).tree.rules[0].body.operands[0].operands;
  expect(textOf(withFactor(draft, visits, first, 0))).toContain("y = 1 :- -20 * b < -440.");
});
