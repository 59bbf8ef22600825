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
    let pending: string[] = [];
    for (const [token, short, long] of source
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .matchAll(TOKEN)) {
      if (token !== "\n" && codeLine === 0 && line > lastLine + 1)
        this.preface.push(...pending.splice(0));
      const words = (short ?? long)?.split("\n").map((each) => each.replace(/^\s*\*/, "").trim());
      if (words) (codeLine === line ? this.at(line) : pending).push(...words.filter(Boolean));
      else if (token !== "\n" && codeLine < line) {
        this.byLine.set(line, pending);
        [pending, codeLine] = [[], line];
      }
      line += token.split("\n").length - 1;
      if (token !== "\n") lastLine = line;
    }
  }

  /** The lines of comment above a rule and after it. */
  take({ line, comment }: Pick<Case, "line" | "comment">): string[] {
    if (line === undefined) return [];
    const own = this.at(line);
    const isKnown = !comment || own.join(" ").includes(comment);
    const fresh = [...own, ...(isKnown ? [] : [comment])].filter(
      (text) => !this.given.has(`${line} ${text}`),
    );
    for (const text of fresh) this.given.add(`${line} ${text}`);
    return fresh;
  }

  private at(line: number): string[] {
    return this.byLine.get(line) ?? [];
  }
}
