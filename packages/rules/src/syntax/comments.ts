import type { Rule, RulePlace } from "./tree";

const MARKS: RegExp = /^\s*(?:[%#]+|\/\/+|\/\*+|\*+(?!\/))|\*+\/\s*$/g;

function wordsOf(lines: string[]): string {
  return lines
    .map((line) => line.replace(MARKS, "").trim())
    .join(" ")
    .trim();
}

/** Gives each rule the comment after it on its line, or else the lines of comment directly above it. */
export function attachComments(rules: readonly Rule[], text: string): void {
  const places = rules.map(({ place }) => place as RulePlace);
  for (const [index, place] of places.entries()) {
    const [before, next] = [places[index - 1]?.end ?? 0, places[index + 1]?.start];
    if (!(text.slice(before, place.start) + text.slice(place.end, next)).trim()) continue;
    const [after] = text.slice(place.end, next).split("\n", 1);
    const above = text.slice(before, place.start).split("\n");
    const own = above.slice(index > 0 ? 1 : 0, -1);
    const comment =
      wordsOf([after]) || wordsOf(own.slice(own.findLastIndex((line) => !line.trim()) + 1));
    if (comment) Object.assign(place, { comment });
  }
}
