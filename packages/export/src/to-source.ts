import type { Controller } from "@hybrid/core";
import { checkController } from "@hybrid/core/kit";
import { parseOptions, satisfying } from "@hybrid/internal";
import * as v from "valibot";
import { c } from "./languages/c";
import { csharp } from "./languages/csharp";
import { javascript } from "./languages/javascript";
import type { Language } from "./languages/language";
import { python } from "./languages/python";
import { lower } from "./lower/lower";
import { layOut } from "./write/layout";

/** The languages that {@link toSource} writes. */
export const LANGUAGES = ["c", "csharp", "python", "javascript"] as const;

export type SourceLanguage = (typeof LANGUAGES)[number];

/** Options of {@link toSource}. */
export interface SourceOptions {
  /** `"c"` gives a C99 header, `"csharp"` a class, and the others a module. */
  language: SourceLanguage;
  /** Starts every name in C, names the class in C#, and titles the file. Default: `"controller"`. */
  name?: string;
}

const PRINTERS: Record<SourceLanguage, Language> = { c, csharp, python, javascript };

const OPTIONS = {
  language: v.picklist(LANGUAGES),
  name: v.optional(
    satisfying<string>(
      'a name such as "lander"',
      (value) => typeof value === "string" && value.trim() !== "",
    ),
    "controller",
  ),
};

/**
 * A controller as one file of source code with no dependencies. Rules become named constants and
 * `if`s with their comments, and a network becomes tables and loops.
 * @example
 * writeFileSync("lander.h", toSource(controller, { language: "c", name: "lander" }));
 */
export function toSource(controller: Controller, options: SourceOptions): string {
  checkController("toSource", controller);
  const { language, name } = parseOptions("toSource", OPTIONS, options);
  const printer = PRINTERS[language];
  return layOut(printer.file(lower(controller, printer, name)), printer.indent);
}
