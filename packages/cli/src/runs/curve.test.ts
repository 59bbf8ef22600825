import { expect, test } from "vitest";
import { Curve } from "./curve";

const pointAt = (x) => ({ x, latest: { best: x }, means: { odd: x % 2 } });

test("a long run keeps evenly spread points, whose means are those of their stretches", () => {
  const curve = new Curve();
  for (let x = 1; x <= 12_800; x++) curve.add(pointAt(x));
  expect(curve.points.map(({ x }) => x)).toEqual(
    Array.from({ length: 200 }, (_, at) => 64 * (at + 1)),
  );
  for (const { x, latest, means } of curve.points) {
    expect(latest.best).toBe(x);
    expect(means.odd).toBeCloseTo(0.5, 9);
  }
});

test("a run that resumes from an earlier place replaces the later points", () => {
  const curve = new Curve([10, 20, 30].map(pointAt));
  curve.add(pointAt(15));
  expect(curve.points.map(({ x }) => x)).toEqual([10, 15]);
});
