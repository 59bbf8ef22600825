// A run's report: one HTML file, with its data, script and styles inside.
import { readFileSync } from "node:fs";
import type { Controller } from "@hybrid/core";
import { messageOf } from "@hybrid/internal";
import { type Change, explain, readBack } from "@hybrid/rules";
import { brief } from "../format";
import type { Job } from "../request";
import type { Point } from "../runs/curve";
import { compile, type Inputs } from "../tasks/inputs";
import { firingOf } from "./firing";
import { recordingOf } from "./recording";
import type { Curves, ReportData } from "./report-data";
import type { Sample } from "./sample";
import { sampleEpisodes } from "./sample-episodes";
import { sampleRows } from "./sample-rows";

export interface Findings {
  readonly controller: Controller;
  readonly text?: string;
  readonly seed: number;
  readonly ending: string;
  readonly scores: ReportData["scores"];
  readonly remarks: readonly string[];
  readonly changes?: readonly Change[];
  readonly diff?: string;
  readonly isFinished?: boolean;
  readonly unit?: string;
  readonly points?: readonly Point[];
}

/** The time for finding episodes to show. After Ctrl-C, the user is waiting. */
const [SAMPLING_MS, HURRIED_MS]: number[] = [1500, 300];
const MOST_CHARTS: number = 24;

function curvesOf({ points = [], unit = "" }: Findings): Curves {
  const charts = new Map<string, Curves["charts"][number]["series"]>();
  for (const part of ["latest", "means"] as const) {
    for (const name of new Set(points.flatMap((point) => Object.keys(point[part])))) {
      const title =
        part === "means" ? name : name.replace(/^best$/, "fitness").replace(/^held-out /, "");
      const values = points.map((point) =>
        Number.isFinite(point[part][name]) ? Number(brief(point[part][name], 6)) : null,
      );
      charts.set(title, [
        ...(charts.get(title) ?? []),
        {
          label: part === "means" ? "all that it tried" : name,
          isSecondary: part === "means" || name.startsWith("held-out"),
          values,
        },
      ]);
    }
  }
  const listed = [...charts].slice(0, MOST_CHARTS).map(([title, series]) => ({ title, series }));
  return { unit, x: points.map(({ x }) => x), charts: listed };
}

/** The data's only way into the page is as JSON with no `<`, and the page may load nothing. */
function pageOf(data: ReportData): string {
  const [script, style] = ["page.global.js", "page.style.css"].map((name) =>
    readFileSync(new URL(name, import.meta.url), "utf8"),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Hybrid report</title>
<style>${style}</style>
<body>
<noscript>This report needs JavaScript. It loads nothing from anywhere.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>
`;
}

export async function renderReport(job: Job, inputs: Inputs, findings: Findings): Promise<string> {
  const { log, simulator, fields, label } = inputs;
  const { seed, ending, scores, remarks, changes, diff } = findings;
  // Where a run has given rules, the report is of those.
  const controller =
    findings.text === undefined ? findings.controller : compile(findings.text, fields);
  const text =
    findings.text ??
    (controller.source === undefined
      ? undefined
      : readBack(controller, (value) => Number(brief(value))));
  const explainer =
    text === undefined
      ? undefined
      : findings.text === undefined
        ? explain(controller)
        : explain(text, fields);
  let sample: Sample = { fair: [], source: "", shown: [] };
  let episodesNote = "";
  try {
    const milliseconds = job.signal.aborted ? HURRIED_MS : SAMPLING_MS;
    if (log) sample = sampleRows(controller, log, explainer);
    else if (simulator)
      sample = await sampleEpisodes(controller, simulator.task, { explainer, seed, milliseconds });
  } catch (error) {
    episodesNote = `No episode can be shown. ${messageOf(error)}`;
    job.note(`The report has no episodes. ${messageOf(error)}`);
  }
  const measuredOn = !log
    ? "fresh episodes"
    : job.command === "evaluate"
      ? "all rows"
      : "rows that it did not learn from";
  return pageOf({
    title: `${job.file ?? `hybrid ${job.command}`} on ${label}`,
    summary: [ending, ...remarks],
    scores,
    scoresNote: `Means and standard errors${findings.isFinished === false ? "" : `, on ${measuredOn}`}.`,
    curves: curvesOf(findings),
    changes: changes?.map(({ line, kind, from, to, gain }) => ({
      line,
      kind,
      from,
      to,
      gain: (gain > 0 ? "+" : "") + brief(gain, 3),
    })),
    diff,
    lines: text === undefined ? [] : firingOf(text, fields.actions, sample),
    firingNote:
      sample.source &&
      `The share of the decisions, in ${sample.source}, in which each rule gave an action its value, or held when another rule asked.`,
    episodes: sample.shown.map((shown) => recordingOf(shown, controller, text)),
    episodesNote,
  });
}
