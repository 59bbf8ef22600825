// The tasks with limits on which the defaults were chosen.
import { bisect, mean, sum } from "@hybrid/bench-support";
import { createController, defineTask, real, vector } from "@hybrid/core";
import { compileRules } from "@hybrid/rules";
import { type Case, decide } from "./case";

/** A bell-shaped variable with mean 0, whose tail has a closed form: the logistic distribution. */
const logistic = (random: () => number): number => Math.log(1 / random() - 1);
const tailAbove = (value: number): number => 1 / (1 + Math.exp(value));
const valueOfTail = (share: number): number => Math.log(1 / share - 1);

/** One speed through a corner whose grip varies. */
function corner(name: string, first: number, max: number): Case {
  const task = defineTask({
    sensors: { x: real(0, 1) },
    actions: { speed: real(0, 40) },
    run(act, { random }) {
      const { speed } = act({ x: 0 });
      return { fitness: speed, crashed: speed + logistic(random) > 20 };
    },
  });
  return {
    name,
    task,
    start: compileRules(`speed = ${first}.`, task),
    constraints: { crashed: { max } },
    truth(controller) {
      const { speed } = decide(controller);
      return { fitness: speed, crashed: tailAbove(20 - speed) };
    },
    optimum: 20 - valueOfTail(max),
  };
}

/** A speed for each width of bend, from a random network. Wide bends vary more. */
function bends(): Case {
  const [grip, spread] = [(x: number) => 10 + 20 * x, (x: number) => 0.5 + x];
  const widths = Array.from({ length: 200 }, (_, at) => (at + 0.5) / 200);
  const task = defineTask({
    sensors: { x: real(0, 1) },
    actions: { speed: real(0, 40) },
    run(act, { random }) {
      const x = widths[Math.floor(random() * widths.length)];
      const { speed } = act({ x });
      return { fitness: speed, crashed: speed + spread(x) * logistic(random) > grip(x) };
    },
  });
  const risks = risksInProportion(widths.map(spread), (shares) => mean(shares) - 0.01);
  return {
    name: "bends",
    task,
    start: createController({ sensors: task.sensors, actions: task.actions, hidden: [2], seed: 1 }),
    constraints: { crashed: { max: 0.01 } },
    truth(controller) {
      const speeds = widths.map((x) => decide(controller, x).speed);
      const crashes = widths.map((x, at) => tailAbove((grip(x) - speeds[at]) / spread(x)));
      return { fitness: mean(speeds), crashed: mean(crashes) };
    },
    optimum: mean(widths.map((x, at) => grip(x) - spread(x) * valueOfTail(risks[at]))),
  };
}

/** At the optimum every risk buys the same at the margin, so `risk * (1 - risk)` follows its price. */
function risksInProportion(prices: number[], excess: (risks: number[]) => number): number[] {
  const risksAt = (factor: number): number[] =>
    prices.map((price) => 0.5 - Math.sqrt(0.25 - factor * price));
  return risksAt(bisect((factor) => excess(risksAt(factor)), 1e-9, 0.1, 200, 1e-12));
}

/** Five products to stock, each at its own cost. An order is served if none runs out. */
function stock(): Case {
  const costs = [0.1, 0.2, 0.4, 0.8, 1.5];
  const task = defineTask({
    sensors: { x: real(0, 1) },
    actions: { spare: vector(5, 0, 12) },
    run(act, { random }) {
      const { spare } = act({ x: 0 });
      const isShort = spare.map((amount) => logistic(random) > amount);
      return { fitness: profit(spare), served: !isShort.includes(true) };
    },
  });
  const profit = (spare: number[]): number =>
    36 - sum(spare.map((amount, at) => costs[at] * amount));
  const served = (risks: number[]): number => risks.reduce((share, risk) => share * (1 - risk), 1);
  // Each product's risk is in proportion to its cost, as the logarithm of `served` is a sum.
  const factor = bisect(
    (factor) => served(costs.map((cost) => factor * cost)) - 0.98,
    0,
    0.1,
    200,
    1e-12,
  );
  return {
    name: "stock",
    task,
    start: compileRules(costs.map((_, at) => `spare[${at}] = 4.`).join("\n"), task),
    constraints: { served: { min: 0.98 } },
    truth(controller) {
      const spare = decide(controller).spare as unknown as number[];
      return { fitness: profit(spare), served: served(spare.map(tailAbove)) };
    },
    optimum: profit(costs.map((cost) => valueOfTail(factor * cost))),
  };
}

/** A fault whose chance grows with the load. If `isChaotic`, a seed says nothing of the next try. */
function load(name: string, isChaotic: boolean): Case {
  const chance = (load: number): number => load ** 4;
  const task = defineTask({
    sensors: { x: real(0, 1) },
    actions: { load: real(0, 1) },
    run(act, { random }) {
      const { load } = act({ x: 0 });
      const luck = (random() + (isChaotic ? 1e9 * load : 0)) % 1;
      return { fitness: load + random() - 0.5, failed: luck < chance(load) };
    },
  });
  return {
    name,
    task,
    start: compileRules("load = 0.8.", task),
    constraints: { failed: { max: 0.02 } },
    truth(controller) {
      const { load } = decide(controller);
      return { fitness: load, failed: chance(load) };
    },
    optimum: 0.02 ** 0.25,
  };
}

/** Two limits at once: a mean cost, and a rare fault of the cheaper input. */
function mixture(): Case {
  const task = defineTask({
    sensors: { x: real(0, 1) },
    actions: { cheap: real(0, 10), dear: real(0, 10) },
    run(act, { random }) {
      const { cheap, dear } = act({ x: 0 });
      const cost = 2 * random() * (cheap + 3 * dear);
      return { fitness: cheap + dear, cost, failed: 4 * cheap + logistic(random) > 20 };
    },
  });
  const most = (20 - valueOfTail(0.01)) / 4;
  return {
    name: "mixture",
    task,
    start: compileRules("cheap = 1.\ndear = 1.", task),
    constraints: { cost: { max: 12 }, failed: { max: 0.01 } },
    truth(controller) {
      const { cheap, dear } = decide(controller);
      return { fitness: cheap + dear, cost: cheap + 3 * dear, failed: tailAbove(20 - 4 * cheap) };
    },
    optimum: most + (12 - most) / 3,
  };
}

export const tuningCases: Case[] = [
  corner("corner, from safe", 8, 0.01),
  corner("corner, from reckless", 30, 0.02),
  bends(),
  stock(),
  load("load", false),
  load("chaotic load", true),
  mixture(),
];
