// The course of every run that learns: its folder, resuming, stopping, and keeping the result.
import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import type { RunError } from "@hybrid/core";
import { fileCheckpoint } from "@hybrid/core/node";
import { messageOf } from "@hybrid/internal";
import { amounts, counted } from "../format";
import { type Answer, type Job, LANGUAGES, UsageError } from "../request";
import { evaluatorFor } from "../tasks/evaluator";
import { digestOf, type Inputs, isController } from "../tasks/inputs";
import { conclude, saveResult } from "./conclude";
import { checkDestinations } from "./destinations";
import type { Loop, Method } from "./method";
import {
  createFolder,
  FILES,
  findUnfinished,
  type RunRecord,
  readRecord,
  writeRecord,
} from "./run-folder";
import { Tracker } from "./tracker";

function checkResults({ options }: Job, { rules }: Inputs, givesRules: boolean): void {
  const { write, out } = options;
  if (write && !rules)
    throw new UsageError("--write replaces a file of rules, and none was given. Use --out.");
  if (write && !givesRules)
    throw new UsageError("--write needs rules as the result. Add --extract.");
  if (
    Object.values(LANGUAGES)
      .flat()
      .includes(parse(out ?? "").ext)
  )
    throw new UsageError(
      "--out saves rules or a controller. For source code, use hybrid export on the result.",
    );
  if (out !== undefined && !isController(out) && !givesRules)
    throw new UsageError(
      "The result is a controller, so --out ends in .json. For rules, add --extract.",
    );
  checkDestinations(options);
}

/** The run that a command asks for. One that is resumed by name keeps its seed and budget, unless they are given. */
function recordOf(
  { command, options }: Job,
  inputs: Inputs,
  defaultBudget: RunRecord["budget"],
): RunRecord {
  const { resume, episodes, steps, epochs } = options;
  const named = resume === undefined ? undefined : readRecord(resume);
  if (resume !== undefined && !(named && existsSync(join(resume, FILES.checkpoint))))
    throw new UsageError(`${resume} is not the folder of a run, such as hybrid-runs/lander-1.`);
  const isGiven = (episodes ?? steps ?? epochs) !== undefined;
  const given = Object.entries({ episodes, steps, epochs }).filter(
    ([, limit]) => limit !== undefined,
  );
  const budget = isGiven ? Object.fromEntries(given) : (named?.budget ?? defaultBudget);
  const seed = options.seed ?? named?.seed ?? 1;
  const { gym, gymOptions, constraints, memory, hidden, learn, optimizer, target, decimal } =
    options;
  const settings = [
    options.export,
    gym,
    gymOptions,
    constraints,
    memory,
    hidden,
    learn,
    optimizer,
    target,
    decimal,
  ];
  return {
    key: digestOf(command, inputs.digest, inputs.fields, settings, seed, budget),
    seed,
    budget,
    isFinished: false,
  };
}

export async function learn<Result>(
  job: Job,
  inputs: Inputs,
  method: Method<Result>,
): Promise<Answer> {
  const { options, signal } = job;
  checkResults(job, inputs, method.givesRules);
  const record = recordOf(job, inputs, method.defaultBudget);
  const { seed, budget, key } = record;
  const { runs = "hybrid-runs", resume, fresh } = options;
  const stem = parse(job.file ?? inputs.label).name.replace(/[^\p{L}\p{N}_.-]+/gu, "-");
  const earlier = resume ?? (fresh ? undefined : findUnfinished(runs, stem, key));
  const evaluator = inputs.simulator && (await evaluatorFor(job, inputs.simulator));
  const folder = createFolder(runs, stem, record, earlier);
  const tracker = new Tracker(job, join(folder, FILES.curve), budget, ({ text, best }) =>
    saveResult(folder, stem, inputs, { text, controller: best }),
  );
  const checkpoint = fileCheckpoint(join(folder, FILES.checkpoint));
  const loop: Loop = {
    seed,
    budget,
    signal,
    checkpoint,
    evaluator,
    progress: (...report) => tracker.add(...report),
  };

  const limits = amounts(budget, " or ");
  const rows = inputs.log ? ` (${counted(inputs.log.examples.length, "row")})` : "";
  job.note(
    `${method.start} on ${inputs.label}${rows}, with seed ${seed}${limits && ` and a budget of ${limits}`}.`,
  );
  if (earlier) job.note(`Going on from ${earlier}.${resume ? "" : " To start over, add --fresh."}`);
  job.show({ spent: earlier ? "resuming" : "starting", figures: "", folder });

  let failure: unknown;
  const result = await method.run(loop).catch((error: RunError<Result>) => {
    failure = error;
    return tracker.hasAdvanced ? error?.partial : undefined;
  });
  if (result === undefined) {
    if (!tracker.hasAdvanced) rmSync(folder, { recursive: true });
    if (resume || !earlier || !messageOf(failure).includes("belongs to another run")) throw failure;
    job.note(`The task has changed since ${earlier}, so this run starts over.`);
    return learn({ ...job, options: { ...options, fresh: true } }, inputs, method);
  }
  let learned = method.learned(result);
  saveResult(folder, stem, inputs, learned);
  tracker.save();
  job.show({ spent: "measuring the result", figures: "" });
  try {
    if (!failure) learned = { ...learned, ...(await method.complete?.(learned, loop)) };
  } catch (error) {
    if (error !== signal.reason) failure = error;
  }
  const isFinished = !failure && !signal.aborted;
  const run = {
    ...record,
    isFinished,
    folder,
    stem,
    learned,
    failure,
    unit: method.unit,
    points: tracker.curve.points,
  };
  const answer = await conclude(job, inputs, run);
  writeRecord(folder, { ...record, isFinished });
  return answer;
}
