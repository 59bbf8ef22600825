// One class in C# 4 that needs only `System`, so that every version of Unity and Godot takes it.
import { isBinary } from "@hybrid/core/kit";
import { indented, type Lines, listed, paragraphs } from "../write/layout";
import { anyOf, camelCase, pascalCase } from "../write/names";
import { comment, quoted } from "../write/text";
import type { Writer } from "../write/writer";
import type { Action, Choice, Language, Member, Parts, Sensor, Type, Variable } from "./language";
import { annotated, BRACES, checkOf, isWide, library, suffixedNumber } from "./shared";

const RESERVED: string = `abstract as async await base bool break byte case catch char checked class const
  continue decimal default delegate do double dynamic else enum event explicit extern false finally
  fixed float for foreach goto if implicit in int interface internal is lock long nameof namespace new
  null object operator out override params private protected public readonly ref return sbyte sealed
  short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
  unsafe ushort using var virtual void volatile when while yield
  sensors actions Sensors Actions Act Reset Check(Number|Vector|Bits|Choice) Refusal System Math
  ArgumentException Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString`;

const ROUTINES: Record<string, string> = {
  CheckNumber: `private static double CheckNumber(string name, double value)
{
    if (!double.IsNaN(value) && !double.IsInfinity(value)) return value;
    throw Refusal(name, value, "a finite number");
}`,
  CheckVector: `private static double[] CheckVector(string name, double[] values, int length)
{
    if (values == null || values.Length != length)
    {
        string shown = values == null ? "missing" : "a list of " + values.Length;
        throw Refusal(name, shown, "a list of " + length);
    }
    foreach (double value in values) CheckNumber(name, value);
    return values;
}`,
  CheckBits: `private static long CheckBits(string name, long value, long min, long max)
{
    if (value >= min && value <= max) return value;
    throw Refusal(name, value, "a whole number from " + min + " to " + max);
}`,
  CheckChoice: `private static int CheckChoice(string name, int value, int count)
{
    if (value >= 0 && value < count) return value;
    throw Refusal(name, value, "one of its enum's values");
}`,
  Refusal: `private static ArgumentException Refusal(string name, object value, string expected)
{
    return new ArgumentException(
        "The sensor " + name + " is " + value + "; expected " + expected + ".");
}`,
};

const TYPES = {
  number: "double",
  boolean: "bool",
  float: "float",
  floats: "float[]",
  index: "int",
};

function typeOf(type: Type): string {
  return typeof type === "string" ? TYPES[type] : type.id;
}

function memberType({ field, choice }: Member): string {
  if (field.kind === "integer") return isWide(field) ? "long" : "int";
  if (field.kind === "vector") return "double[]";
  return typeOf(choice ?? (field.kind === "boolean" ? "boolean" : "number"));
}

function block(heading: string, body: Lines, closer: string = "}"): Lines {
  return [heading, "{", { block: body }, closer];
}

function fieldOf(member: Member): string {
  return annotated(
    `public ${memberType(member)} ${member.id};`,
    member.name,
    member.id,
    member.field,
  );
}

function enumOf({ id, values, members }: Choice): Lines {
  const lines = members.map((member, at) => annotated(`${member},`, values[at], member));
  return block(`public enum ${id}`, lines);
}

function read(sensor: Sensor, writer: Writer): Lines {
  const { id, local, field, choice } = sensor;
  const value = `sensors.${id}`;
  const type = field.kind === "integer" ? "double" : memberType(sensor);
  if (field.kind === "boolean" || (field.kind === "integer" && !isBinary(field))) {
    return local ? [`${type} ${local} = ${value};`] : [];
  }
  const [kind, more] = checkOf(sensor);
  const given = choice ? [`(int)${value}`, String(choice.values.length)] : [value, ...more];
  const check = `${writer.invoke(pascalCase(["check", kind]), [quoted(id), ...given])};`;
  return [local ? `${type} ${local} = ${choice ? `(${type})` : ""}${check}` : check];
}

function write(action: Action): string {
  const { id, field, entries } = action;
  if (field.kind === "vector") return `${id} = new double[] { ${listed(entries)} },`;
  return `${id} = ${field.kind === "integer" ? `(${memberType(action)})` : ""}${entries[0]},`;
}

function stateOf({ id, type, length }: Variable): string {
  return length === undefined
    ? `private ${typeOf(type)} ${id};`
    : `private readonly float[] ${id} = new float[${length}];`;
}

function file(parts: Parts): Lines {
  const { writer, sensors, actions, state } = parts;
  const [name] = parts.entryPoints;
  const body = paragraphs(
    sensors.flatMap((sensor) => read(sensor, writer)),
    parts.body,
    block("return new Actions", actions.map(write), "};"),
  );
  const members = paragraphs(
    ...parts.choices.map(enumOf),
    block("public struct Sensors", sensors.map(fieldOf)),
    block("public struct Actions", actions.map(fieldOf)),
    parts.constants,
    state.map(stateOf),
    state.length > 0 ? block(`public ${name}()`, ["Reset();"]) : [],
    [
      "/// <summary>Clears this agent's memory, for a new episode.</summary>",
      ...block("public void Reset()", parts.reset),
    ],
    [
      "/// <summary>Takes one step.</summary>",
      '/// <exception cref="ArgumentException">A sensor\'s value is not valid.</exception>',
      ...block("public Actions Act(Sensors sensors)", body),
    ],
    ...writer.definitions(),
    parts.tables,
  );
  return paragraphs(
    [parts.title, ...parts.preface],
    ["using System;"],
    [
      "/// <summary>One agent, with a memory of its own.</summary>",
      ...block(`public sealed class ${name}`, members),
    ],
  );
}

export const csharp: Language = {
  ...BRACES,
  reserved: anyOf(RESERVED),
  isAscii: false,
  spell: (role, words) => (role === "local" ? camelCase : pascalCase)(words),
  indent: "    ",
  symbols: { "=": "==", "!=": "!=", NaN: "double.NaN", pi: "Math.PI", fmod: "%" },
  functions: {
    ...library(
      "abs atan2 cos exp floor log pow sin sqrt tan tanh",
      (name) => `Math.${pascalCase([name])}`,
    ),
    ...{ ceil: "Math.Ceiling", isNaN: "double.IsNaN", toNumber: "" },
    // A runtime may keep a float in a wider register, unless it is cast.
    ...{ toFloat: "(float)", roundFloat: "(float)" },
  },
  routines: ROUTINES,
  self: "",
  enums: "scoped",
  entryPoints: (names, name) => [names.take("type", name)],
  number: suffixedNumber,
  constant: (id, value) => `private const double ${id} = ${value};`,
  table: (id, type, rows) => [
    `private static readonly ${typeOf(type)}[] ${id} =`,
    "{",
    indented(...rows),
    "};",
  ],
  declare: ({ id, type }, value) => [`${typeOf(type)} ${id}${value ? ` = ${value}` : ""};`],
  branches(branches) {
    const short = BRACES.branches(branches);
    if (short.length === 1) return short;
    return branches.flatMap(({ test, body }, at) =>
      block(`${at > 0 ? "else " : ""}${test ? `if (${test})` : ""}`.trimEnd(), body),
    );
  },
  loop: (counter, start, end, body) =>
    block(`for (int ${counter} = ${start}; ${counter} < ${end}; ${counter}++)`, body),
  define({ id, note, parameters, result, body }) {
    const taken = parameters.map(({ id, type }) => `${typeOf(type)} ${id}`).join(", ");
    const heading = `private static ${result ? typeOf(result) : "void"} ${id}(${taken})`;
    return [...comment("//", note), ...block(heading, body)];
  },
  file,
};
