import { serialize } from "node:v8";
import { createController, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { batchIn } from "../testing/batch-in";
import { packSlice } from "./slice";

const fields = { sensors: { "wind ☂": real(0, 1) }, actions: { y: real(0, 1) } };
const [first, second] = [1, 2].map((seed) => createController({ ...fields, hidden: [], seed }));
const population = Float64Array.from({ length: 100_000 }, (_, index) => index / 3);
const [one, two] = [population.subarray(10, 12), population.subarray(500, 502)];
const batch = {
  kind: "episodes",
  stage: 2,
  jobs: [
    { controller: first, freeWeights: one, seed: 0 },
    { controller: first, freeWeights: one, seed: 0xffff_ffff },
    { controller: second, seed: 5 },
    { controller: first, freeWeights: two, seed: 6 },
  ],
};
const travel = () => batchIn(structuredClone(packSlice(batch, "")));

it("arrives equal, with its objects shared", () => {
  const { jobs } = travel();
  expect(travel()).toEqual(batch);
  expect(jobs[1].freeWeights).toBe(jobs[0].freeWeights);
  expect(jobs[3].controller).toBe(jobs[0].controller);
});

it("leaves the rest of a view's buffer behind", () => {
  expect(serialize(packSlice(batch, "")).length).toBeLessThan(2000);
});

it("sends a controller as another's free weights only if nothing else differs", () => {
  const base = { ...first, steps: [0, 1], weights: [1, 2] };
  const others = [{ weights: [1, 3] }, { weights: [4, 3] }, { source: "" }];
  const controllers = [base, ...others.map((change) => ({ ...base, ...change }))];
  const jobs = controllers.map((controller) => ({ controller, seed: 0 }));
  expect(batchIn(packSlice({ ...batch, jobs }, "")).jobs).toEqual(
    jobs.with(1, { controller: base, freeWeights: Float64Array.of(3), seed: 0 }),
  );
});
