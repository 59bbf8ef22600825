import { explain, type Reason, type RuleReport } from "@hybrid/rules";
import type { Recording } from "../films/film";
import { scenarios } from "../scenarios";
import type { Script } from "./check";

/** Why an action has its value at one step. */
export interface Cause {
  /** Such as `burn = true`. */
  decision: string;
  /** Such as `line 4: burn :- landing.` */
  reason: string;
  /** The lines of the rules that fired for it. */
  lines: number[];
}

export interface Replay extends Recording {
  /** For each step, a cause for each action. */
  causes: Cause[][];
}

/** More than fits on a line. The page lays the quote out again at every step. */
const LONGEST_QUOTE: number = 200;

/** A rule that holds, and those of the intermediates that it rests on. */
function firedLines({ holds, line, conditions }: RuleReport): number[] {
  if (!holds) return [];
  const inner = conditions.flatMap(({ holds, rules = [] }) => (holds ? rules : []));
  return [line, ...inner.flatMap(firedLines)];
}

function causeOf({ action, value, rule, earlier }: Reason): Cause {
  // An earlier rule that holds is a safety rule that limits the action, or one that it overruled.
  const limits = earlier.filter(({ text }) => text.includes("::-"));
  return {
    decision: `${action} = ${value}`,
    reason: rule ? `line ${rule.line}: ${rule.text.slice(0, LONGEST_QUOTE)}` : "by default",
    lines: [...(rule ? [rule] : []), ...limits].flatMap(firedLines),
  };
}

/** Plays one episode, and notes the rules behind each decision. */
export async function replay({
  scenario,
  rules,
  seed,
}: Script & { seed: number }): Promise<Replay> {
  const { task, film } = scenarios[scenario];
  const why = explain(rules, task);
  const causes: Cause[][] = [];
  const recording = await film.record((sensors) => {
    const { actions, reasons } = why(sensors);
    causes.push(reasons.map(causeOf));
    return actions;
  }, seed);
  return { ...recording, causes };
}
