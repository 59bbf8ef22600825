import { expect, test } from "vitest";
import { boolean, choice, createController, createPolicy, integer, real, vector } from "../index";
import { inputLayout } from "../kit";

const sensors = {
  height: real(0, 100),
  on: boolean(),
  gear: choice("slow", "fast"),
  count: integer(0, 10),
  bits: integer(1, 8, { encoding: "binary" }),
  ray: vector(2, 0, 4),
};
const observation = { height: 125, on: true, gear: "fast", count: 7, bits: 7, ray: [1, 4] };

/** A policy whose outputs are its inputs. */
function mirror(sensors, actions, output = "linear") {
  const layout = createController({ sensors, actions, hidden: [], output, seed: 0 });
  const row = inputLayout(sensors).size + 1;
  const weights = layout.weights.map((_, at) => Number(at % row === Math.floor(at / row) + 1));
  return createPolicy({ ...layout, weights });
}

test("encodes every kind of sensor, and leaves values outside a range unclipped", () => {
  const { inputs } = mirror(sensors, { inputs: vector(10, -2, 2) })(observation);
  expect(inputs.map((input) => input / 2)).toEqual([1, 1, 0, 1, 0.25, 0, 1, 1, -0.5, 1]);
  const raw = mirror({ height: sensors.height }, { y: real(-1, 1) });
  expect(raw.raw(Float32Array.of(1.5))[0]).toBe(1.5);
});

test("decodes every kind of action, within its range", () => {
  const actions = { a: real(0, 10), b: boolean(), c: choice("p", "q", "r"), d: integer(-2, 2) };
  const act = mirror({ x: vector(6, -1, 1) }, actions);
  expect(act({ x: [0.5, 0.1, 0, 3, 3, -0.1] })).toEqual({ a: 7.5, b: true, c: "q", d: 0 });
  expect(act({ x: [9, 0, 0, 0, 0, -9] })).toEqual({ a: 10, b: false, c: "p", d: -2 });
  expect(mirror({ x: real(-1, 1) }, { a: real(0, 10) }, "sigmoid")({ x: 0 })).toEqual({ a: 5 });
});

test.each([
  [{ height: undefined }, 'The sensor "height" is missing; expected a finite number.'],
  [{ height: Number.NaN }, '"height" is NaN'],
  [{ height: null }, '"height" is null'],
  [{ height: "5" }, '"height" is "5"'],
  [{ height: Infinity }, '"height" is Infinity'],
  [{ on: 1 }, '"on" is 1; expected true or false'],
  [{ gear: "fsat" }, '"gear" is "fsat"; expected one of "slow", "fast"'],
  [{ count: 0.5 }, '"count" is 0.5; expected a whole number'],
  [{ bits: 9 }, '"bits" is 9; expected a whole number from 1 to 8'],
  [{ ray: [1] }, '"ray" is a list of 1; expected a list of 2'],
  [{ ray: [1, Number.NaN] }, '"ray"[1] is NaN'],
])("refuses %o", (change, message) => {
  const act = mirror(sensors, { y: boolean() });
  expect(() => act({ ...observation, ...change })).toThrow(message);
});

test("each agent has its own memory, which reset clears and bad input leaves alone", () => {
  const fields = { sensors: { x: real(-1, 1) }, actions: { y: real(-1, 1) } };
  const layout = createController({ ...fields, hidden: [], recurrent: true, seed: 0 });
  const first = createPolicy({ ...layout, weights: [0, 1, 1] });
  first({ x: 0.25 });
  const second = first.spawn();
  expect([second({ x: 0.5 }), first({ x: 0.25 })]).toEqual([{ y: 0.5 }, { y: 0.5 }]);
  expect(() => first.raw(Float32Array.of(Number.NaN))).toThrow("input 0 is NaN");
  expect(() => first.raw(new Float32Array(2))).toThrow("expected 1 finite inputs");
  expect(first({ x: 0.25 })).toEqual({ y: 0.75 });
  first.reset();
  expect([first({ x: 0 }), second({ x: 0 })]).toEqual([{ y: 0 }, { y: 0.5 }]);
});

test.each([
  [() => real(1, 1), "real: min must be a number below max"],
  [() => real(0, Number.NaN), "0 and NaN"],
  [() => integer(0, 1.5), "whole numbers"],
  [() => integer(0, 3, { encodng: "binary" }), 'Did you mean "encoding"?'],
  [() => choice("a", "a"), '"a" appears twice'],
  [() => vector(0, 0, 1), "length must be"],
  [() => mirror({ x: real }, { y: boolean() }), 'the sensor "x": expected a field'],
  [() => mirror({ x: boolean() }, { y: real(0, Infinity) }), "finite width"],
  [
    () => createController({ sensors, actions: sensors, hidden: [1e5, 1e5], seed: 0 }),
    "past the limit",
  ],
  [() => createPolicy({}), "expected a controller"],
])("names what is wrong with a definition, in case %#", (make, message) => {
  expect(make).toThrow(message);
});
