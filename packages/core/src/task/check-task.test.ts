import { expect, test } from "vitest";
import { boolean, checkTask, defineTask, real, vector } from "../index";
import { exactTask, noisyTask } from "../testing/tasks";

const faultsOf = async (change) =>
  (await checkTask({ ...noisyTask, ...change })).problems.map(({ kind, sensor }) =>
    [kind, sensor].join(" ").trim(),
  );

test("passes sound tasks", async () => {
  expect(await checkTask(noisyTask)).toMatchObject({ ok: true, problems: [] });
  expect(await checkTask(exactTask)).toMatchObject({ ok: true, problems: [] });
});

test("finds state that outlives an episode", async () => {
  let calls = 0;
  expect(await faultsOf({ run: (act) => act({ x: Math.sin(calls++) }).y })).toEqual([
    "unrepeatable",
  ]);
});

test("finds a false claim of determinism", async () => {
  expect(await faultsOf({ deterministic: true })).toEqual(["notDeterministic"]);
});

test("finds a fitness that ignores the actions, however noisy", async () => {
  const run = (act, { random }) => act({ x: random() }) && random();
  expect(await faultsOf({ run })).toEqual(["ignoresActions"]);
});

test("finds constant and mis-scaled sensors, down to a vector's entry", async () => {
  const sensors = { on: boolean(), mm: real(0, 1), ray: vector(2, 0, 1) };
  const run = (act, { random }) => act({ on: true, mm: 1000 * random(), ray: [random(), 1] }).y;
  expect(await faultsOf({ sensors, run })).toEqual([
    "constant on",
    "outOfRange mm",
    "constant ray",
  ]);
});

test("does not take a rare event for a constant sensor", async () => {
  const run = (act, { random }) => act({ crashed: random() < 0.02 }).y;
  expect(await faultsOf({ sensors: { crashed: boolean() }, run })).toEqual([]);
});

test("reports an episode that throws", async () => {
  const { problems } = await checkTask({ ...noisyTask, run: (act) => act({ x: Number.NaN }).y });
  expect(problems).toEqual([
    { kind: "throws", message: expect.stringMatching(/seed \d+.*"x" is NaN/) },
  ]);
});

test("a range is too wide only where a network could not tell the values apart", async () => {
  const run = (act, { random }) => act({ a: random(), b: random(), c: 1e9 + random() }).y;
  const sensors = { a: real(-1e6, 1e6), b: real(0, 1e6), c: real() };
  expect(await faultsOf({ sensors, run })).toEqual(["wideRange b", "wideRange c"]);
});

test("reports what each number did", async () => {
  const task = defineTask({
    sensors: { on: boolean(), x: real(), pair: vector(2) },
    actions: { y: real(0, 1) },
    run: (act) =>
      act({ on: true, x: 1, pair: [0, 10] }).y + act({ on: false, x: 5, pair: [2, -10] }).y,
  });
  const near = (value) => expect.closeTo(value, 9);
  expect((await checkTask(task)).sensors).toEqual([
    { sensor: "x", min: 1, max: 5, mean: near(3), standardDeviation: near(2) },
    { sensor: "pair", index: 0, min: 0, max: 2, mean: near(1), standardDeviation: near(1) },
    { sensor: "pair", index: 1, min: -10, max: 10, mean: near(0), standardDeviation: near(10) },
  ]);
});
