/**
 * Times threads and the cluster on this machine, in three minutes or so. It needs `redis-server`.
 * Name any of its parts to run only those: slow, fast, long, ceiling, memory. `--seed` is for
 * fast and long.
 */
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { wholeFlag } from "@hybrid/bench-support";
import { startLocalRedis } from "@hybrid/cluster";
import { measureCeiling } from "./ceiling";
import { measureMemory } from "./memory";
import { calibrate, timeFastEpisodes, timeSlowEpisodes } from "./speed";

const { values, positionals: wanted } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const seed = wholeFlag("seed", values.seed, 0);
const parts = {
  slow: timeSlowEpisodes,
  fast: () => timeFastEpisodes(60_000, seed),
  long: () => timeFastEpisodes(300_000, seed),
  ceiling: measureCeiling,
  memory: measureMemory,
};

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
calibrate();
const redis = await startLocalRedis();
for (const [name, part] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) await part(redis.url);
}
await redis.close();
