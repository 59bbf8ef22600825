// A user's module, with an import of its own.
import { threadId } from "node:worker_threads";
import { defineProblem, defineTask, real } from "@hybrid/core";
import { wobble } from "./wobble.mjs";

export const fields = { sensors: { x: real(-1, 1) }, actions: { y: real(-1, 1) } };

export const follow = (slope) =>
  defineTask({
    ...fields,
    run(act, { random }) {
      const x = 2 * random() - 1;
      const miss = Math.abs(act({ x }).y - slope * x);
      return { fitness: wobble(random) - miss, close: miss < 0.2 };
    },
  });

export const task = follow(0.5);
export default task;
export const stages = [follow(0.1), follow(0.3), task];
export const problem = defineProblem({ ...fields, fitness: ({ x }, { y }) => x - y });
export const echo = (value) => value;

export const whereabouts = defineTask({ ...fields, run: () => threadId });
export const settings = { reward: 1 };
export const adjustable = defineTask({ ...fields, run: () => settings.reward });

/** Each of these seeds goes wrong in its own way. */
export const SEEDS = {
  throws: 1001,
  exits: 1002,
  spins: 1003,
  waits: 1004,
  nan: 1005,
  stray: 1006,
  later: 1007,
};
export const SLOW_SEEDS = 2000;

function breakDown() {
  throw Object.assign(new RangeError("the engine fell off"), { code: "E_ENGINE" });
}

export const faulty = defineTask({
  ...fields,
  run(_, { seed }) {
    if (seed === SEEDS.throws) breakDown();
    if (seed === SEEDS.exits) process.exit(3);
    while (seed === SEEDS.spins);
    if (seed === SEEDS.stray) setTimeout(breakDown);
    if (seed === SEEDS.later) setTimeout(breakDown, 50);
    if (seed === SEEDS.waits || seed === SEEDS.stray) return new Promise(() => {});
    if (seed >= SLOW_SEEDS) return new Promise((resolve) => setTimeout(resolve, 600, seed));
    return seed === SEEDS.nan ? Number.NaN : seed;
  },
});
