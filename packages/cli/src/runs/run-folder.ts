// Each run writes to a new folder, so none replaces another's result, not even one that it resumes.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "../files";

export const FILES = {
  record: "run.json",
  checkpoint: "checkpoint",
  curve: "curve.json",
  controller: "controller.json",
  report: "report.html",
} as const;

/** What `run.json` holds. */
export interface RunRecord {
  /** The same for two commands that would give the same result. */
  readonly key: string;
  readonly seed: number;
  readonly budget: Readonly<Record<string, number | undefined>>;
  readonly isFinished: boolean;
}

export function readRecord(folder: string): RunRecord | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, FILES.record), "utf8"));
  } catch {
    return undefined;
  }
}

export function writeRecord(folder: string, record: RunRecord): void {
  writeFile(join(folder, FILES.record), `${JSON.stringify(record, null, 2)}\n`);
}

/** The numbers of the folders `<stem>-1`, `<stem>-2`, …, from the latest down. */
function numbersIn(runs: string, stem: string): number[] {
  const names = existsSync(runs) ? readdirSync(runs) : [];
  const endings = names
    .filter((name) => name.startsWith(`${stem}-`))
    .map((name) => name.slice(stem.length + 1));
  return endings
    .filter((ending) => /^\d+$/.test(ending))
    .map(Number)
    .sort((a, b) => b - a);
}

/** The latest run with this key, if it did not finish. */
export function findUnfinished(runs: string, stem: string, key: string): string | undefined {
  for (const number of numbersIn(runs, stem)) {
    const folder = join(runs, `${stem}-${number}`);
    const record = readRecord(folder);
    if (record?.key !== key || !existsSync(join(folder, FILES.checkpoint))) continue;
    return record.isFinished ? undefined : folder;
  }
  return undefined;
}

/** A new folder, with a copy of what an `earlier` run needs to go on. */
export function createFolder(
  runs: string,
  stem: string,
  record: RunRecord,
  earlier?: string,
): string {
  mkdirSync(runs, { recursive: true });
  for (let number = (numbersIn(runs, stem)[0] ?? 0) + 1; ; number++) {
    const folder = join(runs, `${stem}-${number}`);
    // It gives nothing if another command has just taken the name.
    if (mkdirSync(folder, { recursive: true }) === undefined) continue;
    for (const name of [FILES.curve, FILES.checkpoint])
      if (earlier && existsSync(join(earlier, name)))
        copyFileSync(join(earlier, name), join(folder, name));
    writeRecord(folder, record);
    return folder;
  }
}
