// An episode to step through: its sensors, its actions, and the rule behind each.
import type { Cell, Frame, Recording } from "../report-data";
import { element } from "./dom";
import { reasonsOf } from "./reasons";
import { colourOf, traceOf } from "./trace";

const PLAY_MS: number = 80;

export function stepperOf(recording: Recording, episodes: readonly Recording[]): HTMLElement {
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
  // Where each frame starts, from 0 to 1. A long episode's are unevenly spaced.
  const last = frames[frames.length - 1].at;
  const edges = [
    0,
    ...frames.map(({ at }, index) => (unit === "Step" ? at / last : (index + 1) / frames.length)),
  ];
  const updates: ((frame: Frame) => void)[] = [];

  function go(to: number): void {
    slider.value = String(to);
    const at = slider.valueAsNumber;
    const frame = frames[at];
    position.textContent = `${unit} ${frame.at}${frame.agent ? `, agent ${frame.agent}` : ""}`;
    traces.style.setProperty("--at", `${50 * (edges[at] + edges[at + 1])}%`);
    for (const update of updates) update(frame);
    reasons.replaceChildren(...reasonsOf(recording, frame));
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
      const [trace, figure] = [traceOf(values, kinds, edges), element("span.value")];
      trace.onpointerdown = trace.onpointermove = ({ buttons, offsetX }) => {
        if (buttons) go(edges.findLastIndex((edge) => edge <= offsetX / trace.clientWidth));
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
