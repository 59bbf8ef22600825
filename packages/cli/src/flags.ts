// The flags, in the groups that commands share and that --help shows.
import { InvalidArgumentError, Option } from "commander";

export function flag(
  flags: string,
  help: string,
  parse?: (text: string, earlier: never) => unknown,
): Option {
  const option = new Option(flags, help);
  return parse ? option.argParser(parse as (text: string) => unknown) : option;
}

/** Copies, since commands list one flag under different titles. */
export function group(title: string, ...options: Option[]): Option[] {
  return options.map((option) =>
    Object.assign(new Option(option.flags), option).helpGroup(`${title}:`),
  );
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function number(text: string): number {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : refuse("a number");
}

/** Takes 20000, 20_000, 20,000, 2e4, 20k and 0.02M. */
export function count(least: number): (text: string) => number {
  return (text) => {
    const plain = text
      .replace(/[_,](?=\d{3}(\D|$))/g, "")
      .replace(/k$/i, "e3")
      .replace(/M$/i, "e6");
    const value = plain.trim() ? Number(plain) : Number.NaN;
    const isCount = Number.isSafeInteger(value) && value >= least;
    return isCount ? value : refuse(`a whole number of at least ${least}, such as 500 or 20k`);
  };
}

function milliseconds(seconds: string): number {
  return number(seconds) >= 0.001 ? 1000 * number(seconds) : refuse("a number of seconds above 0");
}

function layers(text: string): number[] {
  return /^(none|0)$/.test(text) ? [] : text.split(",").map(count(1));
}

function jsonObject(text: string): object {
  try {
    if (text.trim().startsWith("{")) return JSON.parse(text);
  } catch {}
  return refuse(`a JSON object, such as '{"continuous": true}'`);
}

function limits(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, metric, bound] =
    /^(.+)=(.+)$/.exec(text) ?? refuse("a metric and a number, as in crashed=0.01");
  return { ...earlier, [metric.trim()]: number(bound) };
}

/** A repeated flag adds to its list. */
function names(text: string, earlier?: string): string {
  return earlier === undefined ? text : `${earlier},${text}`;
}

export const TASK_FILE: Option[] = group(
  "The task",
  flag("--task <file>", "a .ts or .js file that exports it"),
  flag("--export <name>", "which export, if the file has several tasks"),
);

export const GYM: Option[] = group(
  "The task",
  flag("--gym <id>", "a Gymnasium environment, such as LunarLander-v3").conflicts(["task", "csv"]),
  flag("--gym-options <json>", "arguments for gymnasium.make", jsonObject),
  flag("--python <program>", "the Python that has Gymnasium"),
);

export const NAMES: Option[] = group(
  "The task",
  flag("--sensors <names>", "their names, as in x,y,speed", names),
  flag("--actions <names>", "their names; for a discrete one, engine=off,left,right", names),
);

export const CSV: Option[] = group(
  "The task",
  flag("--csv <file>", "logged play, with a row for each decision"),
  flag("--ignore <names>", "columns to leave out", names),
  flag("--skip-incomplete", "leave out the rows that have an empty cell"),
  flag("--decimal <mark>", "how to read 1,234 and 1.234").choices(["point", "comma"]),
);

export const SEED: Option = flag(
  "--seed <n>",
  "the same seed gives the same result (default: 1)",
  count(0),
);

export const LIMITS: Option[] = [
  flag("--max <metric=n>", "a limit on a metric's mean, as in crashed=0.01", limits),
  flag("--min <metric=n>", "the same from below; both may be repeated", limits),
];

export function budget(episodes: string, steps: string): Option[] {
  return [
    flag("--episodes <n>", `the budget (default: ${episodes})`, count(0)),
    flag("--steps <n>", `the budget in decisions (default: ${steps} for --gym)`, count(0)),
  ];
}

export const START: Option[] = [
  flag("--hidden <sizes>", "a new network's layers, as in 16,16 or none", layers),
  flag("--learn <what>", "what may change in rules (default: all)").choices(["all", "thresholds"]),
  flag("--extract", "also read the result back as rules"),
];

export const PLACE: Option[] = group(
  "Where it runs",
  flag("--threads <n>", "default: every core, where that is faster", count(1)),
  flag("--time-limit <seconds>", "fail if an episode takes longer", milliseconds),
  flag("--redis <url>", "play on the workers that serve this Redis").conflicts("threads"),
  flag("--queue <name>", "their queue (default: hybrid)"),
);

const FORCE: Option = flag("--force", "let a flag that names a file replace it");

export const RESULTS: Option[] = group(
  "Results",
  flag("--write", "replace the rules file with the result"),
  flag("-o, --out <file>", "also save the result here: rules, or a .json controller"),
  flag("--report <file>", "also save the HTML report here"),
  FORCE,
  flag("--runs <folder>", "where each run gets a folder (default: hybrid-runs)"),
  flag("--resume <folder>", "go on from this run, say with a larger budget"),
  flag("--fresh", "start over, though this command was stopped before").conflicts("resume"),
);

export const OUTPUT: Option[] = [
  flag("--json", "print one JSON object, and nothing else, on stdout"),
  flag("-q, --quiet", "show no progress or notes"),
];
