import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describe, expect, inject, test } from "vitest";
import { expectMainJobToLearn } from "./main-job";
import {
  checkout,
  createProject,
  entriesOf,
  loadBothWays,
  pieces,
  readJson,
  run,
  tarball,
  tool,
  typeCheck,
  write,
} from "./projects";

const [scratch, project] = [inject("scratch"), inject("project")];
const manifestOf = (piece) => readJson(project, "node_modules", "@hybrid", piece, "package.json");
const siblingsOf = (piece) =>
  pieces.filter((name) => manifestOf(piece).dependencies[`@hybrid/${name}`]);

test("the main job runs from the tarballs", () => expectMainJobToLearn(project, "@hybrid/"));

describe.each(pieces)("@hybrid/%s", (piece) => {
  test("is clean under publint and attw", async () => {
    await run(checkout, tool("publint"), ["--strict", tarball(scratch, piece)]);
    if (entriesOf(piece).length === 0) return;
    expect(await run(checkout, tool("attw"), [tarball(scratch, piece)])).toMatch(
      "No problems found",
    );
  });

  test("installs with only what it depends on", async () => {
    const tarballs = [piece, ...siblingsOf(piece)].map((name) => tarball(scratch, name));
    const folder = await createProject(join(scratch, `only ${piece}`), tarballs);
    await loadBothWays(
      folder,
      entriesOf(piece).map((entry) => `@hybrid/${entry}`),
    );
    expect(readdirSync(join(folder, "node_modules", "@hybrid", piece))).toEqual(
      expect.arrayContaining(["LICENSE", "README.md"]),
    );
  });

  test("has no install script or private sibling; the root package has its dependencies", () => {
    const { scripts, gypfile, dependencies } = manifestOf(piece);
    expect(Object.keys(scripts).filter((name) => /install|prepare/.test(name))).toEqual([]);
    expect(gypfile).toBeUndefined();
    expect(dependencies).not.toHaveProperty(["@hybrid/internal"]);
    const others = Object.entries(dependencies).filter(([name]) => !name.startsWith("@hybrid/"));
    expect(readJson(checkout, "package.json").dependencies).toMatchObject(
      Object.fromEntries(others),
    );
  });
});

test.each([
  [{ module: "nodenext" }, ["types.mts", "types.cts"]],
  [{ module: "esnext", moduleResolution: "bundler" }, ["types.mts"]],
])("a strict project compiles under %o, and its slips do not", async (options, files) => {
  const everyEntry = pieces
    .flatMap(entriesOf)
    .map((entry, index) => `export * as entry${index} from "@hybrid/${entry}";`);
  const source = [readFileSync(join(checkout, ".ci/types.fixture.ts"), "utf8"), ...everyEntry].join(
    "\n",
  );
  write(project, Object.fromEntries(files.map((name) => [name, source])));
  expect(await typeCheck(project, files, options)).toBe("");
});

function bundleForBrowser(contents) {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false };
  return buildSync({ stdin: { contents, resolveDir: project }, ...options }).outputFiles[0]
    .contents;
}

test("a bundle that loads and runs a saved controller is under 15 kB gzipped", () => {
  const { length } = gzipSync(
    bundleForBrowser('export { createPolicy, deserialize } from "@hybrid/core";'),
  );
  console.log(`The bundle is ${length} bytes gzipped.`);
  expect(length).toBeLessThan(15_000);
});

test("main entry points need nothing from Node", () => {
  const portable = pieces.filter(
    (piece) => !["workers", "cluster", "gymnasium", "cli"].includes(piece),
  );
  const source = portable.map((piece) => `export * as ${piece} from "@hybrid/${piece}";`);
  expect(bundleForBrowser(source.join("\n")).length).toBeGreaterThan(0);
});

test("changesets versions a clone's packages, which pnpm would then publish", async () => {
  const clone = join(scratch, "release");
  await run(scratch, "git", ["clone", "--quiet", checkout, clone]);
  symlinkSync(join(checkout, "node_modules"), join(clone, "node_modules"));
  write(clone, { ".changeset/trial.md": '---\n"@hybrid/core": major\n---\n\nA trial.\n' });
  await run(clone, tool("changeset"), ["version"]);
  for (const piece of pieces) {
    expect(readJson(clone, "packages", piece, "package.json").version).not.toBe(
      manifestOf(piece).version,
    );
  }
  expect(readFileSync(join(clone, "packages/core/CHANGELOG.md"), "utf8")).toMatch("A trial.");
  const trial = ["--recursive", "publish", "--dry-run", "--force", "--no-git-checks"];
  const published = await run(checkout, process.env.npm_execpath, trial);
  for (const piece of pieces) expect(published).toMatch(`@hybrid/${piece}@`);
});
