// Soccer with no opponent to train against: rough rules play their own past selves.
import { parseArgs } from "node:util";
import { type Controller, evaluate } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { soccer, soccerRules } from "@hybrid/envs";
import { against, selfPlay } from "@hybrid/league";
import { compileRules, printChanges, reviseRules } from "@hybrid/rules";
import { drawMatch } from "./draw-match";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    matches: { type: "string", default: "40000" },
  },
});
const search = {
  optimizer: cmaEs(),
  seed: Number(flags.seed),
  budget: { episodes: Number(flags.matches) },
};

const game = soccer();
const start = compileRules(soccerRules, game);
const { best, league, ratings } = await selfPlay({ game, start, ...search });

// The league is an ordinary task too, on which the rules themselves can be corrected.
const task = against(game, league);
const revision = await reviseRules(soccerRules, { task, ...search });

console.log(
  `The league's ratings, from weak to strong: ${ratings.map((each) => each.toFixed(1)).join(" ")}`,
);
console.log(`\n${printChanges(revision.changes)}\n\n${revision.text}`);
console.log("Against the league:");
console.log(`  the rules as written ${await record(start)}`);
console.log(`  the revised rules ${await record(revision.controller)}`);
console.log(`  the best of self-play ${await record(best)}`);

await drawMatch("out/soccer.svg", {
  home: { name: "Self-play", controller: best },
  away: { name: "The rules as written", controller: start },
  seed: search.seed,
});

/** How a team does in fresh matches. */
async function record(team: Controller): Promise<string> {
  const { mean } = await evaluate(team, { task, episodes: 1000, seed: search.seed });
  return `won ${Math.round(100 * mean.won)}% and lost ${Math.round(100 * mean.lost)}%`;
}
