import fc from "fast-check";
import { expect, test } from "vitest";
import { createController, deserialize, real, serialize } from "../index";
import { everyField } from "../testing/fields";
import { randomNetwork } from "../testing/networks";

const controller = createController({
  sensors: everyField,
  actions: everyField,
  hidden: [2],
  seed: 1,
});
const text = serialize(controller);
const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test("any controller comes back exactly", () => {
  const comesBack = (seed) => {
    const network = { ...randomNetwork(seed), source: "a :- b." };
    expect(deserialize(serialize(network))).toEqual(network);
  };
  fc.assert(fc.property(fc.nat(), comesBack), { seed: 4, numRuns: 50 });
  expect(serialize(deserialize(text))).toBe(text);
});

test("opens a file that an editor has reformatted", () => {
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  expect(serialize(deserialize(`\ufeff${pretty}\r\n`))).toBe(text);
});

test("checks a task's fields by name, in any order", () => {
  const reversed = Object.fromEntries(Object.entries(everyField).reverse());
  expect(serialize(deserialize(text, { sensors: reversed, actions: reversed }))).toBe(text);
  const sensors = { ...everyField, "wind speed": real(0, 1) };
  expect(() => deserialize(text, { sensors, actions: everyField })).toThrow(
    'the sensor "wind speed" is real(-15, 5) in the saved controller, but real(0, 1) in the task',
  );
});

test.each([
  [text.slice(0, 200), /cut short/],
  [Buffer.from(text, "utf16le").toString(), /UTF-16/],
  ["{}", /expected the format "hybrid-controller"/],
  [edited({ version: 4 }), /newer release/],
  [edited({ weights: [1] }), /needs \d+ weights/],
  [edited({ weights: controller.weights.with(3, null) }), /weight 3 is null/],
  [edited({ layers: controller.layers.toReversed() }), /layer 0 reads a position/],
  [edited({ layers: [null] }), /layer 0 is null/],
  [text.replace("tanh", "Tanh"), /layer 0 has the unknown activation "Tanh"/],
  [edited({ labels: [] }), /labels/],
  [edited({ sensors: [{ name: "x", kind: "real", min: "0);evil(", max: 1 }] }), /sensor "x"/],
])("refuses a damaged file, in case %#", (damaged, message) => {
  expect(() => deserialize(damaged)).toThrow(message);
});
