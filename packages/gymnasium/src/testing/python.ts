import { spawnSync } from "node:child_process";
import { describe } from "vitest";

/** `describe` for tests that need Gymnasium. Without it they are skipped aloud, except in CI. */
export function describeWithGymnasium(name, tests) {
  const isSkipped =
    !process.env.CI && spawnSync("python3", ["-c", "import gymnasium"]).status !== 0;
  if (isSkipped) process.stderr.write(`Skipped "${name}": python3 has no Gymnasium.\n`);
  describe.skipIf(isSkipped)(name, tests);
}

/** The id of an environment in envs.py. */
export function own(name) {
  return new URL(`./envs.py:${name}`, import.meta.url);
}
