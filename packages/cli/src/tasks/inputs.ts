// Opens what a command line names: the rules or controller, and the simulator or log.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { type Controller, deserialize, type Signature, type Task } from "@hybrid/core";
import { checkFit, checkSignature, isTask } from "@hybrid/core/kit";
import type { GymnasiumOptions } from "@hybrid/gymnasium";
import { compileRules, parseRules } from "@hybrid/rules";
import type { Log } from "../csv/read-log";
import { describeError } from "../describe-error";
import { isUsersCode, readTextFile, type TextFile, UNREADABLE } from "../files";
import { fieldRows, printTable } from "../format";
import { type Job, UsageError } from "../request";
import { closeLater } from "./closing";
import { loadTask, specOf, type TaskSpec } from "./task-spec";

export interface Inputs {
  readonly rules?: TextFile;
  readonly saved?: Controller;
  readonly fields: Signature;
  /** The task, as the command line has it. */
  readonly label: string;
  readonly simulator?: Simulator;
  readonly log?: Log;
  /** Differs if any of the files does. */
  readonly digest: string;
}

export interface Simulator {
  readonly task: Task;
  readonly spec: TaskSpec;
}

export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** What the task has imported, but for what Node loads as ESM, which it does not list; or its Python file. */
function otherSources(gym: string = ""): string[] {
  const imported = Object.keys(createRequire(import.meta.url).cache).filter(isUsersCode);
  return [...imported.sort(), ...(/^.*\.py(?=:|$)/.exec(gym) ?? [])].filter(existsSync);
}

export function readRules(path: string): TextFile {
  const rules = readTextFile(path);
  const line = rules.text.split(/\r\n?|\n/).findIndex((each) => each.includes(UNREADABLE));
  if (line >= 0)
    throw new Error(`${path}:${line + 1} a character is not UTF-8. Save the file as UTF-8.`);
  parseRules(rules.text, { file: path });
  return rules;
}

function readController({ path, text }: TextFile): Controller {
  try {
    return deserialize(text);
  } catch (error) {
    throw new Error(`${path}: ${describeError(error)}`);
  }
}

export function isController(path: string): boolean {
  return /\.json$/i.test(path);
}

async function openLog(
  job: Job,
  csv: TextFile,
  rules?: TextFile,
  fields?: Signature,
): Promise<Log> {
  const [{ readLog }, { usageOf }] = await Promise.all([
    import("../csv/read-log"),
    import("../csv/usage"),
  ]);
  const { sensors, actions, ignore, decimal, skipIncomplete } = job.options;
  const list = (text?: string): string[] | undefined => text?.split(",").map((name) => name.trim());
  const log = readLog(csv.path, csv.text, {
    ...{ fields, skipIncomplete, usage: usageOf(rules?.text) },
    ...{ sensors: list(sensors), actions: list(actions), ignore: list(ignore) },
    decimal: decimal && (decimal === "comma" ? "," : "."),
    isFinal: job.command === "evaluate" || job.command === "export",
  });
  for (const note of log.notes) job.note(note);
  return log;
}

/** Gymnasium has no names for its numbers, which is the likely cause if rules do not compile. */
function checkNamed(
  rules: TextFile,
  task: Signature,
  { sensors, actions }: GymnasiumOptions,
): void {
  try {
    if (!sensors || !actions) compile(rules.text, task, rules.path);
  } catch (error) {
    throw new Error(`${describeError(error)}
The environment's fields are:
${printTable(fieldRows(task))}
Name them, in order, with --sensors and --actions, or in comments in the rules such as:
  % sensors: x speed
  % actions: engine = off left right`);
  }
}

export async function openInputs(job: Job): Promise<Inputs> {
  const { file, options } = job;
  const savedFile = file !== undefined && isController(file) ? readTextFile(file) : undefined;
  const saved = savedFile && readController(savedFile);
  const rules = file !== undefined && !saved ? readRules(file) : undefined;
  const [code, csv] = [options.task, options.csv].map((path) =>
    path === undefined ? path : readTextFile(path),
  );
  const spec = specOf(options, saved ?? rules?.text);
  const task = spec && closeLater(await loadTask(spec));
  const label = options.csv ?? options.gym ?? options.task ?? "";
  if (task) checkSignature(options.task ?? label, task);
  if (task && saved) checkFit(`${file} does not fit ${options.task ?? label}`, saved, task);
  if (task && rules && spec && "gym" in spec) checkNamed(rules, task, spec.options);
  const log = csv && (await openLog(job, csv, rules, saved ?? task));
  const { sensors, actions } = log ?? task ?? saved ?? noTask(job);
  const simulator = !log && spec && isTask(task) ? { task: task as Task, spec } : undefined;
  const files = [rules, savedFile, code, csv, ...otherSources(options.gym).map(readTextFile)];
  const digest = digestOf(files.map((each) => each?.text));
  return { rules, saved, fields: { sensors, actions }, label, simulator, log, digest };
}

export function noTask({ command, options }: Job): never {
  if (options.task && command !== "fit" && !options.csv)
    throw new Error(`The task in ${options.task} has fields, but no "run" to play an episode.`);
  const kinds: Record<string, string> = {
    fit: "a .csv of logged play. To learn on a simulator, use evolve",
    evolve: "a task: a .ts or .js file, or --gym <id>. To learn from a CSV, use fit",
    export: "the rules' task, for their fields: a .ts, .js or .csv file, or --gym <id>",
  };
  throw new UsageError(
    `${command} needs ${kinds[command] ?? "a task: a .ts, .js or .csv file, or --gym <id>"}.`,
  );
}

/** Rules as they are written, with no network. */
export function compile(text: string, fields: Signature, file?: string): Controller {
  return compileRules(text, fields, { learn: "thresholds", file });
}

/** The rules or the controller that a command was given. */
export function playerOf({ command }: Job, { rules, saved, fields }: Inputs): Controller {
  if (rules) return compile(rules.text, fields, rules.path);
  if (saved) return saved;
  throw new UsageError(`${command} needs a file of rules, or a .json controller.`);
}
