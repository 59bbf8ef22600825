// Says where a task is, as plain data, so that any thread can load the same one.
import { setEnvironmentData } from "node:worker_threads";
import type { Fields, Signature } from "@hybrid/core";
import type { GymnasiumOptions, Names } from "@hybrid/gymnasium";
import { type Options, UsageError } from "../request";

export type TaskSpec =
  | { readonly file: string; readonly export?: string }
  | { readonly gym: string; readonly options: GymnasiumOptions };

export const SPEC_KEY: string = "hybrid task";

/** Names that are parted by commas or spaces. */
function words(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** `a,b` names the entries of a Box, and `a=x,y b=u,v` names discrete fields and their values. */
function namesIn(text: string): Names {
  const [before, ...parts] = text.split(/([^\s,;=]+)\s*=/);
  if (parts.length === 0) return words(text);
  if (words(before).length > 0)
    throw new UsageError(
      `Give every name its values, as in engine=off,left,right, or none: ${text}`,
    );
  return Object.fromEntries(
    parts.flatMap((part, at) => (at % 2 ? [] : [[part, words(parts[at + 1])]])),
  );
}

/** The names in a comment such as `% sensors: x y speed`. */
function commented(rules: string, role: "sensors" | "actions"): string | undefined {
  return new RegExp(`^[ \\t]*(?:%+|#+|//)[ \\t]*${role}[ \\t]*:(.+)`, "im").exec(rules)?.[1];
}

/** A controller's own fields, in the order of any names that are given. */
function ownFields(fields: Fields, names?: Names): Names {
  if (!names) return fields;
  const isOwn = Array.isArray(names) && names.every((name) => Object.hasOwn(fields, name));
  return isOwn ? Object.fromEntries(names.map((name) => [name, fields[name]])) : names;
}

/** A Gymnasium task takes its fields' names from the flags, or else from the rules or the controller. */
export function specOf(options: Options, start: string | Signature = ""): TaskSpec | undefined {
  const { task, gym, python, gymOptions } = options;
  if (task !== undefined) return { file: task, export: options.export };
  if (gym === undefined) return undefined;
  const [sensors, actions] = (["sensors", "actions"] as const).map((role) => {
    const text = options[role] ?? (typeof start === "string" ? commented(start, role) : undefined);
    const names = text === undefined ? text : namesIn(text);
    return typeof start === "string" ? names : ownFields(start[role], names);
  });
  return { gym, options: { python, options: gymOptions, sensors, actions } };
}

export async function loadTask(spec: TaskSpec): Promise<Signature> {
  if ("gym" in spec) return (await import("@hybrid/gymnasium")).gymnasium(spec.gym, spec.options);
  return (await import("./task-file")).loadTaskFile(spec.file, spec.export);
}

/** The module whose default export, on any thread that starts from now on, is this task. */
export function moduleOf(spec: TaskSpec): URL {
  setEnvironmentData(SPEC_KEY, spec);
  return new URL("./thread-task.js", import.meta.url);
}
