// A module for Python 3.6 and later, which uses only the standard library.
import {
  CLOSE_IF_BROKEN,
  indented,
  type Lines,
  listed,
  OPEN_IF_BROKEN,
  paragraphs,
} from "../write/layout";
import { anyOf, snakeCase, upperCase } from "../write/names";
import { quoted } from "../write/text";
import type { Writer } from "../write/writer";
import type { Action, Language, Parts, Sensor } from "./language";
import { PYTHON_ROUTINES } from "./python-routines";
import { checkOf, decimal, library, readEach, returned } from "./shared";

const RESERVED: string = `and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield
  abs array int math range self sensors reset spawn ${Object.keys(PYTHON_ROUTINES).join(" ")}`;

/** An expression that may run over several lines. */
function whole(expression: string): string {
  return OPEN_IF_BROKEN + expression + CLOSE_IF_BROKEN;
}

function block(heading: string, body: Lines): Lines {
  return [`${heading}:`, { block: body }];
}

function read(sensor: Sensor, writer: Writer): string {
  const [kind, more] = checkOf(sensor);
  return writer.invoke(`_read_${kind}`, ["sensors", quoted(sensor.name), ...more]);
}

function write({ name, field, entries }: Action): string {
  if (field.kind === "vector") return `${quoted(name)}: [${listed(entries)}]`;
  return `${quoted(name)}: ${field.kind === "integer" ? `int(${entries[0]})` : entries[0]}`;
}

function file(parts: Parts): Lines {
  const { writer, sensors, actions, state } = parts;
  const body = paragraphs(
    readEach(writer, sensors, read),
    parts.body,
    returned(actions.map(write), "", ""),
  );
  const arrays = state.flatMap(({ id, length }) =>
    length === undefined ? [] : `self.${id} = array("f", [0.0]) * ${length}`,
  );
  const methods = paragraphs(
    ['"""One agent. Call it with a dict of sensors, for a dict of actions."""'],
    state.length > 0 ? block("def __init__(self)", [...arrays, "self.reset()"]) : [],
    block("def reset(self)", ['"""Clears the memory, for a new episode."""', ...parts.reset]),
    block("def __call__(self, sensors)", body),
  );
  const definitions = [
    block("class Policy", methods),
    block("def create_policy()", [
      '"""A new agent, with a memory of its own."""',
      "return Policy()",
    ]),
    ...writer.definitions(),
    parts.tables,
  ].filter((lines) => lines.length > 0);
  const usesMath = /\bmath\./.test(JSON.stringify(definitions));
  return [
    ...paragraphs(
      // Only the first two lines can set the file's encoding, so they hold none of the user's text.
      ['"""A controller exported by Hybrid. Start with create_policy()."""'],
      [
        ...(usesMath ? ["import math"] : []),
        ...(arrays.length > 0 ? ["from array import array"] : []),
      ],
      parts.preface,
      parts.constants,
    ),
    ...paragraphs(...definitions.map((lines) => [" ", ...lines])),
  ];
}

export const python: Language = {
  reserved: anyOf(RESERVED),
  isAscii: false,
  spell(role, words) {
    return role === "constant"
      ? upperCase(words)
      : (role === "function" ? "_" : "") + snakeCase(words);
  },
  indent: "    ",
  commentMark: "#",
  symbols: {
    ...{ "=": "==", "!=": "!=", and: "and", or: "or", not: "not " },
    ...{ true: "True", false: "False", NaN: "math.nan", pi: "math.pi" },
  },
  functions: {
    ...library("atan2 tanh", (name) => `math.${name}`),
    ...library("ceil cos divide exp floor fmod log pow sin sqrt tan", (name) => `_${name}`),
    ...{ abs: "abs", isNaN: "math.isnan", toFloat: "", toNumber: "", roundFloat: "_float32" },
  },
  routines: PYTHON_ROUTINES,
  self: "self.",
  number: decimal,
  conditional: (test, then, otherwise) => `${then}\tif ${test}\telse ${otherwise}`,
  constant: (id, value) => `${id} = ${value}`,
  table: (id, type, rows) => [
    `${id} = array("${type === "float" ? "f" : "l"}", [`,
    indented(...rows),
    "])",
  ],
  declare: ({ id }, value) => (value ? [python.assign(id, value)] : []),
  assign: (target, value) => `${target} = ${whole(value)}`,
  give: (value) => `return ${whole(value)}`,
  perform: (call) => call,
  branches: (branches) =>
    branches.flatMap(({ test, body }, at) =>
      block(test ? `${at > 0 ? "elif" : "if"} ${whole(test)}` : "else", body),
    ),
  loop: (counter, start, end, body) =>
    block(`for ${counter} in range(${start === "0" ? end : `${start}, ${end}`})`, body),
  define: ({ id, note, parameters, body }) =>
    block(`def ${id}(${parameters.map(({ id }) => id).join(", ")})`, [
      ...(note ? [`"""${note}"""`] : []),
      ...body,
    ]),
  file,
};
