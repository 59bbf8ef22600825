// The functions that rules and networks need and that a language may lack, written once for them all.
import { LARGEST_INPUT, TANH_DENOMINATOR, TANH_LIMIT, TANH_NUMERATOR } from "@hybrid/core/kit";
import type { Type } from "../languages/language";
import type { Lines } from "./layout";
import type { Code, Operand, Writer } from "./writer";

interface Helper {
  readonly note?: string;
  readonly parameters: readonly string[];
  /** Of every parameter. Default: a number. */
  readonly type?: Type;
  readonly result?: Type;
  body(w: Writer): Lines;
}

/** Arithmetic that rounds to float32 after each operation, as the library's networks do. */
export function floatOperation(
  w: Writer,
  op: "add" | "multiply" | "divide",
  a: Operand,
  b: Operand,
): Code {
  const [left, right] = [a, b].map((each) =>
    typeof each === "number" ? w.number(Math.fround(each), "float") : each,
  );
  return w.call("roundFloat", w.apply(op, left, right));
}

function local(w: Writer, id: string, type: Type, value: Operand): Lines {
  return w.language.declare({ id, type }, w.text(value), false);
}

function tanh32(w: Writer): Lines {
  const plus = (a: Operand, b: Operand): Code => floatOperation(w, "add", a, b);
  const times = (a: Operand, b: Operand): Code => floatOperation(w, "multiply", a, b);
  const quartic = ([a, b, c, d]: readonly number[]): Code =>
    plus(plus(1, times(a, "s")), times("s2", plus(plus(b, times(c, "s")), times("s2", d))));
  const limit = (sign: number): Code => w.number(sign * TANH_LIMIT, "float");
  return [
    ...w.when(w.apply(">", "x", limit(1)), w.assign("x", limit(1))),
    ...w.when(w.apply("<", "x", limit(-1)), w.assign("x", limit(-1))),
    ...local(w, "s", "float", times("x", "x")),
    ...local(w, "s2", "float", times("s", "s")),
    ...local(w, "p", "float", quartic(TANH_NUMERATOR)),
    ...local(w, "q", "float", quartic(TANH_DENOMINATOR)),
    w.give(floatOperation(w, "divide", times("x", "p"), "q")),
  ];
}

function extreme(op: "<" | ">", tie: (w: Writer) => Code): Helper {
  return {
    note: `The ${op === "<" ? "lesser" : "greater"} number, or NaN if either is. It counts -0 as less than 0.`,
    parameters: ["a", "b"],
    body: (w) => [
      ...w.when(w.apply("and", w.apply("=", "a", 0), w.apply("=", "b", 0)), w.give(tie(w))),
      w.give(w.apply("if", w.apply("or", w.apply(op, "a", "b"), w.call("isNaN", "a")), "a", "b")),
    ],
  };
}

export const HELPERS: Readonly<Record<string, Helper>> = {
  min: extreme("<", (w) =>
    w.apply("negate", w.apply("add", w.apply("negate", "a"), w.apply("negate", "b"))),
  ),
  max: extreme(">", (w) => w.apply("add", "a", "b")),
  clamp: {
    parameters: ["x", "low", "high"],
    body: (w) => [w.give(w.call("min", w.call("max", "x", "low"), "high"))],
  },
  clip: {
    note: "Keeps an action within its range, and turns -0 into 0.",
    parameters: ["x", "low", "high"],
    body: (w) => [
      ...w.when(w.apply("<", "x", "low"), w.give("low")),
      ...w.when(w.apply(">", "x", "high"), w.give("high")),
      w.give(w.apply("if", w.apply("=", "x", 0), 0, "x")),
    ],
  },
  sign: {
    parameters: ["x"],
    body: (w) => [
      ...w.when(w.apply(">", "x", 0), w.give(1)),
      w.give(w.apply("if", w.apply("<", "x", 0), -1, "x")),
    ],
  },
  round: {
    note: "The nearest whole number. A half rounds up.",
    parameters: ["x"],
    body: (w) => [
      ...local(w, "up", "number", w.call("ceil", "x")),
      w.give(
        w.apply(
          "if",
          w.apply(">", w.apply("add", "up", -0.5), "x"),
          w.apply("add", "up", -1),
          "up",
        ),
      ),
    ],
  },
  square: { parameters: ["x"], body: (w) => [w.give(w.apply("multiply", "x", "x"))] },
  power: {
    note: "A negative number has only whole powers.",
    parameters: ["x", "exponent"],
    body: (w) => [
      ...w.when(
        w.apply("=", w.call("fmod", "exponent", 1), 0),
        w.give(w.call("pow", "x", "exponent")),
      ),
      ...w.when(w.apply("=", "exponent", 0.5), w.give(w.call("sqrt", "x"))),
      ...w.when(w.apply("=", "x", 1), w.give(1)),
      w.give(w.call("exp", w.apply("multiply", "exponent", w.call("log", "x")))),
    ],
  },
  differs: {
    note: "Like every comparison in the rules, this is false of NaN.",
    parameters: ["a", "b"],
    result: "boolean",
    body: (w) => [w.give(w.apply("or", w.apply("<", "a", "b"), w.apply(">", "a", "b")))],
  },
  wrap: {
    note: "An angle less a whole number of turns, from -pi to pi.",
    parameters: ["angle"],
    body: (w) => [
      ...local(w, "turn", "number", w.apply("multiply", 2, Math.PI)),
      ...local(w, "rest", "number", w.call("fmod", "angle", "turn")),
      ...w.when(
        w.apply(">", "rest", Math.PI),
        w.give(w.apply("add", "rest", w.apply("negate", "turn"))),
      ),
      w.give(w.apply("if", w.apply("<", "rest", -Math.PI), w.apply("add", "rest", "turn"), "rest")),
    ],
  },
  toInput: {
    note: "A sensor as the network reads it.",
    parameters: ["value", "centre", "unit"],
    result: "float",
    body(w) {
      const offset = w.apply("add", "value", w.apply("negate", "centre"));
      const scaled = w.apply("multiply", offset, w.apply("divide", 1, "unit"));
      return [w.give(w.call("toFloat", w.call("clip", scaled, -LARGEST_INPUT, LARGEST_INPUT)))];
    },
  },
  bit: {
    note: "The binary digit of a whole number that is worth `place`.",
    parameters: ["x", "place"],
    result: "float",
    body: (w) => [
      w.give(
        w.call("toFloat", w.call("fmod", w.call("floor", w.apply("divide", "x", "place")), 2)),
      ),
    ],
  },
  toAction: {
    note: "Keeps an action within its range, even if the network has overflowed.",
    parameters: ["x", "low", "high"],
    body: (w) => [
      w.give(w.apply("if", w.call("isNaN", "x"), "low", w.call("clip", "x", "low", "high"))),
    ],
  },
  tanh32: {
    note: "The approximation of tanh that the network was trained with.",
    parameters: ["x"],
    type: "float",
    body: tanh32,
  },
};
