// Whether self-play's cost for a generation, its memory or its checkpoint grow as a run goes on.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { whole } from "@hybrid/bench-support";
import { cmaEs } from "@hybrid/ec";
import { rockPaperScissors, rockPaperScissorsRules } from "@hybrid/envs";
import { selfPlay } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";

export const GROWTH_COLUMNS: string[] = [
  "Generations",
  "Matches a generation",
  "CPU µs a match",
  "Heap, MB",
  "Checkpoint, kB",
];

/** A row for each stretch of one run, which resumes from its checkpoint. */
export async function growth(seed: number): Promise<string[][]> {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");
  const game = rockPaperScissors();
  const start = compileRules(rockPaperScissorsRules, game);
  let saved: string | undefined;
  const checkpoint = {
    load: () => saved,
    save(text: string) {
      saved = text;
    },
  };
  const rows: string[][] = [];
  let last = { generations: 0, episodes: 0 };
  for (const generations of [100, 500, 1500, 5000]) {
    const began = process.cpuUsage();
    let heap = 0;
    const { episodes } = await selfPlay({
      ...{ game, start, optimizer: cmaEs(), seed, budget: { generations }, checkpoint },
      onProgress({ generation }) {
        if (generation < generations) return;
        collectGarbage();
        heap = process.memoryUsage().heapUsed;
      },
    });
    const matches = episodes - last.episodes;
    rows.push([
      `${whole(last.generations + 1)} to ${whole(generations)}`,
      whole(matches / (generations - last.generations)),
      (process.cpuUsage(began).user / matches).toFixed(1),
      (heap / 1e6).toFixed(1),
      whole((saved?.length ?? 0) / 1000),
    ]);
    last = { generations, episodes };
  }
  return rows;
}
