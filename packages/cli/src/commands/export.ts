import { extname, parse } from "node:path";
import { type SourceLanguage, toSource } from "@hybrid/export";
import { type Answer, EXIT, type Job, LANGUAGES, UsageError } from "../request";
import { checkDestinations, writeNew } from "../runs/destinations";
import { openInputs, playerOf } from "../tasks/inputs";

export async function exportSource(job: Job): Promise<Answer> {
  const { out } = job.options;
  const ending = extname(out ?? "").toLowerCase();
  const known = Object.keys(LANGUAGES) as SourceLanguage[];
  const { language = known.find((each) => LANGUAGES[each].includes(ending)) } = job.options;
  if (!language) {
    const endings = Object.values(LANGUAGES).flat().join(" ");
    throw new UsageError(
      `Choose a --language (${known.join(", ")}), or an --out that ends in ${endings}`,
    );
  }
  checkDestinations(job.options);
  const controller = playerOf(job, await openInputs(job));
  const { name = parse(out ?? job.file ?? "").name } = job.options;
  const source = toSource(controller, { language, name });
  if (out === undefined)
    return { code: EXIT.done, text: source.trimEnd(), json: { language, source } };
  writeNew(out, source, job.options);
  return { code: EXIT.done, text: `Wrote ${out}.`, json: { language, source, out } };
}
