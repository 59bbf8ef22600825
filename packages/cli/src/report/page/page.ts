// Builds the report from the data in its page.
import type { ChangeRow, ReportData, RuleLine } from "../report-data";
import { curvesSection } from "./charts";
import { element, section } from "./dom";
import { stepperOf } from "./stepper";

function scoresSection({ scores, scoresNote }: ReportData): HTMLElement | false {
  const rows = scores.map((row, at) =>
    element("tr", ...row.map((cell, column) => element(at && column ? "td" : "th", cell))),
  );
  return (
    rows.length > 0 &&
    section("Scores", scoresNote, element("div.scroll", element("table", ...rows)))
  );
}

function changeOf({ line, kind, from, to, gain }: ChangeRow): HTMLElement {
  return element(
    "div.change",
    element("span.note", `line ${line}, ${kind}`),
    element("div.edit", from && element("del", from), to && element("ins", to)),
    element("strong", gain),
  );
}

function changesSection({ changes, diff }: ReportData): HTMLElement | false {
  if (!changes?.length && !diff)
    return !!changes && section("Changes", "None paid, so the rules are as they were.");
  const lines = (diff ?? "").trimEnd().split("\n").slice(2);
  const listing = element(
    "pre",
    ...lines.map((line) =>
      element(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "div", line),
    ),
  );
  if (!changes) return section("Changes", "", listing);
  const note = "A gain is the fitness that undoing that change alone would lose.";
  return section(
    "Changes",
    note,
    ...changes.map(changeOf),
    element("details", element("summary", "As a diff"), listing),
  );
}

function lineOf({ text, share }: RuleLine, at: number): HTMLElement {
  const percent = 100 * (share ?? 0);
  const label =
    percent === 0 ? "never" : percent < 0.1 ? "<0.1%" : `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
  const meter = element(
    share === undefined ? "span" : share ? "span.meter" : "span.meter.no",
    share !== undefined && label,
  );
  meter.style.setProperty("--share", `${percent}%`);
  return element("div.line", element("span.note", String(at + 1)), element("code", text), meter);
}

const data: ReportData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { title, summary, lines, episodes, episodesNote } = data;
document.title = title;
document.body.append(
  element(
    "main",
    element("header", element("h1", title), ...summary.map((line) => element("p", line))),
    scoresSection(data),
    changesSection(data),
    curvesSection(data.curves),
    lines.length > 0 && section("How often each rule fires", data.firingNote, ...lines.map(lineOf)),
    section(
      "Step by step",
      episodesNote,
      ...episodes.map((episode) => stepperOf(episode, episodes)),
    ),
  ),
);
