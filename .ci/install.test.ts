// Installs the last commit from a git URL, as docs/install.md says to. Each install is a full build.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { startLocalRedis } from "../packages/cluster/dist/index.js";
import { expectMainJobToLearn } from "./main-job";
import { checkout, entriesOf, loadBothWays, pieces, readJson, run, write } from "./projects";

const url = `git+${pathToFileURL(checkout)}`;
const manual = readFileSync(join(checkout, "docs/install.md"), "utf8");

/** Runs a command of the manual. `npx --package` passes on settings that the build must not heed. */
async function install(folder, command, tool, pin = "") {
  expect(manual).toContain(`${command} git+<URL>`);
  const registry = (await run(folder, "npm", ["config", "get", "registry"])).trim();
  const args = ["--yes", `--package=${tool}`, "--", ...command.split(" "), url + pin];
  // Yarn keeps its clone in its cache, and cannot update it once history has been rewritten.
  const env = { YARN_REGISTRY: registry, YARN_CACHE_FOLDER: join(inject("scratch"), "yarn") };
  return run(folder, "npx", args, env);
}

const installers = {
  npm: (folder) => install(folder, "npm install --allow-git=root", "npm@12"),
  async pnpm(folder) {
    const add = () =>
      install(folder, "pnpm add", readJson(checkout, "package.json").packageManager);
    const { message } = await add().catch((error) => error);
    write(folder, { "pnpm-workspace.yaml": /^onlyBuiltDependencies:\n.*/m.exec(message)[0] });
    await add();
  },
  async yarn(folder) {
    const commit = await run(checkout, "git", ["rev-parse", "HEAD"]);
    await install(folder, "yarn add", "yarn@1", `#${commit.trim()}`);
  },
};

const ON_A_WORKER = `import { spawn } from "node:child_process";
  import { cluster } from "hybrid/cluster";
  import double from "./double.js";
  const worker = spawn("node_modules/.bin/hybrid-worker", ["double.js", "--count=1"]);
  const evaluator = cluster();
  const context = { subject: double, report: (job, outcome) => console.log(outcome) };
  await evaluator.run({ kind: "calls", jobs: [[21]] }, context).finally(() => worker.kill());`;

test.for(Object.keys(installers))("%s installs every piece", async (name, { onTestFinished }) => {
  const folder = join(inject("scratch"), `from git by ${name}`);
  write(folder, {
    "package.json": JSON.stringify({ private: true, type: "module" }),
    "double.js": "export default (value) => 2 * value;",
    "on-a-worker.js": ON_A_WORKER,
    "fan.rules": "on :- heat > 30.",
    "fan.ts": `import { boolean, real } from "hybrid/core";
      export default { sensors: { heat: real() }, actions: { on: boolean() }, run: () => 0 };`,
  });
  await installers[name](folder);

  await loadBothWays(
    folder,
    pieces.flatMap(entriesOf).map((entry) => `hybrid/${entry}`),
  );
  await expectMainJobToLearn(folder, "hybrid/");
  const exported = ["export", "fan.rules", "fan.ts", "--language=c"];
  expect(await run(folder, "node_modules/.bin/hybrid", exported)).toMatch("fan_act(");
  const redis = await startLocalRedis();
  onTestFinished(redis.close);
  expect(await run(folder, "node", ["on-a-worker.js"], { REDIS_URL: redis.url })).toMatch("42");
});

test("the tutorial's commands install what its files need, and revise its rules", async () => {
  const tutorial = readFileSync(join(checkout, "docs/tutorial.md"), "utf8");
  const [install, revise] = [...tutorial.matchAll(/```sh\n(.*?)```/gs)].map((block) => block[1]);
  const files = [...tutorial.matchAll(/```\w+ file=(\S+)\n(.*?)```/gs)].map((block) =>
    block.slice(1),
  );
  // The first command packs this checkout, which is lent to a folder that has room beside it.
  const [pack, ...rest] = install.split("\n");
  const clone = join(inject("scratch"), "tutorial", "clone");
  await run(checkout, "bash", ["-c", pack]);
  cpSync(join(checkout, "out/tarballs"), join(clone, "out/tarballs"), { recursive: true });
  await run(clone, "bash", ["-ec", rest.join("\n")]);

  const project = join(clone, "../tram");
  write(project, Object.fromEntries(files));
  expect(await run(project, "npx", ["tsx", "train.ts"])).toMatch(/\d\d+% after/);
  expect(await run(project, "bash", ["-c", revise])).toMatch(
    /\+brake :- .*\n.*stopped .* (1|0\.9\d*).*\n/s,
  );
});

test("the root package has the commands of all the pieces", () => {
  const commands = (folder) => Object.keys(readJson(checkout, folder, "package.json").bin ?? {});
  expect(commands(".").sort()).toEqual(
    pieces.flatMap((piece) => commands(`packages/${piece}`)).sort(),
  );
});

test("no page has npx fetch one of our commands, by a name that anyone could publish", async () => {
  const pages = await run(checkout, "git", ["ls-files", "*.md", ":!.ci/fixtures"]);
  const isUnsafe = (page) =>
    /\b(npx|dlx|bunx|npm exec)( -\S*)* @?hybrid/.test(readFileSync(join(checkout, page), "utf8"));
  expect(pages.trim().split("\n").filter(isUnsafe)).toEqual([]);
});
