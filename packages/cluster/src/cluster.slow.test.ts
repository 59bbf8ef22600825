import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { describeWithRedis } from "./testing/redis-suite.mjs";
import { faulty, fields, scaled, task } from "./testing/scores.mjs";
import { bin, controller, it, measure, module, node, outcomesOf, until } from "./testing/site.mjs";

describeWithRedis("a cluster run", () => {
  it("survives a killed worker", async ({ site }) => {
    const doomed = await site.command("gated");
    // The wait for its lock to run out is not held against the workers.
    const run = site.runGated(undefined, { patience: 5000 });
    await site.atGate();
    doomed.kill("SIGKILL");
    await once(doomed, "exit");
    site.openGate();
    await site.worker("gated");
    expect(await run).toEqual(site.values);
    expect(await site.leftovers()).toEqual([]);
  });

  it("gets its job back from a worker that is told to stop", async ({ site }) => {
    const leaving = await site.command("gated");
    const run = site.runGated();
    await site.atGate();
    leaving.kill("SIGTERM");
    expect(await once(leaving, "exit")).toEqual([0, null]);
    expect(await site.client.llen("bull:hybrid:active")).toBe(0);
    site.openGate();
    await site.worker("gated");
    expect(await run).toEqual(site.values);
  });

  it("waits for a worker that joins late, and says so", async ({ site }) => {
    const run = measure(task, site.cluster());
    await site.warned(/no worker is on the queue "hybrid"/);
    await site.worker("task");
    expect(await run).toEqual(await measure(task));
  });

  it.for(["with", "without"])("survives a restart of Redis %s its data", async (data, { site }) => {
    await site.worker("gated");
    const run = site.runGated();
    await site.atGate();
    if (data === "with") await site.client.save();
    await site.stopRedis();
    site.openGate();
    await site.warned(/cluster: Redis at .* be reached/);
    await site.restartRedis();
    expect(await run).toEqual(site.values);
    await until(async () => expect(await site.leftovers()).toEqual([]));
    expect(site.warnings.join()).not.toContain("s3cret");
  });

  it("shares Redis with runs on its queue and on others, and leaves no jobs", async ({ site }) => {
    await Promise.all([site.worker("task", { count: 2 }), site.worker("gated", { queue: "b" })]);
    const results = await Promise.all([
      measure(task, site.cluster(), 1),
      measure(task, site.cluster(), 2),
      site.runQuick({ queue: "b" }),
    ]);
    expect(await site.leftovers()).toEqual([]);
    const expected = [await measure(task, undefined, 1), await measure(task, undefined, 2), [5]];
    expect(results).toEqual(expected);
  });

  it("withdraws its jobs at an abort, and frees the worker", async ({ site }) => {
    await site.worker("gated");
    const stop = new AbortController();
    const run = site.runGated(stop.signal);
    await site.atGate();
    stop.abort();
    expect((await run)[20]).toBeUndefined();
    await until(async () => expect(await site.leftovers()).toEqual([]));
    expect(await site.runQuick()).toEqual([5]);
  });

  it("names the seed that throws, exits or overruns, and keeps its worker", async ({ site }) => {
    const worker = await site.worker("faulty");
    const evaluator = site.cluster({ timeLimit: 1000, verify: false });
    const play = (...seeds) => {
      const jobs = seeds.map((seed) => ({ controller, seed }));
      return outcomesOf(evaluator, { kind: "episodes", stage: 0, jobs }, faulty);
    };
    await expect(play(7, 8, 1, 9)).rejects.toMatchObject({
      message: "The episode with seed 1 failed: the wheel came off",
      stack: expect.stringMatching(/scores\.mjs:\d+/),
      ...{ seed: 1, job: 2, worker: `The worker ${worker.name}` },
    });
    await expect(play(7, 2)).rejects.toThrow(/seed 2 failed: Its thread ended/);
    await expect(play(7, 3)).rejects.toThrow(/seed 3 failed: It ran past the time limit/);
    expect(await play(7, 8)).toEqual([7, 8]);
  });

  it("refuses a worker that has another task", async ({ site }) => {
    const { name } = await site.worker("task");
    const wider = { ...task, sensors: { ...fields.sensors, sound: fields.sensors.light } };
    await expect(measure(wider, site.cluster())).rejects.toThrow(/another task: .*"sound"/);
    await expect(measure(scaled(2), site.cluster())).rejects.toThrow(`${name} has another task`);
  });

  it("gives up without a worker, and leaves no jobs", async ({ site }) => {
    const evaluator = site.cluster({ patience: 3000 });
    await expect(measure(task, evaluator)).rejects.toThrow(/no worker .* Gave up after 3000 ms/);
    await evaluator.close();
    expect(await site.leftovers()).toEqual([]);
  });

  it("says that Redis is full", async ({ site }) => {
    await site.client.config("SET", "maxmemory", "1");
    await expect(measure(task, site.cluster({ patience: 3000 }))).rejects.toThrow(/refused .*OOM/);
  });

  it("says that Redis is missing or the password wrong, and shows none", async ({ site }) => {
    const refusals = async (options, words) => {
      const tries = [measure(task, site.cluster(options)), site.worker("task", options)];
      for (const { reason } of await Promise.allSettled(tries)) {
        expect(reason.message).toMatch(words);
        expect(JSON.stringify([reason.stack, reason, reason.cause])).not.toContain("s3cret");
      }
    };
    const redis = site.redis.replace("s3cret", "s3cret2");
    await refusals({ redis }, /refused the user name or password/);
    await site.stopRedis();
    await refusals({ patience: 2000 }, /Redis at 127.0.0.1:\d+ cannot be reached \(ECONNREFUSED\)/);
  });

  it.for(["close", "forget"])("lets a CommonJS program end: %s", async (ending, { site }) => {
    const program = fileURLToPath(new URL("./testing/program.cjs", import.meta.url));
    const { stdout } = await node(program, site.redis, ending);
    expect(JSON.parse(stdout)).toEqual(await measure(task));
  });
});

test("the worker command refuses bad arguments before it connects", async () => {
  await expect(node(bin)).rejects.toThrow(/Expected one module/);
  await expect(node(bin, module, "--export", "tsk")).rejects.toThrow(/Did you mean "task"/);
  await expect(node(bin, module, "--count", "two")).rejects.toThrow(/"count" is "two"/);
  const { stderr } = await node(bin, module, "--redis://:s3cret@127.0.0.1").catch((error) => error);
  expect(stderr).toMatch(/^(?!.*s3cret).*Unknown option/s);
});
