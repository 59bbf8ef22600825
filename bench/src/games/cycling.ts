// Whether the final player of rock, paper, scissors loses to any player that was ever in its league.
import { type Controller, createPolicy, evaluate, type Optimizer } from "@hybrid/core";
import { rockPaperScissors } from "@hybrid/envs";
import { against, selfPlay } from "@hybrid/league";
import type { Lead } from "./contests";

const game = rockPaperScissors();
const THROWS: number = 3000;

/** The share of each hand, and the mean miss, on an even grid of the sensors. */
function habitsOf(player: Controller): {
  rock: number;
  paper: number;
  scissors: number;
  miss: number;
} {
  const act = createPolicy(player);
  const habits = { rock: 0, paper: 0, scissors: 0, miss: 0 };
  for (let at = 0; at < THROWS; at++) {
    const target = 2 * ((at * 0.618_033_988_75) % 1) - 1;
    const { hand, aim } = act({ dice: (at + 0.5) / THROWS, target });
    habits[hand as "rock"] += 1 / THROWS;
    habits.miss += Math.abs(Number(aim) - target) / THROWS;
  }
  return habits;
}

/** The final player's fitness against the hardest of all past members, and against a perfect aim with the best single hand. */
export async function cycle(
  start: Controller,
  options: { optimizer: Optimizer; seed: number; budget: { episodes: number } },
): Promise<{ worst: Lead; members: number; possible: number }> {
  const members = new Set<Controller>();
  const { best } = await selfPlay({
    game,
    start,
    ...options,
    onProgress({ league }) {
      for (const member of league) members.add(member);
    },
  });
  const fitness = async (member: Controller, episodes: number): Promise<Lead> => {
    const task = against(game, member);
    const { mean, standardError } = await evaluate(best, { task, episodes, seed: episodes });
    return { mean: mean.fitness, standardError: standardError.fitness };
  };
  const rough = await Promise.all(
    [...members].map(async (member) => ({ member, score: (await fitness(member, 60)).mean })),
  );
  // The lowest of many rough scores is too low, so the hardest few are measured again.
  const hardest = rough.sort((a, b) => a.score - b.score).slice(0, 8);
  const leads = await Promise.all(hardest.map(({ member }) => fitness(member, 1000)));
  const [worst] = leads.sort((a, b) => a.mean - b.mean);
  const { rock, paper, scissors, miss } = habitsOf(best);
  const possible = -Math.max(rock - paper, paper - scissors, scissors - rock) - miss / 4;
  return { worst, members: members.size, possible };
}
