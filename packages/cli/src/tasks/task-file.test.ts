import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadTaskFile } from "./task-file";

const folder = mkdtempSync(join(tmpdir(), "hybrid-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }');
writeFileSync(join(folder, "part.ts"), "export enum Part { Seven = 7 }");

const task = (score) => `{ sensors: {}, actions: {}, run: () => ${score} }`;
function load(name, text, exported) {
  writeFileSync(join(folder, name), text);
  return loadTaskFile(join(folder, name), exported);
}

test.each([
  [
    "default.ts",
    `import { Part } from "./part.js"; await 0; export default ${task("Part.Seven as number")};`,
  ],
  ["named.js", `export const rules = ""; export const lander = ${task(7)};`],
  ["several.mjs", `export const a = ${task(1)}, b = ${task(7)};`, "b"],
  ["whole.cjs", `module.exports = ${task(7)};`],
  ["member.cjs", `module.exports = { other: ${task(1)}, task: ${task(7)} };`],
  ["compiled.js", `exports.__esModule = true; exports.default = ${task(7)};`],
])("%s loads", async (name, text, exported) => {
  expect((await load(name, text, exported)).run()).toBe(7);
});

test.each([
  [
    "two.mjs",
    `export const a = ${task(1)}, b = ${task(2)};`,
    undefined,
    "Choose one with --export. The known ones are: a, b.",
  ],
  ["slip.mjs", `export const lander = ${task(1)};`, "landr", 'Did you mean "lander"?'],
  ["factory.mjs", `export default () => (${task(1)});`, undefined, "default is a function"],
])("%s is refused, with the cause", async (name, text, exported, message) => {
  await expect(load(name, text, exported)).rejects.toThrow(message);
});
