// Loads a task from a .ts or .js file as it is, with whatever it imports.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Signature } from "@hybrid/core";
import { isRecord, listKnown, messageOf, show, suggest } from "@hybrid/internal";
import { createJiti } from "jiti";

/** What a task needs, and gets from this command's own copy if its project has not installed it. */
const SUPPLIED: readonly string[] = ["@hybrid/core", "@hybrid/gymnasium"];

function aliasesFor(file: string): Record<string, string> {
  const isMissing = (name: string): boolean => {
    try {
      return !createRequire(file).resolve(name);
    } catch {
      return true;
    }
  };
  return Object.fromEntries(
    SUPPLIED.filter(isMissing).map((name) => [name, fileURLToPath(import.meta.resolve(name))]),
  );
}

function hasFields(value: unknown): value is Signature {
  return (
    isRecord(value) && isRecord(value.sensors) && isRecord(value.actions) && !("layers" in value)
  );
}

/** The export with this name; or else the default one, `task`, or the only one that has fields. */
export async function loadTaskFile(path: string, name?: string): Promise<Signature> {
  const file = resolve(path);
  // jiti's own interop would put a proxy in front of every call between the user's modules.
  const jiti = createJiti(file, {
    interopDefault: false,
    tsconfigPaths: true,
    alias: aliasesFor(file),
  });
  const module = await jiti.import<Record<string, unknown>>(file).catch((cause) => {
    const message = `Could not load ${path}: ${messageOf(cause).replace(/\nRequire stack:.*/s, "")}`;
    throw Object.assign(new Error(message), { stack: cause?.stack });
  });
  // The default export of a CommonJS module holds all that it exports.
  const outer = isRecord(module?.default) && !hasFields(module.default) ? module.default : {};
  const { default: inner, ...named } = { ...outer, ...module } as Record<string, unknown>;
  const main = await (outer.default ?? inner ?? (hasFields(module) ? module : undefined));
  const exports: Record<string, unknown> = {
    ...(main !== undefined && { default: main }),
    ...named,
  };
  const names = Object.keys(exports);
  if (name !== undefined && !names.includes(name))
    throw new Error(`${path} has no export ${show(name)}. ${suggest(name, names)}`);

  const found = (name === undefined ? names : [name]).filter((each) => hasFields(exports[each]));
  const playable = found.filter((each) => "run" in (exports[each] as object));
  const candidates = playable.length > 0 ? playable : found;
  const chosen = candidates.find((each) => each === "default" || each === "task");
  if (chosen || new Set(candidates.map((each) => exports[each])).size === 1)
    return exports[chosen ?? candidates[0]] as Signature;
  if (candidates.length > 1)
    throw new Error(
      `${path} exports several tasks. Choose one with --export. ${listKnown(candidates)}`,
    );
  const seen = (name === undefined ? names : [name]).map(
    (each) => `${each} is ${show(exports[each])}`,
  );
  throw new Error(
    `${path} exports no task, as in "export default defineTask({ sensors, actions, run })": ${seen.slice(0, 8).join(", ") || "it exports nothing"}.`,
  );
}
