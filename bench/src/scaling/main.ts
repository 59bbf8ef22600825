/**
 * Times threads and the cluster on this machine, in three minutes or so. It needs `redis-server`.
 * Name any of its parts to run only those: slow, fast, long, ceiling, memory.
 */
import { availableParallelism, cpus } from "node:os";
import { startLocalRedis } from "@hybrid/cluster";
import { measureCeiling } from "./ceiling";
import { measureMemory } from "./memory";
import { calibrate, timeFastEpisodes, timeSlowEpisodes } from "./speed";

const parts = {
  slow: timeSlowEpisodes,
  fast: () => timeFastEpisodes(60_000),
  long: () => timeFastEpisodes(300_000),
  ceiling: measureCeiling,
  memory: measureMemory,
};
const wanted = process.argv.slice(2);

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
calibrate();
const redis = await startLocalRedis();
for (const [name, part] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) await part(redis.url);
}
await redis.close();
