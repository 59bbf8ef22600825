// A user's program, which never calls close(). Its arguments: a fault, and a file to write on closing.
import { isMainThread, Worker } from "node:worker_threads";
import { createController, evolve } from "@hybrid/core";
import { gymnasium } from "../../dist/index.js";

const [fault, closed, where] = process.argv.slice(2);
if (where === "thread" && isMainThread) {
  const worker = new Worker(new URL(import.meta.url), { argv: process.argv.slice(2) });
  process.stdin.on("data", () => worker.terminate());
} else {
  const id = new URL("./envs.py:Walk", import.meta.url);
  const task = await gymnasium(id, { options: { fault, closed } });
  const stop = new AbortController();
  process.on("SIGINT", () => stop.abort());
  const start = createController({
    sensors: task.sensors,
    actions: task.actions,
    hidden: [],
    seed: 1,
  });
  const optimizer = {
    name: "stay",
    init: (space) => ({ at: space.start }),
    ask: ({ at }) => [at],
    tell() {},
  };
  let pid;
  const watched = {
    ...task,
    async run(act, context) {
      const outcome = await task.run(act, context);
      if (!pid) console.log(`pid ${outcome.pid}`);
      pid = outcome.pid;
      return outcome;
    },
  };
  const budget = { episodes: fault === "prints" ? 12 : 1e9 };
  const run = await evolve({
    task: watched,
    start,
    optimizer,
    seed: 1,
    budget,
    signal: stop.signal,
  });
  console.log(run.stopReason);
}
