import { checkTask, evaluate, type TaskCheck } from "@hybrid/core";
import { checkRules } from "@hybrid/rules";
import { describeError } from "../describe-error";
import { brief, counted, fieldRows, printTable } from "../format";
import { type Answer, EXIT, type Job } from "../request";
import { isController, openInputs, playerOf, readRules } from "../tasks/inputs";

/** Random play seldom gets far, so the rules play a few episodes too. */
const OWN_EPISODES: number = 5;

function rangeSeen(name: string, checked?: TaskCheck): string {
  const entries = checked?.sensors.filter(({ sensor }) => sensor === name) ?? [];
  if (entries.length === 0) return "";
  const low = entries.reduce((least, { min }) => Math.min(least, min), Infinity);
  const high = entries.reduce((most, { max }) => Math.max(most, max), -Infinity);
  return `${brief(low, 3)} to ${brief(high, 3)} in random play`;
}

export async function check(job: Job): Promise<Answer> {
  const { file, options } = job;
  const { task, gym, csv, seed = 1 } = options;
  if (file !== undefined && !isController(file) && !(task ?? gym ?? csv)) {
    readRules(file);
    const text = `The grammar of ${file} is right. To check its names and ranges too, give a task.`;
    return { code: EXIT.done, text, json: { ok: true, problems: [] } };
  }
  const inputs = await openInputs(job);
  const { rules, fields, simulator, log } = inputs;
  const problems: { kind: string; message: string }[] = rules
    ? [...checkRules(rules.text, fields, { file })]
    : [];
  const checked = simulator && (await checkTask(simulator.task, { seed }));
  if (simulator && checked) {
    problems.push(...checked.problems);
    if (file !== undefined && !problems.some(({ kind }) => kind === "throws")) {
      await evaluate(playerOf(job, inputs), {
        task: simulator.task,
        seed,
        episodes: OWN_EPISODES,
      }).catch((error) => problems.push({ kind: "throws", message: describeError(error) }));
    }
  }
  const rows = log?.examples.length;
  const subject = [file, inputs.label + (rows ? ` (${counted(rows, "row")})` : "")]
    .filter(Boolean)
    .join(" and ");
  const verdict = `${problems.length > 0 ? counted(problems.length, "problem") : "No problems"} in ${subject}.`;
  return {
    code: problems.length > 0 ? EXIT.problems : EXIT.done,
    text: [
      printTable(fieldRows(fields).map((row) => [...row, rangeSeen(row[1], checked)])),
      ...problems.map(({ message }) => message),
      verdict,
    ].join("\n\n"),
    json: { ok: problems.length === 0, problems, ...fields, seen: checked?.sensors, rows },
  };
}
