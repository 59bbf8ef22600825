import { describe, expect, test } from "vitest";
import { createRandom } from "../support/random";
import { limitsOf } from "./constraints";
import { feasibilityOf, gatherEvidence } from "./evidence";
import { emptyStrata, fileSeeds, sampleOf, weightedMean } from "./strata";

function verdict(constraint, values, isExact = false) {
  const limits = limitsOf({ metric: constraint });
  const outcomes = values.map((metric) => ({ fitness: 0, metric }));
  return feasibilityOf(limits, gatherEvidence(limits, outcomes), isExact).constraints.metric;
}
const failures = (count, length) => Array.from({ length }, (_, at) => Number(at < count));

describe("the verdict on a limit", () => {
  test("is Wilson's score test for a rate", () => {
    // z = (0.01 − 10 / 2000) / sqrt(0.01 × 0.99 / 2000) = 2.247
    expect(verdict({ max: 0.01 }, failures(10, 2000))).toMatchObject({
      max: 0.01,
      met: true,
      value: expect.closeTo(0.005, 12),
      confidence: expect.closeTo(0.9877, 3),
      samples: 2000,
    });
    expect(verdict({ min: 0.99 }, failures(1990, 2000)).confidence).toBeCloseTo(0.9877, 3);
    expect(verdict({ max: 0.01 }, failures(18, 2000)).met).toBe(false);
  });

  test("takes a clean record for no proof until it is long", () => {
    expect([200, 300].map((n) => verdict({ max: 0.01 }, failures(0, n)).met)).toEqual([
      false,
      true,
    ]);
    expect([999, 1000].map((n) => verdict({ max: 0 }, failures(0, n)).met)).toEqual([false, true]);
    expect(verdict({ max: 0 }, failures(1, 5000)).met).toBe(false);
    expect(verdict({ max: 9 }, [3, 3, 3]).met).toBe(false);
  });

  test("is wrong about one time in twenty when a skewed mean is just past the limit", () => {
    const random = createRandom(1);
    const sample = () => Array.from({ length: 100 }, () => -1.001 * Math.log(1 - random.uniform()));
    const wrong = Array.from({ length: 1000 }, () => verdict({ max: 1 }, sample()).met);
    expect(wrong.filter(Boolean).length).toBeLessThan(60);
  });

  test("needs both ends of a range, and is certain of exact scores", () => {
    const metOf = (value) => verdict({ min: 1, max: 2 }, [value], true);
    expect([0.9, 1, 2, 2.1].map((value) => metOf(value).met)).toEqual([false, true, true, false]);
    expect([metOf(0.9).confidence, metOf(1).confidence]).toEqual([0, 1]);
  });

  test("leaves out episodes that lack the metric", () => {
    expect(verdict({ max: 1 }, [undefined, 4, 2])).toMatchObject({ value: 3, samples: 2 });
    expect(verdict({ max: 1 }, [])).toMatchObject({ value: Number.NaN, met: false, confidence: 0 });
  });
});

test("a few seeds of each stratum stand for all, however rare a failure is", () => {
  const limits = limitsOf({ common: { max: 0.5 }, rare: { max: 0.5 } });
  const outcomeOf = (seed) => ({ fitness: 0, common: seed % 2, rare: Number(seed % 250 === 1) });
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const strata = emptyStrata(limits);
  fileSeeds(strata, limits, seeds, seeds.map(outcomeOf));
  const sample = sampleOf(strata, 2);
  const meanOf = (metric) =>
    weightedMean(
      sample.seeds.map((seed) => outcomeOf(seed)[metric]),
      sample,
    );
  expect(sample.seeds).toHaveLength(6);
  expect([meanOf("common"), meanOf("rare")]).toEqual([
    expect.closeTo(0.5, 9),
    expect.closeTo(0.004, 9),
  ]);
});
