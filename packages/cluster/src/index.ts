export type { ClosableEvaluator } from "@hybrid/workers";
export { type ClusterOptions, cluster } from "./cluster";
export type { QueueOptions } from "./queue-options";
export { type LocalRedis, type LocalRedisOptions, startLocalRedis } from "./start-local-redis";
export { type ClusterWorker, startWorker, type WorkerOptions } from "./start-worker";
export { runWorker } from "./worker-command";
