import type { Frame, Recording, Test, Tried, Why } from "../report-data";
import { element } from "./dom";

const CAUSES: Record<Why[0], string> = {
  rule: "",
  safety: " by a safety rule",
  default: " since no rule gives another value",
  network: " since the network overrides the rules",
};

/** Each action of a frame, with the rule behind it and the rules that came before that one. */
export function reasonsOf({ actions, texts }: Recording, frame: Frame): HTMLElement[] {
  const test = ([text, holds, values, depth]: Test): HTMLElement => {
    const mark = element(holds ? "span.yes" : "span.no", holds ? "✓ " : "✗ ");
    mark.style.marginLeft = `${depth}em`;
    return element(
      "div",
      mark,
      element("code", texts[text]),
      values && element("span.note", ` (${values})`),
    );
  };
  const rule = ([line, text, tests]: Tried, prefix: string): HTMLElement =>
    element(
      prefix === "by" ? "div.rule.fired" : "div.rule",
      element("div", element("span.note", `${prefix} line ${line} `), element("code", texts[text])),
      ...tests.map(test),
    );
  const isLimit = ([, , tests]: Tried): boolean =>
    tests.every(([, holds, , depth]) => holds || depth > 0);
  return actions.map((name, at) => {
    const [by, own, earlier = []] = frame.why?.[at] ?? [];
    const [logged, agrees] = frame.logged?.[at] ?? [];
    return element(
      "div.reason",
      element("strong", `${name} = ${frame.actions[at]}`),
      by && element("span.note", CAUSES[by]),
      frame.logged && element(agrees ? "div.note" : "div.note.no", `The log has ${logged}.`),
      own && rule(own, by === "network" ? "despite" : "by"),
      ...earlier.map((each) => rule(each, isLimit(each) ? "within" : "not by")),
    );
  });
}
