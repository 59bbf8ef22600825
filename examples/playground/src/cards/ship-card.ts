import { byId, download, onClick, say, setAvailable } from "../dom";
import { FORMATS, type FormatName } from "../formats";
import { JobRunner } from "../jobs/job-runner";
import type { Message } from "../state/messages";
import type { Version, Workspace } from "../state/workspace";

const OLD_RESULT: Message = ["The trained rules are old: they lack your edits.", "warning"];

/** The "Ship" card: either version of the rules, as a file in any format. */
export class ShipCard {
  private readonly format: HTMLSelectElement = byId("format");
  private readonly runner: JobRunner<"writeFile"> = new JobRunner("writeFile");
  /** What became of the last download. It is shown until the rules change. */
  private notice: { message: Message; draft: string; result: unknown } | undefined;

  constructor(private readonly current: () => Workspace) {
    this.format.append(
      ...Object.entries(FORMATS).map(([name, { label }]) => new Option(label, name)),
    );
    this.format.addEventListener("change", () => this.render(current()));
    onClick("download-written", () => this.save("written"));
    onClick("download-trained", () => this.save("trained"));
  }

  render({ name, draft, result, isResultOld }: Workspace): void {
    const { notice } = this;
    const isResultLatest = result !== undefined && !isResultOld;
    byId("usage").textContent = FORMATS[this.format.value as FormatName].usage(name);
    setAvailable("download-trained", result !== undefined);
    byId("download-trained").classList.toggle("primary", isResultLatest);
    byId("download-written").classList.toggle("primary", !isResultLatest);
    if (notice?.draft === draft && notice.result === result) say("shipped", ...notice.message);
    else say("shipped", ...(isResultOld ? OLD_RESULT : ([""] as const)));
  }

  private save(version: Version): void {
    const { name, draft, result, isResultOld } = this.current();
    const rules = version === "written" ? draft : result?.text;
    if (rules === undefined) return;
    const format = this.format.value as FormatName;
    const file = name + FORMATS[format].extension;
    const tell = (message: Message): void => {
      this.notice = { message, draft, result };
      this.render(this.current());
    };
    tell([`Writing ${file}…`]);
    this.runner.run({ scenario: name, rules, format }, ({ value, problem }) => {
      if (problem) return tell([`Nothing was downloaded. ${problem.message}`, "bad"]);
      download(file, value);
      if (version === "written") tell([`${file} holds the rules in the editor.`, "good"]);
      else if (isResultOld)
        tell([`${file} holds the old trained rules, without your edits.`, "warning"]);
      else tell([`${file} holds the trained rules.`, "good"]);
    });
  }
}
