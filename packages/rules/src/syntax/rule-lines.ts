import { parseWithPlaces } from "./parse-rules";

/** The line on which each rule of a text starts, as `explain` counts them, and the name of its head. */
export function ruleLines(text: string): { line: number; head: string }[] {
  const { rules } = parseWithPlaces(text).tree;
  return rules.map(({ place, head }) => ({ line: place?.line ?? 0, head: head.name }));
}
