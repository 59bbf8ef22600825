import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startLocalRedis } from "@hybrid/cluster";
import { expect, onTestFinished, test } from "vitest";
import { createProject, taskFile } from "./project";

const RULES = "% The gate\r\ngo :- x < 0.7.\r\n";
const REVISED = "% The gate\r\ngo :- x > 0.7.\r\n";
const REVISE = "revise gate.rules gate.ts --episodes 500";
const lacks = (...command) =>
  !process.env.CI && spawnSync(command[0], command.slice(1)).status !== 0;

test("--write replaces the rules, and --json is alone on stdout", async () => {
  const noise =
    'if (played === 1) { console.log("log"); fs.writeSync(1, "raw\\n"); setInterval(() => {}, 99); }';
  const { hybrid, read } = createProject({ "gate.rules": RULES, "gate.ts": taskFile(noise) });
  const { code, stdout, stderr } = await hybrid(`${REVISE} --write --json`);
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 1,
    text: REVISED,
    after: { mean: { slipped: 0 } },
  });
  expect(stderr).toMatch(/seed 1 and a budget of 500 episodes.*log\nraw\n/s);
  expect([code, read("gate.rules"), read("hybrid-runs/gate-1/gate.before.rules")]).toEqual([
    0,
    REVISED,
    RULES,
  ]);
});

test("files that change during a run are left alone, and the result is kept", async () => {
  const meddle =
    'if (played === 9) for (const name of ["gate.rules", "out.rules"]) fs.writeFileSync(name, "mine")';
  const { hybrid, read } = createProject({ "gate.rules": RULES, "gate.ts": taskFile(meddle) });
  const { code, stdout, stderr } = await hybrid(`${REVISE} --write --out out.rules --threads 1`);
  expect(stdout).toContain("-go :- x < 0.7.\n+go :- x > 0.7.");
  expect(stderr).toMatch(/out.rules exists.*gate.rules was changed during the run/s);
  expect([code, read("gate.rules"), read("out.rules")]).toEqual([1, "mine", "mine"]);
  expect(read("hybrid-runs/gate-1/gate.rules")).toBe(REVISED);
});

test("a run that is stopped and resumed, or on threads, gives the same controller", async () => {
  const ctrlC = `if (played === 300 && fs.existsSync("stop")) {
      fs.rmSync("stop");
      for (const pid of [process.ppid, process.pid]) process.kill(pid, "SIGINT");
      for (const end = Date.now() + 100; Date.now() < end; );
    }`;
  const { hybrid, read, folder } = createProject({ stop: "", "gate.ts": taskFile(ctrlC) });
  const line = "evolve gate.ts --hidden none --episodes 900 --json";
  const stopped = await hybrid(`${line} --threads 1 --out gate.json`);
  expect([stopped.code, JSON.parse(stopped.stdout).stopReason]).toEqual([130, "aborted"]);
  expect(read("hybrid-runs/gate-1/controller.json")).toContain("weights");
  expect(existsSync(join(folder, "gate.json"))).toBe(false);

  expect((await hybrid(`${line} --threads 1 --out gate.json`)).stderr).toMatch(
    /Going on from hybrid-runs.gate-1/,
  );
  expect((await hybrid(`${line} --threads 2`)).stderr).not.toContain("Going on");
  expect(read("hybrid-runs/gate-3/controller.json")).toBe(read("gate.json"));
});

test("a task that throws keeps its best, and starts over once what it imports has changed", async () => {
  const { hybrid, read, folder } = createProject({
    "last.ts": "export const last = 350;",
    "gate.rules": RULES,
    "gate.ts": `import { last } from "./last"; ${taskFile('if (played > last) throw new Error("Jammed.")')}`,
  });
  const { code, stderr } = await hybrid(`${REVISE} --write --threads 1`);
  expect(stderr).toMatch(/failed: Jammed.\n.*gate.ts:9:/);
  expect([code, read("gate.rules")]).toEqual([1, RULES]);
  expect(read("hybrid-runs/gate-1/gate.rules")).toContain("x > 0.");
  writeFileSync(join(folder, "last.ts"), "export const last = 0;");
  expect((await hybrid(`${REVISE} --threads 1`)).stderr).not.toContain("Going on");
});

test("a second Ctrl-C ends an episode that never does", async () => {
  const { hybrid } = createProject({
    "gate.rules": RULES,
    "gate.ts": taskFile('console.log("stuck"); for (;;)'),
  });
  const running = hybrid(REVISE);
  running.process.stderr.on("data", (text) => {
    if (!text.includes("stuck")) return;
    const timer = setInterval(() => running.process.kill("SIGINT"), 300);
    onTestFinished(() => clearInterval(timer));
  });
  expect((await running).code).toBe(130);
});

test("a spreadsheet's log is fitted, measured and exported", async () => {
  const rows = Array.from(
    { length: 200 },
    (_, at) => `${(at * 37) % 100},5;${(at * 37) % 100 >= 70 ? "TRUE" : "FALSE"}`,
  );
  const { hybrid, folder } = createProject({
    "play.csv": `\ufeffGap (m);Go\r\n${rows.join("\r\n")}`,
  });
  expect((await hybrid("fit play.csv --actions go --out go.json")).code).toBe(0);
  expect(
    JSON.parse((await hybrid("evaluate go.json play.csv --json")).stdout).mean.accuracy,
  ).toBeGreaterThan(0.95);
  await hybrid("export go.json --out go.mjs");
  const act = (await import(pathToFileURL(join(folder, "go.mjs")).href)).createPolicy();
  expect([10, 90].map((gap) => act({ gap }).go)).toEqual([false, true]);
});

test("problems and limits that are not met have an exit code of their own", async () => {
  const { hybrid } = createProject({ "gate.rules": "go :- x > 2.", "gate.ts": taskFile() });
  const [checked, measured, revised] = await Promise.all([
    hybrid("check gate.rules gate.ts"),
    hybrid("evaluate gate.rules gate.ts --max slipped=0.5"),
    hybrid(`${REVISE} --min slipped=2`),
  ]);
  expect(revised).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("at least 2: NOT met"),
  });
  expect(checked).toMatchObject({ code: 3, stdout: expect.stringContaining("gate.rules:1:") });
  expect(measured).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("at most 0.5: NOT met"),
  });
});

test.skipIf(lacks("redis-server", "--version"))(
  "a worker plays a TypeScript task for a run",
  async () => {
    const redis = await startLocalRedis();
    const { hybrid } = createProject({ "gate.rules": REVISED, "gate.ts": taskFile() });
    const worker = hybrid(`worker gate.ts --redis ${redis.url} --threads 1`);
    onTestFinished(async () => {
      worker.process.kill();
      await redis.close();
    });
    const { stdout } = await hybrid(`evaluate gate.rules gate.ts --redis ${redis.url} --json`);
    expect(JSON.parse(stdout).mean).toEqual({ fitness: 0, slipped: 0 });
    worker.process.kill();
    expect((await worker).code).toBe(0);
  },
);

test.skipIf(lacks("python3", "-c", "import gymnasium"))(
  "rules that name their fields need only an id",
  async () => {
    const rules =
      "% sensors: x v angle spin\n% actions: push = left right\npush = right :- angle + spin > 0.";
    const { stdout } = await createProject({ "pole.rules": rules }).hybrid(
      "evaluate pole.rules --gym CartPole-v1 --episodes 5 --json",
    );
    expect(JSON.parse(stdout).mean.fitness).toBeGreaterThan(200);
  },
);
