import { printTable, whole } from "@hybrid/bench-support";
import { evaluate, evolve } from "@hybrid/core";
import { esp } from "@hybrid/esp";
import { onCluster, redisUsage, secondsOf, start } from "./places";
import { SLOW_EPISODE_MS } from "./speed";
import { empty, slowChase } from "./tasks";

const EMPTY_EPISODES: number = 500_000;

function ownSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function measureEmptyEpisodes(redis: string): Promise<void> {
  const evaluator = await onCluster(redis, "empty");
  const play = (): Promise<unknown> =>
    evaluate(start, { task: empty, episodes: EMPTY_EPISODES, seed: 1, evaluator });
  await play();
  const rate = EMPTY_EPISODES / (await secondsOf(play));
  await evaluator.close();
  printTable(
    ["The cluster's ceiling", "Episodes a second"],
    [["With empty episodes", whole(rate)]],
  );
}

/** Slow episodes travel in small slices, with their candidates' weights, so each costs more to feed. */
async function measureFeeding(redis: string): Promise<void> {
  const evaluator = await onCluster(redis, "slowChase");
  const job = { task: slowChase, start, optimizer: esp(), seed: 1, evaluator };
  await evaluate(start, { task: slowChase, episodes: 200, seed: 1, evaluator });
  const before = { redis: (await redisUsage(redis)).seconds, own: ownSeconds() };
  const signal = AbortSignal.timeout(5000);
  const { episodes } = await evolve({ ...job, budget: { episodes: 1e6 }, signal });
  const spent = {
    "The run's process": ownSeconds() - before.own,
    Redis: (await redisUsage(redis)).seconds - before.redis,
  };
  await evaluator.close();
  console.log(`\nFeeding workers: evolve with esp(), episodes of ${SLOW_EPISODE_MS} ms`);
  printTable(
    ["One core of", "µs an episode", "Episodes a second", "Workers it can feed"],
    Object.entries(spent).map(([name, seconds]) => [
      name,
      whole((1e6 * seconds) / episodes),
      whole(episodes / seconds),
      whole(((episodes / seconds) * SLOW_EPISODE_MS) / 1000),
    ]),
  );
}

/** Measures how fast the cluster can go, and works out how many workers that would keep busy. */
export async function measureCeiling(redis: string): Promise<void> {
  await measureEmptyEpisodes(redis);
  await measureFeeding(redis);
}
