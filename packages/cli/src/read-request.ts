// Sorts a command line's files by their endings, and refuses flags that would have no effect.
import { type Options, type Request, UsageError } from "./request";

type Given = Options & { min?: Record<string, number>; max?: Record<string, number> };

const ENDINGS: Record<"task" | "csv", RegExp> = { task: /\.[cm]?[jt]sx?$/i, csv: /\.[ct]sv$/i };

/** Flags that mean nothing without one of some others. */
const NEEDS: [flags: (keyof Given)[], oneOf: (keyof Given)[], what: string][] = [
  [["export"], ["task"], "a task file"],
  [["gymOptions", "python"], ["gym"], "--gym"],
  [["ignore", "skipIncomplete", "decimal"], ["csv"], "a CSV"],
  [["sensors", "actions"], ["gym", "csv"], "--gym or a CSV"],
];
const FOR_EPISODES: (keyof Given)[] = [
  ...(["episodes", "steps", "min", "max", "memory"] as const),
  ...(["threads", "timeLimit", "redis", "queue"] as const),
];

function refuse(given: Given, names: (keyof Given)[], reason: string): void {
  const name = names.find((each) => given[each] !== undefined);
  if (name) throw new UsageError(`--${name.replace(/[A-Z]/, "-$&").toLowerCase()} ${reason}.`);
}

export function readRequest(command: string, files: readonly string[], given: Given): Request {
  const places: Partial<Record<"task" | "csv" | "file", string>> = {
    task: given.task,
    csv: given.csv,
  };
  for (const path of files) {
    const role = ENDINGS.task.test(path) ? "task" : ENDINGS.csv.test(path) ? "csv" : "file";
    const other = places[role] ?? (role === "file" ? undefined : given.gym);
    if (other !== undefined) {
      const what = role === "file" ? "one file of rules, or one controller" : "one task";
      const hint =
        role === "file"
          ? " A task ends in .ts, .js or .csv, or follows --task, --csv or --gym."
          : "";
      throw new UsageError(`Expected ${what}, but got ${other} and ${path}.${hint}`);
    }
    places[role] = path;
  }
  const { file, ...sources } = places;
  const all: Given = { ...given, ...sources };
  for (const [names, oneOf, what] of NEEDS)
    if (oneOf.every((name) => all[name] === undefined)) refuse(all, names, `is for ${what}`);
  if (all.csv) refuse(all, FOR_EPISODES, "is for a simulator, and a CSV has no episodes");
  if (all.csv && all.task)
    refuse(all, ["sensors", "actions", "ignore"], "is not needed: the task file has the fields");
  if (command !== "worker" && !all.redis) refuse(all, ["queue"], "needs --redis");

  const { min = {}, max = {}, ...options } = all;
  const metrics = Object.keys({ ...min, ...max });
  const limits = metrics.map((metric) => [metric, { min: min[metric], max: max[metric] }]);
  if (limits.length > 0) options.constraints = Object.fromEntries(limits);
  return { command: command as Request["command"], file, options };
}
