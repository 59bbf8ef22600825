// The controller that `evolve` and `fit` begin with.
import { type Controller, createController } from "@hybrid/core";
import { compileRules } from "@hybrid/rules";
import { type Job, UsageError } from "../request";
import type { Inputs } from "../tasks/inputs";

export interface Start {
  readonly label: string;
  create(seed: number): Controller;
}

export function startOf(
  { file, options }: Job,
  { rules, saved, fields }: Inputs,
  defaultHidden: number[],
): Start {
  const { hidden = defaultHidden, memory, learn, extract } = options;
  if (file !== undefined && (options.hidden || memory))
    throw new UsageError(
      `--${memory ? "memory" : "hidden"} shapes a new network, and ${file} is the start already.`,
    );
  if (learn && !rules) throw new UsageError("--learn is for a start from rules.");
  if (memory && extract) throw new UsageError("--extract cannot state recurrent links as rules.");
  const given = rules ? compileRules(rules.text, fields, { learn, file }) : saved;
  if (given) return { label: file as string, create: () => given };
  const shape = hidden.length > 0 ? `network (--hidden ${hidden})` : "linear network";
  return {
    label: `a ${memory ? "recurrent" : "new"} ${shape}`,
    create: (seed) => createController({ ...fields, hidden, recurrent: memory, seed }),
  };
}
