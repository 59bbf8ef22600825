// A C99 header that is also C++. It uses no heap and no global state.
import { isBinary } from "@hybrid/core/kit";
import { indented, type Lines, paragraphs } from "../write/layout";
import { anyOf, snakeCase, upperCase } from "../write/names";
import { comment } from "../write/text";
import type { Writer } from "../write/writer";
import type { Action, Choice, Language, Member, Parts, Sensor, Type, Variable } from "./language";
import { annotated, BRACES, block, countingLoop, isWide, library, suffixedNumber } from "./shared";

const KEYWORDS: string = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char
  class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit
  continue decltype default delete do double dynamic_cast else enum explicit export extern false
  float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator
  or or_eq private protected public register reinterpret_cast requires restrict return short signed
  sizeof static static_assert static_cast struct switch template this thread_local throw true try
  typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor
  xor_eq`;

/** What the file calls, and the macros of standard headers, compilers, Windows and Qt. */
const LIBRARY: string = `sensors actions state atan2 ceil cos exp fabs floor fmod isfinite isnan log pow
  sin sqrt tan tanh \\w+_t assert complex errno imaginary math_errhandling noreturn signgam stderr
  stdin stdout i386 linux mips sparc sun unix cdecl far hyper interface near pascal small emit
  foreach forever signals slots
  M_(E|PI(_\\d)?|\\d_(SQRT)?PI|LN\\d+|LOG\\d+E|SQRT\\d(_2)?) (FP|FE|FLT|DBL|LDBL|HUGE|MATH|LC)_\\w*[^_]
  (U?INT\\w*|[SU]?CHAR|U?SHRT|U?L?LONG|SIZE|PTRDIFF|SIG_ATOMIC|WCHAR|WINT|RAND|PATH|NAME|FILENAME|FOPEN|TMP)_(MIN|MAX|C|WIDTH|BIT)
  SEEK_(SET|CUR|END) EXIT_(SUCCESS|FAILURE) SIG_(DFL|ERR|IGN) CLOCKS_PER_SEC TIME_UTC`;

const TYPES = { number: "double", boolean: "bool", float: "float", floats: "float", index: "int" };

function typeOf(type: Type): string {
  return typeof type === "string" ? TYPES[type] : type.id;
}

function declarator({ id, type, length }: Variable): string {
  return `${typeOf(type)} ${id}${type === "floats" ? `[${length ?? ""}]` : ""}`;
}

function memberType({ field, choice }: Member): string {
  if (field.kind === "integer") return isWide(field) ? "int64_t" : "int32_t";
  return typeOf(choice ?? (field.kind === "boolean" ? "boolean" : "number"));
}

function struct(id: string, members: Lines): Lines {
  const some = members.length > 0 ? members : ["char unused; // C has no empty struct."];
  return block("typedef struct", some, `} ${id};`);
}

function fieldOf(member: Member): string {
  const { id, name, field } = member;
  const length = field.kind === "vector" ? `[${field.length}]` : "";
  return annotated(`${memberType(member)} ${id}${length};`, name, id, field);
}

function enumOf({ id, values, members }: Choice): Lines {
  const lines = members.map((member, at) =>
    annotated(at < members.length - 1 ? `${member},` : member, values[at], member),
  );
  return block("typedef enum", lines, `} ${id};`);
}

function refusals(sensors: readonly Sensor[], writer: Writer): Lines {
  const refuse = (test: string): string => `if (${test}) return false;`;
  return sensors.flatMap(({ id, field }): Lines => {
    const value = `sensors->${id}`;
    if (isBinary(field)) {
      const lowest = field.min > -(2 ** 31) || isWide(field) ? [`${value} < ${field.min}`] : [];
      const highest = field.max < 2 ** 31 - 1 || isWide(field) ? [`${value} > ${field.max}`] : [];
      return [refuse([...lowest, ...highest].join(" || ") || "false")];
    }
    if (field.kind === "choice") return [refuse(`(unsigned)${value} >= ${field.values.length}`)];
    if (field.kind === "real") return [refuse(`!isfinite(${value})`)];
    if (field.kind !== "vector") return [];
    const i = writer.counter();
    return c.loop(i, "0", String(field.length), [refuse(`!isfinite(${value}[${i}])`)]);
  });
}

function read(sensor: Sensor): Lines {
  const { id, local, field } = sensor;
  if (!local) return [];
  if (field.kind === "integer") return [`const double ${local} = (double)sensors->${id};`];
  const pointer = field.kind === "vector" ? "*" : "";
  return [`const ${memberType(sensor)} ${pointer}${local} = sensors->${id};`];
}

function write(action: Action): Lines {
  const { id, field, entries } = action;
  const cast = field.kind === "integer" ? `(${memberType(action)})` : "";
  return entries.map(
    (entry, at) => `actions->${id}${field.kind === "vector" ? `[${at}]` : ""} = ${cast}${entry};`,
  );
}

function file(parts: Parts): Lines {
  const { writer, sensors, actions, state } = parts;
  const [Sensors, Actions, State, reset, act] = parts.entryPoints;
  const guard = `HYBRID_${act.replace(/_act_?$/, "").toUpperCase()}_H_`.replace(/_+/g, "_");
  const reading = paragraphs(refusals(sensors, writer), sensors.flatMap(read));
  const unused = (name: string, isUsed: boolean): Lines => (isUsed ? [] : [`(void)${name};`]);
  const hasIntegers = [...sensors, ...actions].some(({ field }) => field.kind === "integer");
  const body = paragraphs(
    [...unused("state", state.length > 0), ...unused("sensors", reading.some(Boolean))],
    reading,
    parts.body,
    [...actions.flatMap(write), "return true;"],
  );
  return paragraphs(
    [
      parts.title,
      "//",
      `//   ${State} state;`,
      `//   ${reset}(&state);`,
      `//   if (${act}(&state, &sensors, &actions)) { ... }`,
      `#ifndef ${guard}`,
      `#define ${guard}`,
    ],
    parts.preface,
    ["#include <math.h>", "#include <stdbool.h>", ...(hasIntegers ? ["#include <stdint.h>"] : [])],
    ...parts.choices.map(enumOf),
    struct(Sensors, sensors.map(fieldOf)),
    struct(Actions, actions.map(fieldOf)),
    [
      "// What one agent keeps between steps.",
      ...struct(
        State,
        state.map((variable) => `${declarator(variable)};`),
      ),
    ],
    parts.constants,
    parts.tables,
    ...writer.definitions(),
    [
      "// Clears an agent's memory. Call it before the first step of each episode.",
      ...block(`static inline void ${reset}(${State} *state)`, [
        ...unused("state", parts.reset.length > 0),
        ...parts.reset,
      ]),
    ],
    [
      "// Takes one step. Returns false, and changes nothing, if a sensor's value is not valid.",
      ...block(
        `static inline bool ${act}(${State} *state,\tconst ${Sensors} *sensors,\t${Actions} *actions)`,
        body,
      ),
    ],
    ["#endif"],
  );
}

export const c: Language = {
  ...BRACES,
  reserved: anyOf(`${KEYWORDS} ${LIBRARY}`),
  isAscii: true,
  spell(role, words, name) {
    if (role === "local" || role === "field") return snakeCase(words);
    return (role === "constant" || role === "value" ? upperCase : snakeCase)([...name, ...words]);
  },
  indent: "    ",
  symbols: { "=": "==", "!=": "!=", NaN: "(double)NAN" },
  functions: {
    ...library("atan2 ceil cos exp floor fmod log pow sin sqrt tan tanh", (name) => name),
    ...{ abs: "fabs", isNaN: "isnan", toFloat: "(float)", toNumber: "(double)", roundFloat: "" },
  },
  routines: {},
  self: "state->",
  enums: "global",
  entryPoints: (names) =>
    ["sensors", "actions", "state", "reset", "act"].map((name) => names.take("type", name)),
  number: suffixedNumber,
  constant: (id, value) => `static const double ${id} = ${value};`,
  table: (id, type, rows) => [
    `static const ${type === "float" ? "float" : "int"} ${id}[] = {`,
    indented(...rows),
    "};",
  ],
  declare: (variable, value, changes) => [
    `${changes ? "" : "const "}${declarator(variable)}${value ? ` = ${value}` : ""};`,
  ],
  loop: countingLoop("int"),
  define: ({ id, note, parameters, result, body }) => [
    ...comment("//", note),
    ...block(
      `static inline ${result ? typeOf(result) : "void"} ${id}(${parameters.map(declarator).join(", ")})`,
      body,
    ),
  ],
  file,
};
