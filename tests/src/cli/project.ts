// A user's folder, and the command run in it.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

const MANIFEST: string = createRequire(import.meta.url).resolve("@hybrid/cli/package.json");

export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Project {
  readonly folder: string;
  read(name: string): string;
  /** Runs a command line, whose words are parted by spaces. */
  hybrid(line: string): Promise<Ended> & { process: ChildProcess };
}

/** A task whose right rule is `go :- x > 0.7`. `inEpisode` runs at its start, and may use `played` and `fs`. */
export function taskFile(inEpisode: string = ""): string {
  return `import fs from "node:fs";
import { boolean, defineTask, real } from "@hybrid/core";
let played: number = 0;
export const gate = defineTask({
  sensors: { x: real(0, 1) },
  actions: { go: boolean() },
  run(act, { random }) {
    played++;
    ${inEpisode};
    let wrong = 0;
    for (let step = 0; step < 10; step++) {
      const x = random();
      if (act({ x }).go !== x > 0.7) wrong++;
    }
    return { fitness: -wrong, slipped: wrong > 0 };
  },
});`;
}

export function createProject(files: Record<string, string>): Project {
  const folder = mkdtempSync(join(tmpdir(), "hybrid cli "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    hybrid(line) {
      const command = join(dirname(MANIFEST), "bin/hybrid.js");
      const child = spawn(process.execPath, [command, ...line.split(" ")], { cwd: folder });
      const output = { stdout: "", stderr: "" };
      for (const name of ["stdout", "stderr"] as const)
        child[name].setEncoding("utf8").on("data", (text) => {
          output[name] += text;
        });
      const ended = new Promise<Ended>((resolve) =>
        child.on("close", (code) => resolve({ code, ...output })),
      );
      return Object.assign(ended, { process: child });
    },
  };
}
