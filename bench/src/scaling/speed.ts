import { median, percent, printTable } from "@hybrid/bench-support";
import { type Evaluator, evaluate, evolve } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { esp } from "@hybrid/esp";
import { onCluster, onThreads, secondsOf, start } from "./places";
import { chase, slowChase, toil } from "./tasks";

export const SLOW_EPISODE_MS: number = 5;
const ROUNDS: number = 3;

type Work = (evaluator: Evaluator | undefined, episodes: number) => Promise<unknown>;

/** Sets `slowChase` to take 5 ms, here and in the threads and processes that start later. */
export function calibrate(): void {
  const rounds = 200_000;
  const times = Array.from({ length: 50 }, () => {
    const began = performance.now();
    toil(rounds);
    return performance.now() - began;
  });
  process.env.TOIL_ROUNDS = String(Math.round((rounds * SLOW_EPISODE_MS) / Math.min(...times)));
}

/** The median seconds of the work in each place. The places take turns, after one short warm-up. */
async function compare(
  work: Work,
  episodes: number,
  places: readonly (Evaluator | undefined)[],
): Promise<number[]> {
  for (const place of places) await work(place, episodes / 4);
  const times = places.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, place] of places.entries()) {
      times[index].push(await secondsOf(() => work(place, episodes)));
    }
  }
  return times.map((seconds) => median(seconds));
}

/** Compares one thread, two threads and two cluster workers, on episodes of 5 ms. */
export async function timeSlowEpisodes(redis: string): Promise<void> {
  const work: Work = (evaluator, episodes) =>
    evolve({
      task: slowChase,
      start,
      optimizer: cmaEs(),
      seed: 1,
      budget: { episodes },
      evaluator,
    });
  const evaluators = {
    "1 worker thread": onThreads("slowChase", 1),
    "2 worker threads": onThreads("slowChase", 2),
    "2 cluster workers": await onCluster(redis, "slowChase"),
  };
  const places = { "This thread": undefined, ...evaluators };
  const seconds = await compare(work, 480, Object.values(places));
  for (const evaluator of Object.values(evaluators)) await evaluator.close();

  console.log(`\nevolve with cmaEs(), a budget of 480 episodes of ${SLOW_EPISODE_MS} ms`);
  printTable(
    ["Where", "Seconds", "Speed"],
    Object.keys(places).map((name, index) => [
      name,
      seconds[index].toFixed(2),
      `${(seconds[0] / seconds[index]).toFixed(2)}x`,
    ]),
  );
  console.log(`The cluster costs ${percent(seconds[3] / seconds[2] - 1)} more than threads.`);
}

/** Compares this thread with two others on prey capture, whose episodes take microseconds. */
export async function timeFastEpisodes(episodes: number, seed: number): Promise<void> {
  const job = { task: chase, seed };
  const calls: Record<string, Work> = {
    evaluate: (evaluator, episodes) => evaluate(start, { ...job, episodes, evaluator }),
    "evolve, esp()": (evaluator, episodes) =>
      evolve({ ...job, start, optimizer: esp(), budget: { episodes }, evaluator }),
    "evolve, cmaEs()": (evaluator, episodes) =>
      evolve({ ...job, start, optimizer: cmaEs(), budget: { episodes }, evaluator }),
  };
  const evaluator = onThreads("chase", 2);
  const rows: string[][] = [];
  for (const [name, work] of Object.entries(calls)) {
    const [one, two] = await compare(work, episodes, [undefined, evaluator]);
    rows.push([name, one.toFixed(2), two.toFixed(2), `${(one / two).toFixed(2)}x`]);
  }
  await evaluator.close();
  console.log("\nPrey capture, in seconds");
  const size = `${episodes.toLocaleString("en")} episodes`;
  printTable([size, "This thread", "2 worker threads", "Speed"], rows);
}
