// The `typecheck` script checks this file. Nothing runs it.
import { boolean, choice, createPolicy, evaluate, real } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { against, defineGame, selfPlay } from "@hybrid/league";
import { compileRules } from "@hybrid/rules";
import { expectTypeOf } from "vitest";

const search = { optimizer: cmaEs(), seed: 1, budget: { episodes: 9 } };
const thief = { sensors: { gap: real() }, actions: { move: choice("hide", "run") } };
const guard = { sensors: { noise: real() }, actions: { alarm: boolean() } };

const heist = defineGame({
  sides: [thief, guard],
  run([a, b]) {
    const caught = a({ gap: 1 }).move === "run" && b({ noise: 1 }).alarm;
    return [
      { fitness: 1, caught },
      { fitness: 0, caught },
    ];
  },
});
const starts = [compileRules("", thief), compileRules("", guard)] as const;
const pair = await selfPlay({ game: heist, start: [starts[0], starts[1]], ...search });
expectTypeOf(createPolicy(pair.best[1])({ noise: 1 })).toEqualTypeOf<{ alarm: boolean }>();
expectTypeOf(pair.history[0].rating).toEqualTypeOf<[number, number]>();
const guarding = against(heist, ({ gap }) => ({ move: gap > 1 ? "run" : "hide" }), { side: 1 });
const { mean } = await evaluate(({ noise }) => ({ alarm: noise > 1 }), {
  task: guarding,
  episodes: 1,
  seed: 1,
});
expectTypeOf(mean.caught + mean.opponentFitness).toEqualTypeOf<number>();
// @ts-expect-error: unlike sides need a side
against(heist, pair.league[1]);

const watch = defineGame({ ...guard, run: ([a]) => [Number(a({ noise: 1 }).alarm), 0] });
const { best, league } = await selfPlay({
  game: watch,
  start: compileRules("", watch),
  ...search,
  onProgress: ({ rating }) => expectTypeOf(rating).toEqualTypeOf<number>(),
});
expectTypeOf(createPolicy(best)({ noise: 1 })).toEqualTypeOf<{ alarm: boolean }>();
expectTypeOf(against(watch, league).actions).toEqualTypeOf<typeof guard.actions>();
