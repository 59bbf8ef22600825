import { spawnSync } from "node:child_process";
import { transformSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createController, createPolicy, createRandom, toDeclarations, toModule } from "../index";
import { sampleValues } from "../kit";
import { everyField } from "../testing/fields";
import { randomNetwork } from "../testing/networks";

const script = (controller) => toModule(controller).replace("export function", "return function");
const load = (controller, change = (text) => text) => new Function(change(script(controller)))();

function expectSameActions(controller, seed, change) {
  const random = createRandom(seed);
  let [ours, exported] = [createPolicy(controller), load(controller, change)()];
  for (let step = 0; step < 12; step++) {
    if (step === 4) for (const act of [ours, exported]) act.reset();
    if (step === 8) [ours, exported] = [ours.spawn(), exported.spawn()];
    const observation = sampleValues(controller.sensors, () => random.uniform());
    expect(Object.entries(exported(observation))).toEqual(Object.entries(ours(observation)));
  }
}

test("gives the very same actions as createPolicy, on every layout", () => {
  const agrees = (seed) => expectSameActions(randomNetwork(seed, { widest: 20 }), seed);
  fc.assert(fc.property(fc.nat(), agrees), { seed: 3, numRuns: 150 });
});

test("and after a minifier has made plain JavaScript of its asm.js", () => {
  const minified = (text) => transformSync(text, { minify: true }).code;
  for (let seed = 0; seed < 10; seed++) expectSameActions(randomNetwork(seed), seed, minified);
});

test("agents that take turns keep their own memories", () => {
  const fields = { sensors: everyField, actions: everyField };
  const controller = createController({ ...fields, hidden: [20], recurrent: true, seed: 1 });
  const [ours, exported] = [createPolicy(controller), load(controller)()].map((act) => [
    act,
    act.spawn(),
  ]);
  const random = createRandom(1);
  for (let step = 0; step < 6; step++) {
    const observation = sampleValues(everyField, () => random.uniform());
    expect(exported[step % 2](observation)).toEqual(ours[step % 2](observation));
  }
});

test("is valid asm.js, or V8 would warn and run it slowly", () => {
  const scripts = Array.from({ length: 40 }, (_, seed) =>
    script(randomNetwork(seed, { widest: 9 })),
  );
  const input = scripts.map((text) => `(function () {\n${text}})();`).join("\n");
  expect(spawnSync(process.execPath, { input, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("names stay text, for every kind of field", () => {
  const controller = createController({
    sensors: everyField,
    actions: everyField,
    hidden: [5],
    recurrent: true,
    seed: 1,
  });
  expectSameActions(controller, 1);
  const observation = sampleValues(everyField, () => 0.5);
  expect(Object.keys(load(controller)()(observation))).toEqual(Object.keys(everyField));
  expect(() => load(controller)()({ ...observation, "wind speed": undefined })).toThrow(
    '"wind speed" is missing',
  );
  expect(toModule(controller) + toDeclarations(controller)).not.toMatch(
    /<\/script|\bimport\b|Function/,
  );
});
