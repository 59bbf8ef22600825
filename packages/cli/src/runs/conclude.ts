// Puts a run's result where it belongs, and says what it was.
import { join } from "node:path";
import { type Evaluation, serialize } from "@hybrid/core";
import { printChanges } from "@hybrid/rules";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { describeError } from "../describe-error";
import { encodeLike, writeFile } from "../files";
import { amounts, brief, limitLines, printTable, scoreRows } from "../format";
import { renderReport } from "../report/render-report";
import { type Answer, EXIT, type Job } from "../request";
import { type Inputs, isController } from "../tasks/inputs";
import type { Point } from "./curve";
import { writeBack, writeNew } from "./destinations";
import type { Learned } from "./method";
import { FILES, type RunRecord } from "./run-folder";

export interface Run extends RunRecord {
  readonly folder: string;
  readonly stem: string;
  readonly learned: Learned;
  readonly failure: unknown;
  readonly unit: string;
  readonly points: readonly Point[];
}

const ENDINGS: Record<string, string> = {
  budget: "The budget is spent",
  target: "The target is reached",
  converged: "Nothing was left to gain",
  stalled: "It found nothing better than the start, or than always acting the same",
  aborted: "Stopped",
  failed: "Failed",
};

/** Returns the files' paths. */
export function saveResult(
  folder: string,
  stem: string,
  { rules }: Inputs,
  { controller, text }: Partial<Learned>,
): Record<string, string> {
  const files: Record<string, string> = {};
  const save = (role: string, name: string, content: string | Buffer): void => {
    files[role] = join(folder, name);
    writeFile(files[role], content);
  };
  if (text !== undefined) save("rules", `${stem}.rules`, encodeLike(rules, text));
  if (controller) save("controller", FILES.controller, serialize(controller));
  if (rules) writeFile(join(folder, `${stem}.before.rules`), rules.bytes);
  return files;
}

function diffOf({ rules }: Inputs, text: string | undefined, path: string): string {
  const [before, after] = [rules?.text ?? "", text ?? ""].map((each) =>
    each.replace(/\r\n?/g, "\n"),
  );
  if (text === undefined || before === after) return "";
  const style = { headerOptions: FILE_HEADERS_ONLY, context: 3 };
  return createTwoFilesPatch(
    rules?.path ?? "/dev/null",
    path,
    before,
    after,
    undefined,
    undefined,
    style,
  );
}

function scoresOf({ before, after, extracted }: Learned): string[][] {
  const measured = Object.entries({ before, after, "as rules": extracted }).filter(
    (entry): entry is [string, Evaluation] => !Number.isNaN(entry[1]?.mean.fitness ?? Number.NaN),
  );
  return measured.length > 0 ? scoreRows(Object.fromEntries(measured)) : [];
}

function adviceFor({ options }: Job, { rules }: Inputs, run: Run, isChanged: boolean): string {
  const { write, out, report } = options;
  const waiting =
    write || out || report ? " The files that you named are written when it finishes." : "";
  if (run.failure)
    return `The best so far is saved. To go on once the fault is mended, add --resume ${run.folder}`;
  if (!run.isFinished)
    return `The best so far is saved, and the same command goes on from there.${waiting}`;
  return rules && isChanged && !write
    ? `${rules.path} is unchanged. Copy the result over it, or next time add --write.`
    : "";
}

export async function conclude(job: Job, inputs: Inputs, run: Run): Promise<Answer> {
  const [{ options }, { rules }, { folder, learned, seed, budget }] = [job, inputs, run];
  const { controller, text, changes, spent, ...measures } = learned;
  const errors: unknown[] = run.failure ? [run.failure] : [];
  /** One file that cannot be written must not cost the others. */
  const attempt = (role: string, path: string, write: () => void): void => {
    try {
      write();
      files[role] = path;
    } catch (error) {
      errors.push(error);
    }
  };

  const files = saveResult(folder, run.stem, inputs, learned);
  const diff = diffOf(inputs, text, files.rules);
  const stopReason = run.isFinished ? learned.stopReason : run.failure ? "failed" : "aborted";
  // With no budget, fit still has a limit of its own.
  const isOwnLimit = stopReason === "budget" && Object.keys(budget).length === 0;
  const ending = `${(!isOwnLimit && ENDINGS[stopReason]) || "Done"}: ${amounts(spent, ", ")}, seed ${seed}.`;
  const scores = scoresOf(learned);
  const best = scores.length === 0 ? run.points.at(-1)?.latest.best : undefined;
  const estimate =
    best === undefined
      ? []
      : [`The search put its fitness at ${brief(best)}; hybrid evaluate measures it.`];
  const isRough = !run.isFinished && scores.length > 0 && inputs.simulator && changes;
  if (isRough)
    estimate.push("These scores are rough: they come from the search's latest episodes.");
  const remarks = [...estimate, ...limitLines(learned)];
  const html = await renderReport(job, inputs, {
    ...run,
    ...learned,
    ending,
    scores,
    remarks,
    diff,
  });
  const report = join(folder, FILES.report);
  attempt("report", report, () => writeFile(report, html));

  if (run.isFinished) {
    const { out, report: copy, write } = options;
    const result =
      out && !isController(out) ? encodeLike(rules, text ?? "") : serialize(controller);
    if (out) attempt("out", out, () => writeNew(out, result, options));
    if (copy) attempt("report", copy, () => writeNew(copy, html, options));
    if (write && rules && diff) attempt("replaced", rules.path, () => writeBack(rules, text ?? ""));
  }
  const paragraphs = [
    diff.trimEnd(),
    changes ? printChanges(changes) : "",
    scores.length > 0 ? printTable(scores) : "",
    [ending, ...remarks].join("\n"),
    printTable(Object.entries(files)),
    adviceFor(job, inputs, run, diff !== ""),
  ];
  const verdict =
    learned.feasible === false || stopReason === "stalled" ? EXIT.problems : EXIT.done;
  return {
    code: errors.length > 0 ? EXIT.failed : run.isFinished ? verdict : EXIT.stopped,
    text: paragraphs.filter(Boolean).join("\n\n"),
    json: { ...measures, stopReason, seed, budget, ...spent, text, changes, diff, folder, files },
    error: errors.map(describeError).join("\n") || undefined,
  };
}
