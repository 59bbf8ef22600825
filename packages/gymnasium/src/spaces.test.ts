import { boolean, choice, integer, real, vector } from "@hybrid/core";
import { expect, test } from "vitest";
import { fieldsOf, slotsFor } from "./spaces";

const part = (kind, low, high, path = []) => {
  const isScalar = !Array.isArray(low);
  return { kind, path, isScalar, low: [low].flat(), high: [high].flat() };
};
const fields = (role, parts, names, taken = []) =>
  fieldsOf(slotsFor("call", role, parts, names, new Set(taken)));
const box = part("real", [-1, -1, -1], [1, 1, 1]);

test.each([
  ["sensors", [box], { obs: vector(3) }],
  ["actions", [box], { action: vector(3, -1, 1) }],
  ["sensors", [part("discrete", -1, 1)], { obs: choice("-1", "0", "1") }],
  ["sensors", [part("discrete", 0, 4999)], { obs: integer(0, 4999) }],
  [
    "sensors",
    [part("discrete", 0, 31, [0]), part("discrete", [0, 2], [1, 2], [1])],
    { obs0: integer(0, 31), obs1_0: integer(0, 1), obs1_1: choice("2") },
  ],
  ["sensors", [part("real", 0, 1, ["left arm", "2"])], { left_arm_2: real() }],
  ["sensors", [part("real", 0, 1, ["3d"])], { obs_3d: real() }],
  ["actions", [part("real", [0, 0.5], [1, 0.5])], { action0: real(0, 1), action1: choice("0.5") }],
])("makes default %s, in case %#", (role, parts, expected) => {
  expect(fields(role, parts)).toEqual(expected);
});

test("makes up no name that is taken", () => {
  expect(fields("actions", [part("boolean", 0, 1, ["on"])], undefined, ["on"])).toEqual({
    action_on: boolean(),
  });
});

test("takes names, a choice's values and fields", () => {
  expect(fields("sensors", [box], ["a", "b", "c"])).toEqual({ a: real(), b: real(), c: real() });
  expect(fields("actions", [part("discrete", 5, 6)], { go: ["no", "yes"] })).toEqual({
    go: choice("no", "yes"),
  });
  const given = { push: vector(2, -9, 9), turn: real(0, 1) };
  expect(fields("actions", [part("real", [null, null, 0], [null, null, 1])], given)).toEqual(given);
});

test.each([
  [box, ["a"], /"actions" names 1 number, but the environment has 3/],
  [part("discrete", 0, 1), ["left", "right"], /write \{ name: \[values\] \}/],
  [part("discrete", 0, 2), { go: ["no", "yes"] }, /"go" is choice.* whole number from 0 to 2/],
  [part("discrete", 0, 2), { go: real(0, 2) }, /whole number/],
  [box, { push: vector(3, -2, 2) }, /a number from -1 to 1/],
  [part("real", [0], [null]), undefined, /"action" has no bounds.*real\(-10, 10\)/],
])("refuses actions that do not fit, in case %#", (space, names, message) => {
  expect(() => fields("actions", [space], names)).toThrow(message);
});
