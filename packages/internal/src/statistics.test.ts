import fc from "fast-check";
import { expect, it } from "vitest";
import { median } from "./statistics";

it("finds the median that sorting finds, among ties, infinities and NaN", () => {
  const odd = fc.constantFrom(1, 2, Infinity, -Infinity, Number.NaN);
  const lists = fc.array(fc.oneof(odd, fc.integer({ min: -50, max: 50 })), { size: "medium" });
  const check = (values) => {
    const sorted = new Float64Array(values).sort();
    expect(median(Object.freeze(values))).toBe(sorted[values.length >> 1] ?? Number.NaN);
  };
  fc.assert(fc.property(lists, check), { seed: 1, numRuns: 1000 });
});
