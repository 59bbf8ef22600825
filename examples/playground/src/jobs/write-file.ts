import { toDeclarations } from "@hybrid/core";
import { toSource } from "@hybrid/export";
import type { FormatName } from "../formats";
import { controllerOf, type Script } from "./check";

/** The text of a download. Rules can be saved even while they have an error. */
export function writeFile({ format, ...script }: Script & { format: FormatName }): string {
  if (format === "rules") return script.rules;
  const controller = controllerOf(script);
  return format === "types"
    ? toDeclarations(controller)
    : toSource(controller, { language: format, name: script.scenario });
}
