// An episode to step through: its sensors, its actions, and the rule behind each.
import type { Cell, Frame, Recording, ReportData, RuleLine, Tried, Why } from "../report-data";
import { element } from "./dom";
import { colourOf, traceOf } from "./trace";

const PLAY_MS: number = 80;
const CAUSES: Record<Why[0], string> = {
  rule: "",
  safety: "by a safety rule",
  default: "since no rule gives another value",
  network: "since the network overrides the rules",
};

function reasonsOf(
  { actions, conditions }: Recording,
  frame: Frame,
  lines: readonly RuleLine[],
): HTMLElement[] {
  const rule = ([line, tests]: Tried, prefix: string): HTMLElement =>
    element(
      prefix === "by" ? "div.rule.fired" : "div.rule",
      element(
        "div",
        element("span.note", `${prefix} line ${line} `),
        element("code", lines[line - 1]?.text.trim()),
      ),
      ...tests.map(([text, holds, values]) =>
        element(
          "div.test",
          element(holds ? "span.yes" : "span.no", holds ? "✓ " : "✗ "),
          element("code", conditions[text]),
          values && element("span.note", ` (${values})`),
        ),
      ),
    );
  return actions.map((name, at) => {
    const [by, own, earlier = []] = frame.why?.[at] ?? [];
    const remarks = [by && CAUSES[by], frame.logged && `the log has ${frame.logged[at]}`]
      .filter(Boolean)
      .join("; ");
    return element(
      "div.reason",
      element(
        "div",
        element("strong", `${name} = ${frame.actions[at]}`),
        remarks && element("span.note", ` ${remarks}`),
      ),
      own && rule(own, by === "network" ? "despite" : "by"),
      ...earlier.map((each) =>
        rule(each, each[1].every(([, holds]) => holds) ? "within" : "not by"),
      ),
    );
  });
}

export function stepperOf(recording: Recording, { episodes, lines }: ReportData): HTMLElement {
  const { title, facts, unit, frames } = recording;
  const heading = [element("h3", title), element("p.note", facts)];
  if (frames.length === 0) return element("article", ...heading);
  const slider = Object.assign(document.createElement("input"), {
    type: "range",
    max: String(frames.length - 1),
    ariaLabel: unit,
  });
  const [position, reasons, traces] = [
    element("span.position"),
    element("div.reasons"),
    element("div.traces"),
  ];
  const updates: ((frame: Frame) => void)[] = [];

  function go(to: number): void {
    slider.value = String(to);
    const at = slider.valueAsNumber;
    const frame = frames[at];
    position.textContent = `${unit} ${frame.at}${frame.agent ? `, agent ${frame.agent}` : ""}`;
    traces.style.setProperty("--at", `${(100 * (at + 0.5)) / frames.length}%`);
    for (const update of updates) update(frame);
    reasons.replaceChildren(...reasonsOf(recording, frame, lines));
    // It only grows, so that what lies below does not jump at every step.
    reasons.style.minHeight = `${reasons.offsetHeight}px`;
  }

  for (const role of ["actions", "sensors"] as const) {
    traces.append(element("h4", role));
    for (const [at, name] of recording[role].entries()) {
      const values = frames.map((frame) => frame[role][at]);
      // From every episode, so that a value has one colour.
      const all = episodes.flatMap((episode) => episode.frames.map((frame) => frame[role][at]));
      const kinds: Cell[] = [...new Set(all.filter((value) => typeof value !== "number"))].sort();
      const [trace, figure] = [traceOf(values, kinds), element("span.value")];
      trace.onpointerdown = trace.onpointermove = ({ buttons, offsetX }) => {
        if (buttons) go(Math.floor((frames.length * offsetX) / trace.clientWidth));
      };
      updates.push(({ [role]: { [at]: value } }) => {
        figure.textContent = String(value);
        figure.style.borderColor = typeof value === "number" ? "" : colourOf(value, kinds);
      });
      traces.append(Object.assign(element("span.name", name), { title: name }), trace, figure);
    }
  }

  let timer: number | undefined;
  const button = (label: string, ariaLabel: string, onclick: () => void): HTMLElement =>
    Object.assign(element("button", label), { ariaLabel, onclick });
  const play = button("Play", "Play or pause", () => {
    const isAtEnd = (): boolean => slider.valueAsNumber === frames.length - 1;
    if (timer === undefined && isAtEnd()) go(0);
    window.clearInterval(timer);
    timer =
      timer === undefined
        ? window.setInterval(
            () => (isAtEnd() ? play.click() : go(slider.valueAsNumber + 1)),
            PLAY_MS,
          )
        : undefined;
    play.textContent = timer === undefined ? "Play" : "Pause";
  });
  slider.oninput = () => go(slider.valueAsNumber);
  go(0);
  const controls = element(
    "div.controls",
    button("‹", "Back", () => go(slider.valueAsNumber - 1)),
    play,
    button("›", "Forward", () => go(slider.valueAsNumber + 1)),
    slider,
    position,
  );
  return element("article", ...heading, controls, element("div.step", traces, reasons));
}
