// Runs every code block in the READMEs and the manual, as a user who installed the packages would.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { lexer, walkTokens } from "marked";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { startLocalRedis } from "../packages/cluster/dist/index.js";
import { falseClaims, markClaims } from "./claims";
import { checkout, pieces, readJson, run, typeCheck, write } from "./projects";

const project = inject("project");
const markdownIn = (folder) =>
  readdirSync(join(checkout, folder), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`);
const foldersIn = (folder, file) =>
  readdirSync(join(checkout, folder)).filter((name) =>
    existsSync(join(checkout, folder, name, file)),
  );

/** The first release's programs must still run, though the figures that they print may change. */
const FIRST_DOCS = ".ci/fixtures/first-docs";
const pages = [
  "README.md",
  "bench/README.md",
  "examples/README.md",
  ...markdownIn("docs"),
  ...pieces.map((piece) => `packages/${piece}/README.md`),
  ...foldersIn("examples", "README.md").map((name) => `examples/${name}/README.md`),
  ...markdownIn(FIRST_DOCS),
].map(readPage);

/** A block whose fence says `file=name` is a file that the page's other blocks use. */
function readPage(path) {
  const page = { path, folder: path.replaceAll(/\W/g, "_"), blocks: [], links: [] };
  walkTokens(lexer(readFileSync(join(checkout, path), "utf8")), (token) => {
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
    if (token.type !== "code") return;
    const [, language, file] = /^(\w*)(?: file=(.+))?/.exec(token.lang ?? "");
    page.blocks.push({
      language,
      file,
      text: token.text,
      name: file ?? `block-${page.blocks.length + 1}.${language}`,
    });
  });
  return page;
}

const redis = {};
beforeAll(async () => {
  Object.assign(redis, await startLocalRedis());
  for (const { folder, blocks } of pages) {
    for (const { name, text } of blocks) {
      write(join(project, folder), { [name]: text });
      if (!name.endsWith(".ts")) continue;
      write(join(project, folder), {
        [name.replace(/ts$/, "js")]: transformSync(text, { loader: "ts" }).code,
      });
    }
  }
});
afterAll(() => redis.close?.());

/** Commands are too slow or need the registry, so each is checked against what it names. */
function checkCommands(text) {
  const { scripts } = readJson(checkout, "package.json");
  const programs = [...foldersIn("examples", "src/main.ts"), ...foldersIn("bench/src", "main.ts")];
  for (const [, folder, script] of text.matchAll(/pnpm@10 --dir (\S+) ([\w:]+)/g)) {
    expect(readJson(checkout, folder, "package.json").scripts).toHaveProperty([script]);
  }
  for (const [, script, example] of text.matchAll(/pnpm@10 ([a-z][\w:]*)(?: ([a-z][\w-]*))?/g)) {
    expect([...Object.keys(scripts), "changeset"]).toContain(script);
    if (script === "example") expect(programs).toContain(example);
  }
  for (const [, piece] of text.matchAll(/@hybrid\/(?!example-)(\w+)/g)) {
    expect(pieces).toContain(piece);
  }
}

const SHOWN_ONLY = ["text", "python", "c", "csharp", "csv", "json", "diff"];

const PARSE_RULES = `import { parseRules } from "@hybrid/rules"; import { readFileSync } from "node:fs";
  parseRules(readFileSync(process.argv[1], "utf8"));`;

describe.each(pages)("$path", ({ path, folder, blocks, links }) => {
  const node = (...args) => run(join(project, folder), "node", args, { REDIS_URL: redis.url });

  test("links lead somewhere", () => {
    const local = links.filter((href) => !/^(https?:|#)/.test(href));
    expect(
      local.filter((href) => !existsSync(join(checkout, dirname(path), href.split("#")[0]))),
    ).toEqual([]);
  });

  test.each(blocks)("$name", async ({ language, name, text }) => {
    expect(["ts", "js", "prolog", "sh", ...SHOWN_ONLY]).toContain(language);
    if (language === "sh") checkCommands(text);
    if (language === "prolog") await node("--input-type=module", "--eval", PARSE_RULES, name);
    if (language !== "ts" && language !== "js") return;
    const { claims, program } = markClaims(text);
    if (claims.length === 0 || path.startsWith(FIRST_DOCS)) {
      await node(name.replace(/\.ts$/, ".js"));
      return;
    }
    const marked = `${name}.marked.mjs`;
    write(join(project, folder), { [marked]: transformSync(program, { loader: "ts" }).code });
    expect(falseClaims(claims, await node(marked))).toEqual([]);
  });
});

test("every TypeScript block compiles under strict", async () => {
  const files = pages.flatMap(({ folder, blocks }) =>
    blocks.filter(({ language }) => language === "ts").map(({ name }) => `${folder}/${name}`),
  );
  expect(
    await typeCheck(project, files, { module: "node20", allowJs: true, skipLibCheck: true }),
  ).toBe("");
});
