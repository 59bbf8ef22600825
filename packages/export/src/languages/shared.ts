// What several languages have in common.
import type { Field } from "@hybrid/core";
import { hasRange, isBinary, shortWeight } from "@hybrid/core/kit";
import { indented, type Lines, listed } from "../write/layout";
import { wordsOf } from "../write/names";
import { quoted, remark } from "../write/text";
import type { Writer } from "../write/writer";
import type { Language, Member, Sensor } from "./language";

/** The statements of C, C# and JavaScript. */
export const BRACES: Pick<
  Language,
  "commentMark" | "conditional" | "assign" | "give" | "perform" | "branches"
> = {
  commentMark: "//",
  conditional: (test, then, otherwise) => `${test}\t? ${then}\t: ${otherwise}`,
  assign: (target, value) => `${target} = ${value};`,
  give: (value) => `return ${value};`,
  perform: (call) => `${call};`,
  branches(branches) {
    const [{ test, body }] = branches;
    const isShort = branches.length === 1 && body.length === 1 && `${test}${body[0]}`.length < 80;
    if (isShort && typeof body[0] === "string") return [`if (${test}) ${body[0]}`];
    const arms = branches.flatMap(({ test, body }, at) => [
      `${at > 0 ? "} else " : ""}${test ? `if (${test}) ` : ""}{`,
      { block: body },
    ]);
    return [...arms, "}"];
  },
};

/** Statements in braces, after a heading. */
export function block(heading: string, body: Lines, closer: string = "}"): Lines {
  return [`${heading} {`, { block: body }, closer];
}

/** A `for` loop whose counter is declared with this word. */
export function countingLoop(keyword: string): Language["loop"] {
  return (counter, start, end, body) =>
    block(`for (${keyword} ${counter} = ${start}; ${counter} < ${end}; ${counter}++)`, body);
}

/** A number's shortest text, such as 1e9 for a long run of zeros. */
export function numeral(value: number): string {
  return (/0{6}$/.test(String(value)) ? value.toExponential() : String(value)).replace("+", "");
}

/** A number that is never read as an integer. */
export function decimal(value: number): string {
  return numeral(value).replace(/^-?\d+$/, "$&.0");
}

/** A number of C or C#, where a suffix makes a float. */
export function suffixedNumber(value: number, type: "number" | "float"): string {
  return type === "float" ? `${decimal(shortWeight(value))}f` : decimal(value);
}

/** The same name in a library for each of these functions. */
export function library(names: string, spell: (name: string) => string): Record<string, string> {
  return Object.fromEntries(names.split(" ").map((name) => [name, spell(name)]));
}

/** Whether an integer field needs more than 32 bits. */
export function isWide(field: Field): boolean {
  return "min" in field && Math.max(-field.min, field.max) >= 2 ** 31;
}

/** A declaration, with the name that it stands for if that is not plain to see, and any range. */
export function annotated(declaration: string, name: string, id: string, field?: Field): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[_ ]/g, "");
  const isPlain = wordsOf(name, true)[0] !== "unnamed" && letters(id).endsWith(letters(name));
  const notes = [
    ...(isPlain ? [] : [quoted(name)]),
    ...(field && "min" in field && hasRange(field) ? [`${field.min} to ${field.max}`] : []),
  ];
  return notes.length > 0 ? `${declaration} ${remark("//", notes.join(", "))}` : declaration;
}

/** The check that a sensor needs, and what that takes after the sensor's name and value. */
export function checkOf({ field }: Member): [kind: string, more: string[]] {
  if (isBinary(field)) return ["bits", [String(field.min), String(field.max)]];
  if (field.kind === "vector") return ["vector", [String(field.length)]];
  if (field.kind === "choice") return ["choice", [`[${listed(field.values.map(quoted))}]`]];
  return [field.kind === "real" ? "number" : field.kind, []];
}

/** Statements that check every sensor, and name those that the rules read. */
export function readEach(
  writer: Writer,
  sensors: readonly Sensor[],
  read: (sensor: Sensor, writer: Writer) => string,
): Lines {
  const { language } = writer;
  return sensors.flatMap((sensor) =>
    sensor.local
      ? language.declare({ id: sensor.local, type: "number" }, read(sensor, writer), false)
      : [language.perform(read(sensor, writer))],
  );
}

/** The entries of an object or a dict, on one line if they fit. */
export function returned(entries: readonly string[], padding: string, end: string): Lines {
  const line = `return {${padding}${entries.join(", ")}${padding}}${end}`;
  if (line.length < 88) return [line];
  return ["return {", indented(...entries.map((entry) => `${entry},`)), `}${end}`];
}
