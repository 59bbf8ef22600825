// Runs the built examples, and reads the figures that they print.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

async function figures(name, pattern, ...flags) {
  const cwd = mkdtempSync(join(tmpdir(), "hybrid-example-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const main = join(import.meta.dirname, "../../../examples", name, "dist/main.js");
  const { stdout } = await promisify(execFile)(process.execPath, [main, ...flags], { cwd });
  return [...stdout.matchAll(pattern)].map(([, figure]) => Number(figure));
}

test("lander: the learned controller and its rules land where the first guess crashes", async () => {
  const [written, learned, readBack] = await figures(
    "lander",
    /lands? ([\d.]+)%/g,
    "--episodes=2000",
  );
  expect(written).toBeLessThan(50);
  expect(Math.min(learned, readBack)).toBeGreaterThan(90);
});

test("arm: the network reaches within 2 cm", async () => {
  expect((await figures("arm", /misses by ([\d.]+) mm/g))[0]).toBeLessThan(20);
});

test("custom-hybrid: the refined copy beats its teacher", async () => {
  const [rules, , refined] = await figures("custom-hybrid", /([\d.]+)% land/g);
  expect(refined).toBeGreaterThan(rules + 20);
});

test("car: the rules read back finish roads that the first guess does not", async () => {
  const [written, learned] = await figures("car", /finishes ([\d.]+)%/g, "--episodes=400");
  expect(learned).toBeGreaterThan(written + 50);
});

test("enemy: the rules read back win duels that the first guess loses", async () => {
  const [written, learned] = await figures("enemy", /wins ([\d.]+)%/g);
  expect(learned).toBeGreaterThan(written + 35);
});
