import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createController, evaluate } from "@hybrid/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { gymnasium } from "./index";
import { describeWithGymnasium, own } from "./testing/python";

const onUnix = test.skipIf(process.platform === "win32");
const waitFor = (check) => vi.waitFor(check, { timeout: 60_000 });

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gymnasium-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs testing/program.mjs in a process group of its own, as a terminal would. */
async function runProgram(fault, where = "main") {
  const closed = join(temporaryFolder(), "closed");
  const file = fileURLToPath(new URL("./testing/program.mjs", import.meta.url));
  const child = spawn(process.execPath, [file, fault, closed, where], { detached: true });
  onTestFinished(() => child.kill("SIGKILL"));
  const program = { child, closed, out: "", err: "", exited: once(child, "close") };
  child.stdout.on("data", (text) => (program.out += text));
  child.stderr.on("data", (text) => (program.err += text));
  await waitFor(() => expect(program.out).toMatch(/pid \d+/));
  const pid = program.out.match(/pid (\d+)/)[1];
  // The server and its guard. One that has ended but not been waited for has no such command.
  const running = () =>
    execFileSync("ps", ["-eww", "-o", "pid=,args="], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes("hybrid_") && line.split(/\s+/).includes(pid));
  return Object.assign(program, { running, pid });
}

describeWithGymnasium("an environment that fails", () => {
  test.each([
    ["throws", /ValueError: the wheel came off\nTraceback[\s\S]*envs\.py", line \d+, in step/],
    ["exits", /SystemExit: out of fuel/],
    ["crashes", /Python ended, with [\s\S]*envs\.py", line \d+ in step/],
    ["hangs", /no answer for 2000 ms[\s\S]*envs\.py", line \d+ in step/],
    ["endless", /not ended after 100,000 steps.*max_episode_steps/],
    ["nan", /Step 3 returned NaN for "reward"/],
    ["blind", /The sensor "obs"\[0\] is NaN/],
    ["misfits", /the observation array\(\[0., 0.\]\), which does not fit Box/],
  ])("gets a clear error for the fault %j", async (fault, message) => {
    const timeLimit = fault === "hangs" ? 2000 : undefined;
    const task = await gymnasium(own("Walk"), { options: { fault }, timeLimit });
    onTestFinished(() => task.close());
    const player = createController({ ...task, hidden: [], seed: 1 });
    await expect(evaluate(player, { task, episodes: 9, seed: 1 })).rejects.toThrow(message);
    if (fault === "crashes") await evaluate(player, { task, episodes: 2, seed: 1 });
  });

  test("is ended by close() in the middle of an episode that an abort left", async () => {
    const task = await gymnasium(own("Walk"), { options: { fault: "endless" } });
    const job = { task, episodes: 2, seed: 1 };
    const { mean } = await evaluate(() => ({ action: "0" }), job);
    const stop = new AbortController();
    const player = () => stop.abort() ?? { action: "0" };
    await expect(evaluate(player, { ...job, seed: 2, signal: stop.signal })).rejects.toThrow();
    await task.close();
    expect(() => process.kill(mean.pid, 0)).toThrow(/ESRCH/);
  });

  onUnix("names a Python that has no Gymnasium", async () => {
    const folder = temporaryFolder();
    execFileSync("python3", ["-m", "venv", "--without-pip", folder]);
    await expect(gymnasium("CartPole-v1", { python: join(folder, "bin/python") })).rejects.toThrow(
      /has no Gymnasium\. Install it with ".*bin\/python -m pip install gymnasium"/,
    );
  });

  onUnix("may print, and is closed when a program forgets to", async () => {
    const program = await runProgram("prints");
    expect(await program.exited).toEqual([0, null]);
    expect(program.out).toMatch(/^pid \d+\nbudget\n$/);
    expect(program.err).toContain("from Python ''\nfrom C\n");
    await waitFor(() => expect(program.running()).toEqual([]));
    expect(existsSync(program.closed)).toBe(true);
  });

  onUnix("lets Ctrl-C end the run with its best", async () => {
    const program = await runProgram("none");
    expect(program.running()).toHaveLength(2);
    // Node may well hear it later than Python does.
    process.kill(Number(program.pid), "SIGINT");
    await sleep(500);
    process.kill(-program.child.pid, "SIGINT");
    expect(await program.exited).toEqual([0, null]);
    expect([program.out, program.err]).toEqual([expect.stringContaining("aborted"), ""]);
  });

  onUnix.each(["main", "thread"])(
    "does not outlive a killed %s while C code hangs",
    async (where) => {
      const program = await runProgram("locks", where);
      await waitFor(() => expect(program.err).toContain("stuck"));
      if (where === "main") program.child.kill("SIGKILL");
      else program.child.stdin.write("terminate");
      await waitFor(() => expect(program.running()).toEqual([]));
    },
  );
});
