// An ES module with the same interface as `toModule`'s.
import { keyLiteral } from "@hybrid/core/kit";
import { indented, type Lines, listed, paragraphs } from "../write/layout";
import { anyOf, camelCase, upperCase } from "../write/names";
import { comment, quoted } from "../write/text";
import type { Writer } from "../write/writer";
import type { Action, Language, Parts, Sensor } from "./language";
import {
  BRACES,
  block,
  checkOf,
  countingLoop,
  library,
  numeral,
  readEach,
  returned,
} from "./shared";

const RESERVED: string = `arguments async await break case catch class const continue debugger default delete
  do else enum eval export extends false finally for function if implements import in instanceof
  interface let new null of package private protected public return static super switch this throw
  true try typeof undefined var void while with yield JSON
  sensors act reset createPolicy refuse check(Number|Integer|Bits|Boolean|Choice|Vector)`;

const ROUTINES: Record<string, string> = {
  checkNumber: `function checkNumber(name, value) {
  return Number.isFinite(value) ? value : refuse(name, value, "a finite number");
}`,
  checkInteger: `function checkInteger(name, value) {
  return Number.isInteger(value) ? value : refuse(name, value, "a whole number");
}`,
  checkBits: `function checkBits(name, value, min, max) {
  if (checkInteger(name, value) >= min && value <= max) return value;
  return refuse(name, value, \`a whole number from \${min} to \${max}\`);
}`,
  checkBoolean: `function checkBoolean(name, value) {
  return typeof value === "boolean" ? value : refuse(name, value, "true or false");
}`,
  checkChoice: `function checkChoice(name, value, values) {
  return values.includes(value) ? value : refuse(name, value, \`one of \${values.join(", ")}\`);
}`,
  checkVector: `function checkVector(name, values, length) {
  if (values?.length !== length) refuse(name, values, \`a list of \${length} finite numbers\`);
  for (let i = 0; i < length; i++) checkNumber(name, values[i]);
  return values;
}`,
  refuse: `function refuse(name, value, expected) {
  const shown = typeof value === "string" ? \`"\${value}"\` : String(value ?? "missing");
  throw new TypeError(\`The sensor "\${name}" is \${shown}; expected \${expected}.\`);
}`,
};

function isPlain(name: string): boolean {
  return /^[a-z]\w*$/i.test(name);
}

function read(sensor: Sensor, writer: Writer): string {
  const { name } = sensor;
  const [kind, more] = checkOf(sensor);
  const value = isPlain(name) ? `sensors.${name}` : `sensors[${quoted(name)}]`;
  return writer.invoke(camelCase(["check", kind]), [quoted(name), value, ...more]);
}

function write({ name, field, entries }: Action): string {
  const value = field.kind === "vector" ? `[${listed(entries)}]` : entries[0];
  if (isPlain(name)) return name === value ? name : `${name}: ${value}`;
  return `${name === "__proto__" ? keyLiteral(name) : quoted(name)}: ${value}`;
}

function file(parts: Parts): Lines {
  const { writer, sensors, actions, state } = parts;
  const body = paragraphs(
    readEach(writer, sensors, read),
    parts.body,
    returned(actions.map(write), " ", ";"),
  );
  const remembers = parts.reset.length > 0;
  const policy = paragraphs(
    state.map(({ id, length }) =>
      length === undefined ? `let ${id};` : `const ${id} = new Float32Array(${length});`,
    ),
    remembers ? block("function reset()", parts.reset) : [],
    block("function act(sensors)", body),
    remembers ? ["reset();", "act.reset = reset;"] : ["act.reset = () => {};"],
  ).slice(0, -1);
  return paragraphs(
    [parts.title, ...parts.preface],
    parts.constants,
    [
      "/** One agent: `act(sensors)` gives its actions, and `act.reset()` clears its memory. */",
      ...block("export function createPolicy()", [
        ...policy,
        "act.spawn = createPolicy;",
        "return act;",
      ]),
    ],
    ...writer.definitions(),
    parts.tables,
  );
}

export const javascript: Language = {
  ...BRACES,
  reserved: anyOf(RESERVED),
  isAscii: false,
  spell: (role, words) => (role === "constant" ? upperCase : camelCase)(words),
  indent: "  ",
  symbols: { "!=": "!==", pi: "Math.PI", fmod: "%" },
  functions: {
    ...library(
      "abs atan2 ceil cos exp floor log max min pow round sign sin sqrt tan tanh",
      (name) => `Math.${name}`,
    ),
    ...{ isNaN: "Number.isNaN", toFloat: "", toNumber: "", roundFloat: "Math.fround" },
  },
  routines: ROUTINES,
  self: "",
  number: numeral,
  constant: (id, value) => `const ${id} = ${value};`,
  table: (id, type, rows) => [
    `const ${id} = new ${type === "float" ? "Float32Array" : "Int32Array"}([`,
    indented(...rows),
    "]);",
  ],
  declare: ({ id }, value, changes) => [
    `${changes ? "let" : "const"} ${id}${value ? ` = ${value}` : ""};`,
  ],
  loop: countingLoop("let"),
  define: ({ id, note, parameters, body }) => [
    ...comment("//", note),
    ...block(`function ${id}(${parameters.map(({ id }) => id).join(", ")})`, body),
  ],
  file,
};
