// What the page says of a workspace.
import { count, percent } from "../format";
import type { Run } from "../jobs/train";
import type { Workspace } from "./workspace";

export type Message = readonly [text: string, tone?: "good" | "warning" | "bad"];

function latestSuccess({ curve }: Run): string {
  return percent(curve[curve.length - 1].success);
}

export function verdictMessage({ verdict, scenario, saved }: Workspace): Message {
  if (verdict?.problem) return [verdict.problem.message, "bad"];
  if (!saved.isSafe)
    return ["This browser cannot save your work. Download it before you close the page.", "bad"];
  if (!verdict) return ["Checking…"];
  const { success, warnings } = verdict.value;
  const score =
    success === undefined ? "Playing…" : `As written: ${percent(success)} ${scenario.success}.`;
  if (warnings.length === 0) return [score];
  const more = warnings.length > 1 ? ` (and ${count(warnings.length - 1)} more)` : "";
  return [`${score} ${warnings[0].message}${more}`, "warning"];
}

export function trainingMessage(workspace: Workspace): Message {
  const { failure, isTraining, scenario } = workspace;
  if (failure) return [`${failure.place ? "Mend the rules first. " : ""}${failure.message}`, "bad"];
  if (isTraining && !workspace.run) return ["Starting…"];
  const run = workspace.run ?? workspace.result;
  if (!run)
    return [
      `Training tries changes to your rules, and keeps those that score better. The curve will show the share ${scenario.success}.`,
    ];
  const spent = `${count(run.episodes)} episodes`;
  const score = `${latestSuccess(run)} ${scenario.success} after ${spent}.`;
  if (isTraining) return [`Training: ${score}`];
  if (run.text !== run.from)
    return [`${run.isFinished ? "Finished" : "Stopped"}: ${score}`, "good"];
  if (!run.isFinished) return ["Stopped before it found a better version of your rules."];
  const advice = /::-|\bconst\b/.test(run.from)
    ? "It never changes a ::- rule or a const."
    : "More episodes or another seed may find some.";
  return [`Training found nothing to change in ${spent}. ${advice}`, "warning"];
}

export function resultMessage({ result, isResultOld, draft, scenario }: Workspace): Message {
  if (!result)
    return ["After training, your rules come back here, corrected, with a list of the changes."];
  const score = `${latestSuccess(result)} ${scenario.success}, against ${percent(result.curve[0].success)} before.`;
  if (isResultOld)
    return [`${score} This result is old: your rules have changed since.`, "warning"];
  if (draft === result.text) return [`${score} These rules are now in the editor.`, "good"];
  return [
    result.isFinished
      ? score
      : `${score} Stopped early, so the changes are not tidied or measured.`,
    "good",
  ];
}
