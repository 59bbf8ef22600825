// Self-play's results against scripted players that it never meets.
import {
  type AnyTask,
  type Controller,
  createController,
  evaluate,
  type Signature,
} from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { foxAndHare, foxAndHareRules, soccer, soccerRules } from "@hybrid/envs";
import { type AnyGame, against, selfPlay } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";
import { footballers, foxes, hares } from "./scripts";

/** How far ahead of a script some players are. */
export interface Lead {
  readonly mean: number;
  readonly standardError: number;
}

/** A game, with one entry in each list for like sides and two for unlike ones. */
export interface Contest {
  readonly name: string;
  readonly game: AnyGame;
  /** The matches of a run. */
  readonly budget: number;
  readonly rules: readonly string[];
  readonly scripts: readonly string[];
  leads(players: readonly Controller[], matches: number, seed: number): Promise<Lead[]>;
}

/** The mean and standard error of the sum of some players' fitness, each in its own task. */
async function leadIn(
  legs: [Controller, AnyTask][],
  episodes: number,
  seed: number,
): Promise<Lead> {
  const results = await Promise.all(
    legs.map(([player, task], leg) => evaluate(player, { task, episodes, seed: 2 * seed + leg })),
  );
  return {
    mean: results.reduce((sum, { mean }) => sum + mean.fitness, 0),
    standardError: Math.hypot(...results.map(({ standardError }) => standardError.fitness)),
  };
}

/** Soccer is won on goals alone. */
function onGoals(script: (typeof footballers)[string]): AnyTask {
  const task = against(soccer(), script);
  return {
    ...task,
    async run(act, context) {
      const { goals, conceded } = await task.run(act, context);
      return goals - conceded;
    },
  };
}

const chase = foxAndHare();
const pairs = Object.keys(hares).flatMap((hare) =>
  Object.keys(foxes).map((fox) => ({ hare, fox })),
);

export const contests: readonly Contest[] = [
  {
    name: "soccer",
    game: soccer(),
    budget: 500_000,
    rules: [soccerRules],
    scripts: Object.keys(footballers),
    leads: ([team], matches, seed) =>
      Promise.all(
        Object.values(footballers).map((script) =>
          leadIn([[team, onGoals(script)]], matches, seed),
        ),
      ),
  },
  {
    name: "foxAndHare",
    game: chase,
    budget: 1_000_000,
    rules: foxAndHareRules,
    scripts: pairs.map(({ hare, fox }) => `${hare} and ${fox}`),
    // Two legs: our hare meets their fox, and our fox their hare. The hare that eats more wins.
    leads: (players, matches, seed) =>
      Promise.all(
        pairs.map(({ hare, fox }) =>
          leadIn(
            [
              [players[0], against(chase, foxes[fox], { side: 0 })],
              [players[1], against(chase, hares[hare], { side: 1 })],
            ],
            matches,
            seed,
          ),
        ),
      ),
  },
];

export function isAheadOfAll(leads: readonly Lead[]): boolean {
  return leads.every(({ mean, standardError }) => mean > 2 * standardError);
}

export function ruleStarts({ game, rules }: Pick<Contest, "game" | "rules">): Controller[] {
  return rules.map((text, side) => compileRules(text, game.sides[side]));
}

export function randomStart({ sensors, actions }: Signature, seed: number): Controller {
  return createController({ sensors, actions, hidden: [6], seed });
}

/** What a run ends with, and the matches after which its best first beat every script. */
export interface Attempt {
  readonly best: Controller[];
  readonly cost: number;
}

/** Runs self-play, and tests its best each time that the matches grow by half. */
export async function attempt(
  contest: Contest,
  starts: Controller[],
  { seed, episodes, stopsEarly }: { seed: number; episodes: number; stopsEarly: boolean },
): Promise<Attempt> {
  const stop = new AbortController();
  let [due, cost] = [2000, Infinity];
  const { best } = await selfPlay({
    // One call serves like and unlike sides, which the overloads keep apart.
    game: contest.game as AnyGame & Signature,
    start: (starts.length > 1 ? starts : starts[0]) as Controller,
    optimizer: cmaEs(),
    seed,
    budget: { episodes },
    signal: stop.signal,
    async onProgress(progress) {
      if (progress.episodes < due || cost < Infinity) return;
      due = Math.round(1.5 * due);
      if (!isAheadOfAll(await contest.leads([progress.best].flat(), 300, due))) return;
      cost = progress.episodes;
      if (stopsEarly) stop.abort();
    },
  });
  return { best: [best].flat(), cost };
}
