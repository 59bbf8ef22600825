// What a language's printer has to say. All logic is in the lowering, which calls on this.
import type { Field } from "@hybrid/core";
import type { Lines } from "../write/layout";
import type { Names, Spelling } from "../write/names";
import type { Writer } from "../write/writer";

/** The values of one choice field. */
export interface Choice {
  readonly id: string;
  readonly values: readonly string[];
  /** The identifier of each value, or else its string. */
  readonly members: readonly string[];
}

/** Rules work in float64 numbers, and networks in float32 floats. */
export type Type = "number" | "boolean" | "float" | "floats" | "index" | Choice;

/** A sensor or an action. */
export interface Member {
  readonly name: string;
  /** Its name in a struct. */
  readonly id: string;
  readonly field: Field;
  readonly choice?: Choice;
}

export interface Sensor extends Member {
  /** The variable that the rules read it from, if they do. */
  readonly local?: string;
}

export interface Action extends Member {
  /** The code of its value, or of each entry of a vector. */
  readonly entries: readonly string[];
}

export interface Variable {
  readonly id: string;
  readonly type: Type;
  /** The length of an array. */
  readonly length?: number;
}

/** A controller in parts, for a language to arrange in a file. */
export interface Parts {
  readonly writer: Writer;
  readonly entryPoints: readonly string[];
  readonly title: string;
  /** The comment that the rules open with. */
  readonly preface: Lines;
  readonly sensors: readonly Sensor[];
  readonly actions: readonly Action[];
  readonly choices: readonly Choice[];
  readonly constants: Lines;
  readonly tables: Lines;
  /** What each agent keeps, and the statements that clear it. */
  readonly state: readonly Variable[];
  readonly reset: Lines;
  /** The statements between reading the sensors and returning the actions. */
  readonly body: Lines;
}

/** A function other than the main one. */
export interface Definition {
  readonly id: string;
  /** One line, which is never the user's. */
  readonly note?: string;
  readonly parameters: readonly Variable[];
  readonly result?: Type;
  readonly body: Lines;
}

/** One arm of an `if`. The last may have no test. */
export interface Branch {
  readonly test?: string;
  readonly body: Lines;
}

export interface Language extends Spelling {
  readonly indent: string;
  readonly commentMark: string;
  /** Operators and constants that it spells unlike JavaScript. */
  readonly symbols: Readonly<Record<string, string>>;
  /** The functions that it has: a library's, a cast in brackets, a routine, or "" for no change. */
  readonly functions: Readonly<Record<string, string>>;
  /** Functions that only this language needs, by name. A file gets those that it calls. */
  readonly routines: Readonly<Record<string, string>>;
  /** What stands before the name of something that an agent keeps. */
  readonly self: string;
  /** Whether an enum's members are named through it. With no enums, a choice's values are strings. */
  readonly enums?: "global" | "scoped";
  /** Takes the names that users call, before anything else can. */
  entryPoints?(names: Names, name: string): string[];
  number(value: number, type: "number" | "float"): string;
  conditional(test: string, then: string, otherwise: string): string;

  constant(id: string, value: string): string;
  table(id: string, type: "float" | "index", rows: Lines): Lines;
  /** A variable that changes later may come without a value. */
  declare(variable: Variable, value: string | undefined, changes: boolean): Lines;
  assign(target: string, value: string): string;
  give(value: string): string;
  perform(call: string): string;
  branches(branches: readonly Branch[]): Lines;
  loop(counter: string, start: string, end: string, body: Lines): Lines;
  define(definition: Definition): Lines;
  file(parts: Parts): Lines;
}
