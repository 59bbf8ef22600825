import { cluster, startLocalRedis, startWorker } from "@hybrid/cluster";
import { cmaEs } from "@hybrid/ec";
import { reviseRules } from "@hybrid/rules";
import { expect, it, onTestFinished } from "vitest";
import { describeWithRedis } from "../../../packages/cluster/src/testing/redis-suite.mjs";
import { rules, task } from "./testing/oven.mjs";

describeWithRedis("a revision on the cluster", () => {
  it("is the one that this thread makes, and the workers play most of it", async () => {
    const redis = await startLocalRedis();
    const module = new URL("./testing/oven.mjs", import.meta.url);
    const worker = await startWorker({ redis: redis.url, module, export: "task", count: 1 });
    const evaluator = cluster({ redis: redis.url });
    onTestFinished(async () => {
      for (const service of [evaluator, worker, redis]) await service.close();
    });

    let playedHere = 0;
    const counted = {
      ...task,
      run: (act, context) => (playedHere++ >= 0 ? task.run(act, context) : 0),
    };
    const wrong = rules.replace("heat < 180", "heat > 150");
    const options = { task: counted, optimizer: cmaEs(), seed: 1, budget: { episodes: 1000 } };
    const revision = await reviseRules(wrong, { ...options, evaluator });
    expect(revision.changes).toMatchObject([{ kind: "flipped", from: "heat > 150" }]);
    expect(playedHere).toBeLessThan(revision.episodes / 2);
    expect(revision).toEqual(await reviseRules(wrong, options));
  });
});
