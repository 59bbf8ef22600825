// What each package and example may import, read from its source.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, sep } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const root = join(import.meta.dirname, "../../..");
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const membersOf = (folder) =>
  readdirSync(join(root, folder)).filter((name) => existsSync(join(root, folder, name, "src")));
const filesOf = (folder) =>
  readdirSync(join(root, folder, "src"), { recursive: true })
    .map((file) => `${folder}/src/${file.replaceAll(sep, "/")}`)
    .filter((file) => /\.(ts|mjs)$/.test(file));
const isTest = (file) => /\.test(-d)?\.ts$|\/testing\//.test(file);
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** The imports of a folder's source that leave it, but for those that `isAllowed`. */
function forbiddenImports(folder, isAllowed) {
  const leaves = ({ file, specifier }) =>
    !specifier.startsWith(".") || !join(dirname(file), specifier).startsWith(join(folder) + sep);
  return filesOf(folder)
    .filter((file) => !isTest(file))
    .flatMap((file) =>
      ts
        .preProcessFile(read(file))
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    )
    .filter((each) => leaves(each) && !isAllowed(each));
}

/** The build inlines a package's development dependencies. */
function isDeclared(folder, specifier) {
  const { dependencies, devDependencies } = JSON.parse(read(folder, "package.json"));
  return packageOf(specifier) in { ...dependencies, ...devDependencies };
}

/** The siblings that a package may import. Any that is not listed may import core and internal. */
const SIBLINGS = {
  internal: [],
  core: ["internal"],
  cluster: ["internal", "core", "workers"],
  cli: membersOf("packages"),
};
const NODE_ONLY =
  /^packages\/(workers\/|gymnasium\/|cluster\/|cli\/|core\/src\/(node\b|saving\/file-))/;

test.each(membersOf("packages"))("packages/%s imports only what it may", (name) => {
  const folder = `packages/${name}`;
  const siblings = (SIBLINGS[name] ?? ["internal", "core"]).map((each) => `@hybrid/${each}`);
  const isAllowed = ({ file, specifier }) => {
    if (isBuiltin(specifier) || specifier === "@hybrid/core/node") return NODE_ONLY.test(file);
    if (specifier.startsWith("@hybrid/")) return siblings.includes(packageOf(specifier));
    return isDeclared(folder, specifier);
  };
  expect(forbiddenImports(folder, isAllowed)).toEqual([]);
});

describe.each(membersOf("examples"))("examples/%s", (name) => {
  const folder = `examples/${name}`;

  test("has a README, which the index lists", () => {
    expect(read(folder, "README.md")).toMatch("npx pnpm@10");
    expect(read("examples/README.md")).toMatch(`(${name}/README.md)`);
  });

  test.skipIf(["resp", "playground"].includes(name))(
    "can be copied: its imports are public",
    () => {
      const published = membersOf("packages").filter((each) => each !== "internal");
      const isAllowed = ({ specifier }) => {
        if (specifier === "@hybrid/core/kit") return name === "custom-hybrid";
        const sibling = /^@hybrid\/([^/]+)/.exec(specifier)?.[1];
        if (sibling && !published.includes(sibling)) return false;
        return isBuiltin(specifier) || isDeclared(folder, specifier);
      };
      expect(forbiddenImports(folder, isAllowed)).toEqual([]);
    },
  );
});

test("assertions about types are only in files that the compiler checks: *.test-d.ts", () => {
  const folders = [...membersOf("packages").map((name) => `packages/${name}`), "tests"];
  const unchecked = folders.flatMap(filesOf).filter((file) => /\.test\.ts$|\/testing\//.test(file));
  const assertion = /\b(expectTypeOf|assertType)[(<]|\/\/ @ts-expect-error/;
  const others = unchecked.filter((file) => join(root, file) !== import.meta.filename);
  expect(others.filter((file) => assertion.test(read(file)))).toEqual([]);
});
