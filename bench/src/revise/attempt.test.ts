import { expect, it } from "vitest";
import { revising } from "./attempt";
import { tuningMistakes } from "./mistakes";

it("gets back, from a revision that it aborts, rules that land as the last ones reported did", async () => {
  const settings = { good: 0.9, budget: 15_000, memory: false, isWhole: false, isAudited: false };
  const { isGood, score } = await revising(tuningMistakes[1], settings, 103);
  expect(isGood).toBe(true);
  expect(score).toBeGreaterThan(0.8);
});
