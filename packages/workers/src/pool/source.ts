import { fileURLToPath, pathToFileURL } from "node:url";
import type { Subject } from "@hybrid/core";
import { isRecord, messageOf, satisfying, show, suggest } from "@hybrid/internal";
import * as v from "valibot";
import { isSubject } from "../verify/describe-subject";

/** Where a worker finds what its jobs run against. */
export interface Source {
  /** A `file:` URL. */
  readonly module: string;
  readonly export: string;
}

function isFile(value: unknown): boolean {
  if (value instanceof URL) return value.protocol === "file:";
  return typeof value === "string" && value !== "" && !/^(?!file:)\w{2,}:/.test(value);
}

/** The schema of a `module` option: a file's path or URL, which it turns into a URL. */
export function moduleOption(): v.GenericSchema<unknown, string> {
  return v.pipe(
    satisfying<string | URL>("a file's path or file: URL", isFile),
    v.transform(String),
    v.transform((file) => (file.startsWith("file:") ? file : pathToFileURL(file).href)),
  );
}

/** What messages call a source. */
export function nameOf(source: Source): string {
  return `The export ${show(source.export)} of ${fileURLToPath(source.module)}`;
}

/** Imports a source, from an ES module or a CommonJS one. */
export async function loadSubject(source: Source): Promise<Subject> {
  const namespace = await import(source.module).catch((cause) => {
    const message = `${nameOf(source)} could not be loaded: ${messageOf(cause)}`;
    throw Object.assign(new Error(message), { stack: cause?.stack });
  });
  // Node cannot see every name that a CommonJS module exports, but its default export has them.
  const hidden = isRecord(namespace.default) && !isSubject(namespace.default);
  const all = { ...(hidden ? namespace.default : {}), ...namespace };
  if (!Object.hasOwn(all, source.export)) {
    throw new Error(`${nameOf(source)} is missing. ${suggest(source.export, Object.keys(all))}`);
  }
  const subject: unknown = all[source.export];
  if (isSubject(subject)) return subject;
  throw new TypeError(
    `${nameOf(source)} is ${show(subject)}; expected a task, a list of tasks, a game, a problem or a scoring function.`,
  );
}
