// Tasks with limits that played no part in choosing any default.
import { mean } from "@hybrid/bench-support";
import { boolean, createPolicy, defineTask, real } from "@hybrid/core";
import { compileRules } from "@hybrid/rules";
import { type Case, decide } from "./case";

/** A driver overtakes when the gap looks long enough. Each try fails with a chance of e^(−gap / 2). */
function overtaking(): Case {
  const gaps = Array.from({ length: 400 }, (_, at) => (at + 0.5) / 20);
  const risk = (gap: number): number => Math.exp(-gap / 2);
  const task = defineTask({
    sensors: { x: real() },
    actions: { overtake: boolean() },
    run(act, { random }) {
      const x = gaps[Math.floor(random() * gaps.length)];
      const { overtake } = act({ x });
      return { fitness: Number(overtake), crashed: random() < risk(x) && overtake };
    },
  });
  const meansOf = (tries: (gap: number) => boolean): Record<string, number> => ({
    fitness: mean(gaps.map((gap) => Number(tries(gap)))),
    crashed: mean(gaps.map((gap) => (tries(gap) ? risk(gap) : 0))),
  });
  const least = gaps.find((edge) => meansOf((gap) => gap >= edge).crashed <= 0.01) as number;
  return {
    name: "overtaking",
    task,
    start: compileRules("overtake :- x > 2.", task),
    constraints: { crashed: { max: 0.01 } },
    truth(controller) {
      const act = createPolicy(controller);
      return meansOf((x) => act({ x }).overtake as boolean);
    },
    optimum: meansOf((gap) => gap >= least).fitness,
  };
}

/** A dam takes twenty days of inflow, and spills if one passes the room that was left. */
function dam(): Case {
  const days = 20;
  const task = defineTask({
    sensors: { x: real() },
    actions: { level: real(0, 100) },
    run(act, { random }) {
      const levels = Array.from({ length: days }, () => act({ x: 0 }).level);
      const floods = levels.map((level) => level - 5 * Math.log(1 - random()) > 100);
      return { fitness: mean(levels), spilled: floods.includes(true) };
    },
  });
  return {
    name: "dam",
    task,
    start: compileRules("level = 80.", task),
    constraints: { spilled: { max: 0.02 } },
    truth(controller) {
      const { level } = decide(controller);
      return { fitness: level, spilled: 1 - (1 - Math.exp((level - 100) / 5)) ** days };
    },
    optimum: 100 + 5 * Math.log(1 - 0.98 ** (1 / days)),
  };
}

export const unseenCases: Case[] = [overtaking(), dam()];
