// A program keeps one comment for each rule. Headings, and the comments of `param`s, are in its source.
import type { Case } from "@hybrid/core";

/** A quoted name, which may hold any mark; a comment; the end of a line; or other text. */
const TOKEN: RegExp = /'[^'\n]*'|"[^"\n]*"|(?:[%#]+|\/\/+)([^\n]*)|\/\*+([\s\S]*?)\*+\/|\n|\S/g;

/** The comments of a text of rules. Each is given out once. */
export class Notes {
  /** Those at the top that an empty line parts from the first rule. */
  readonly preface: string[] = [];
  private readonly byLine: Map<number, string[]> = new Map();
  private readonly given: Set<string> = new Set();

  constructor(source: string = "") {
    let [line, lastLine, codeLine] = [1, 0, 0];
    /** Those of the last rule, and those since its last line. */
    let own: string[] = [];
    const pending: string[] = [];
    let isUnfinished = false;
    const text = source.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
    for (const [token, short, long] of text.matchAll(TOKEN)) {
      if (token === "\n") {
        line++;
        continue;
      }
      if (codeLine === 0 && line > lastLine + 1) this.preface.push(...pending.splice(0));
      const words = (short ?? long)?.split("\n").map((each) => each.replace(/^\s*\*/, "").trim());
      if (words) {
        (codeLine === line ? own : pending).push(...words.filter(Boolean));
      } else {
        if (codeLine < line && !isUnfinished) own = [];
        for (const note of pending.splice(0)) own.push(note);
        this.byLine.set(line, own);
        [codeLine, isUnfinished] = [line, /^[-+*/,;=<>([&|]$/.test(token)];
      }
      line += token.split("\n").length - 1;
      lastLine = line;
    }
  }

  /** The lines of comment above a rule and after it. */
  take({ line, comment }: Pick<Case, "line" | "comment">): string[] {
    if (line === undefined) return [];
    const own = this.byLine.get(line) ?? [];
    const isKnown = !comment || own.join(" ").includes(comment);
    const fresh = [...own, ...(isKnown ? [] : [comment])].filter(
      (text) => !this.given.has(`${line} ${text}`),
    );
    for (const text of fresh) this.given.add(`${line} ${text}`);
    return fresh;
  }
}
