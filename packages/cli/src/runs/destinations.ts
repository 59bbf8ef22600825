// The files that a user has named for results. None is replaced unless they have said so.
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { encodeLike, type TextFile, writeFile } from "../files";
import { type Options, UsageError } from "../request";

function checkFree(path: string, { force }: Options): void {
  if (!existsSync(path)) return;
  if (statSync(path).isDirectory()) throw new UsageError(`${path} is a folder. Name a file.`);
  if (!force) throw new UsageError(`${path} exists. Add --force to replace it.`);
}

/** Called before the work, so that a long run does not end in a refusal. */
export function checkDestinations(options: Options): void {
  const { out, report, task, csv } = options;
  const paths = [out, report].filter((path) => path !== undefined);
  const all = [...paths, task, csv]
    .filter((path) => path !== undefined)
    .map((path) => resolve(path));
  for (const path of paths) {
    if (all.indexOf(resolve(path)) !== all.lastIndexOf(resolve(path)))
      throw new UsageError(`${path} is named twice. A result needs a file of its own.`);
    checkFree(path, options);
  }
}

/** It checks again, since the file may have appeared meanwhile. */
export function writeNew(path: string, content: string | Buffer, options: Options): void {
  checkFree(path, options);
  writeFile(path, content);
}

export function writeBack(rules: TextFile, text: string): void {
  if (!existsSync(rules.path) || !readFileSync(rules.path).equals(rules.bytes))
    throw new Error(`${rules.path} was changed during the run, so it has been left as it is.`);
  writeFile(rules.path, encodeLike(rules, text));
}
