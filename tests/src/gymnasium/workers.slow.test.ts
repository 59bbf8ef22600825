import { cluster, startLocalRedis, startWorker } from "@hybrid/cluster";
import { createController, evolve, serialize } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { threads } from "@hybrid/workers";
import { expect, onTestFinished, test } from "vitest";
import { describeWithRedis } from "../../../packages/cluster/src/testing/redis-suite.mjs";
import { describeWithGymnasium } from "../../../packages/gymnasium/src/testing/python";

const source = { module: new URL("./testing/task.mjs", import.meta.url), export: "task" };

async function expectSameOn(evaluator) {
  const { task } = await import("./testing/task.mjs");
  onTestFinished(() => Promise.all([evaluator.close(), task.close()]));
  const start = createController({
    sensors: task.sensors,
    actions: task.actions,
    hidden: [],
    seed: 1,
  });
  const job = { task, start, optimizer: cmaEs(), seed: 1, budget: { episodes: 150 } };
  const [here, there] = [await evolve(job), await evolve({ ...job, evaluator })];
  expect([serialize(there.best), there.history]).toEqual([serialize(here.best), here.history]);
}

describeWithGymnasium("a Gymnasium task gives the same run", () => {
  test("on threads", () => expectSameOn(threads({ ...source, count: 2 })));

  describeWithRedis("with Redis", () => {
    test("on the cluster", async () => {
      const redis = await startLocalRedis();
      const place = { redis: redis.url, queue: "gymnasium" };
      const worker = await startWorker({ ...place, ...source, count: 1 });
      onTestFinished(() => worker.close().then(() => redis.close()));
      await expectSameOn(cluster(place));
    });
  });
});
