/**
 * Self-play against scripted players, on a game that cycles, and over a long run.
 * docs/results/games.md gives the method.
 *
 *     --part NAME      soccer, foxAndHare, cycling or growth; may be repeated (default: all)
 *     --seeds N        default: 5
 *     --first-seed N   default: 31
 *     --matches N      the budget of a run (default: 500000 for soccer, 1000000 for foxAndHare,
 *                      and 300000 for cycling)
 *     --rules-only     leaves out the runs from a random network
 */
import { parseArgs } from "node:util";
import { median, pickByName, printTable, whole, wholeFlag } from "@hybrid/bench-support";
import { cmaEs, geneticAlgorithm } from "@hybrid/ec";
import { rockPaperScissors, rockPaperScissorsRules } from "@hybrid/envs";
import { cosyne, esp } from "@hybrid/esp";
import { compileRules } from "@hybrid/rules";
import {
  attempt,
  type Contest,
  contests,
  isAheadOfAll,
  type Lead,
  randomStart,
  ruleStarts,
} from "./contests";
import { cycle } from "./cycling";
import { GROWTH_COLUMNS, growth } from "./growth";

const { values: flags } = parseArgs({
  options: {
    part: { type: "string", multiple: true },
    seeds: { type: "string", default: "5" },
    "first-seed": { type: "string", default: "31" },
    matches: { type: "string" },
    "rules-only": { type: "boolean", default: false },
  },
});
const firstSeed = wholeFlag("first-seed", flags["first-seed"]);
const seeds = Array.from({ length: wholeFlag("seeds", flags.seeds) }, (_, at) => firstSeed + at);
const matches = flags.matches === undefined ? undefined : wholeFlag("matches", flags.matches);

const FINAL_MATCHES: number = 1000;
const CYCLING_BUDGET: number = 300_000;

function cells(leads: Lead[]): string[] {
  const each = leads.map(
    ({ mean, standardError }) => `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`,
  );
  return [...each, isAheadOfAll(leads) ? "yes" : "no"];
}

async function printContest(contest: Contest): Promise<void> {
  const { name, game, rules, scripts } = contest;
  const budget = matches ?? contest.budget;
  const starts = ruleStarts(contest);
  const rows = [["The rough rules", ...cells(await contest.leads(starts, FINAL_MATCHES, 0))]];
  const costs: number[][] = [];
  for (const seed of seeds) {
    const { best, cost } = await attempt(contest, starts, {
      seed,
      episodes: budget,
      stopsEarly: false,
    });
    rows.push([`Seed ${seed}`, ...cells(await contest.leads(best, FINAL_MATCHES, seed))]);
    const networks = rules.map((_, side) => randomStart(game.sides[side], seed));
    const options = { seed, episodes: budget, stopsEarly: true };
    costs.push([
      cost,
      flags["rules-only"] ? Number.NaN : (await attempt(contest, networks, options)).cost,
    ]);
  }
  console.log(`${name}: the lead over each script, after ${whole(budget)} matches`);
  printTable(["Player", ...scripts, "Beats all"], rows);
  console.log(`${name}: the matches until it first beats all`);
  printTable(
    ["Start", ...seeds.map((seed) => `Seed ${seed}`), "Median"],
    ["Rough rules", "Random network"].slice(0, flags["rules-only"] ? 1 : 2).map((start, at) => {
      const own = costs.map((pair) => pair[at]);
      const over = `over ${whole(budget)}`;
      return [
        start,
        ...[...own, median(own)].map((cost) => (cost < Infinity ? whole(cost) : over)),
      ];
    }),
  );
}

async function printCycling(): Promise<void> {
  const episodes = matches ?? CYCLING_BUDGET;
  const game = rockPaperScissors();
  const rules = compileRules(rockPaperScissorsRules, game);
  const cases = [
    ...[cmaEs(), geneticAlgorithm(), esp(), cosyne()].map((optimizer) => ({
      optimizer,
      isRandom: false,
    })),
    ...(flags["rules-only"] ? [] : [{ optimizer: cmaEs(), isRandom: true }]),
  ];
  const rows: string[][] = [];
  for (const { optimizer, isRandom } of cases) {
    const runs = [];
    for (const seed of seeds) {
      const start = isRandom ? randomStart(game, seed) : rules;
      runs.push(await cycle(start, { optimizer, seed, budget: { episodes } }));
    }
    rows.push([
      `${isRandom ? "Random network" : "Rough rules"}, ${optimizer.name}`,
      ...runs.map(({ worst }) => `${worst.mean.toFixed(3)} ± ${worst.standardError.toFixed(3)}`),
      whole(median(runs.map(({ members }) => members))),
      median(runs.map(({ possible }) => possible)).toFixed(2),
    ]);
  }
  console.log(
    `rockPaperScissors: the fitness against the hardest past member, after ${whole(episodes)} matches`,
  );
  printTable(
    [
      "Start",
      ...seeds.map((seed) => `Seed ${seed}`),
      "Past members",
      "Against the best single hand",
    ],
    rows,
  );
}

const parts = [
  ...contests.map((contest) => ({ name: contest.name, print: () => printContest(contest) })),
  { name: "cycling", print: printCycling },
  { name: "growth", print: async () => printTable(GROWTH_COLUMNS, await growth(firstSeed)) },
];
for (const part of pickByName(parts, flags.part)) await part.print();
