import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createController, createPolicy, createRandom, real, vector } from "../index";
import { randomInputs, randomNetwork, referencePolicy } from "../testing/networks";
import { Kernel } from "./kernel";
import { pack } from "./pack";

const fields = { sensors: { x: real(-1, 1) }, actions: { y: real(-1e6, 1e6) } };

test("ordinary networks never grow the memory, which would slow the whole process", () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow");
  const sensors = { x: vector(784, -1, 1) };
  const controller = createController({ ...fields, sensors, hidden: [128], seed: 0 });
  for (let made = 0; made < 100; made++) createPolicy(controller).raw(new Float32Array(784));
  expect(grow).not.toHaveBeenCalled();
});

test("agrees with a float64 reference on random layouts, over several steps", () => {
  const agrees = (seed) => {
    const controller = randomNetwork(seed);
    const [act, reference] = [createPolicy(controller), referencePolicy(controller)];
    const random = createRandom(seed);
    for (let step = 0; step < 3; step++) {
      const inputs = randomInputs(controller, random);
      const expected = reference(inputs);
      fc.pre(!reference.isClose);
      const errors = act.raw(inputs).map((y, at) => Math.abs(y - expected[at]));
      expect(Math.max(...errors)).toBeLessThan(2e-5 * Math.max(1, ...expected.map(Math.abs)));
    }
  };
  fc.assert(fc.property(fc.nat(), agrees), { seed: 1, numRuns: 400 });
});

test("tanh is within 5e-7 everywhere, and saturates exactly", () => {
  const layout = createController({ ...fields, hidden: [], output: "tanh", seed: 0 });
  const act = createPolicy({ ...layout, weights: [0, 1] });
  const tanh = (x) => act.raw(Float32Array.of(x))[0];
  let worst = 0;
  for (let x = -12; x < 12; x += 1 / 1024)
    worst = Math.max(worst, Math.abs(tanh(x) - Math.tanh(x)));
  expect(worst).toBeLessThan(5e-7);
  expect([tanh(-1e30), tanh(0), tanh(9)]).toEqual([-1, 0, 1]);
});

test("100,000 live policies, called in any order, each keep their own weights and memory", () => {
  const sensors = { x: vector(16, -1, 1) };
  const layout = createController({ ...fields, sensors, hidden: [], recurrent: true, seed: 0 });
  // Each adds its own number to its last output. Together they overflow the cache.
  const counter = (bias) => ({ ...layout, weights: [bias, ...new Array(16).fill(0), 1] });
  const policies = Array.from({ length: 100_000 }, (_, index) => createPolicy(counter(index)));
  const order = [...policies.keys()];
  const inputs = new Float32Array(16);
  for (const round of [1, 2, 3]) {
    createRandom(round).shuffle(order);
    expect(order.filter((index) => policies[index].raw(inputs)[0] !== round * index)).toEqual([]);
  }
});

test("making and dropping a million policies in one loop keeps memory flat", () => {
  const controller = createController({ ...fields, hidden: [3], recurrent: true, seed: 0 });
  const memoryAfter = (count) => {
    for (let made = 0; made < count; made++) createPolicy(controller)({ x: 0 });
    return process.memoryUsage().rss;
  };
  const warm = memoryAfter(200_000);
  // Keeping even 100 bytes for each would add 80 MB.
  expect(memoryAfter(800_000) - warm).toBeLessThan(60e6);
});

test("the cache stays small for networks that are called once, and grows to hold those called again", () => {
  const sensors = { x: vector(64, -1, 1) };
  const controller = createController({ ...fields, sensors, hidden: [16], seed: 0 });
  const { words, size } = pack(controller);
  const image = { words: Int32Array.from(words), size, freeSlots: [] };
  const networks = Array.from({ length: 2000 }, () => ({ image, epoch: -1 }));
  const kernel = new Kernel();
  const loadsInPass = () =>
    networks.filter((network) => network.epoch !== kernel.epoch && !kernel.load(network)).length;
  loadsInPass();
  expect(kernel.heap.byteLength).toBeLessThan(400_000);
  expect([loadsInPass(), loadsInPass(), loadsInPass(), loadsInPass()].at(-1)).toBe(0);
});

test("a network larger than the cache runs, and leaves other agents' memory intact", () => {
  const small = createController({ ...fields, hidden: [], recurrent: true, seed: 0 });
  const count = createPolicy({ ...small, weights: [1, 0, 1] });
  const zero = Float32Array.of(0);
  count.raw(zero);
  const sensors = { x: vector(12_000, -1, 1) };
  const large = createController({ ...fields, sensors, hidden: [200], seed: 1 });
  const inputs = randomInputs(large, createRandom(1));
  expect(createPolicy(large).raw(inputs)[0]).toBeCloseTo(referencePolicy(large)(inputs)[0], 4);
  expect(count.raw(zero)[0]).toBe(2);
});
