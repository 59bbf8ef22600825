import { RULE_LIMITS } from "../limits";
import { RuleError } from "./rule-error";
import type { Range } from "./tree";

const LINE_END: RegExp = /\r\n?|[\n\u0085\u2028\u2029]/g;
/** NFKC would silently turn 10² into 102. */
const EXPONENT: RegExp = /(?<=\d)([²³¹⁰⁴-⁹])/;
/** Normalising a run of marks takes quadratic time. UAX #15 allows 30 in stream-safe text. */
const LONG_RUN_OF_MARKS: RegExp = /[\p{M}\uff9e\uff9f]{31}/u;
/** The pieces that reading may change. No ASCII character joins the one before it. */
const CHANGEABLE: RegExp = /\r\n?|[ -~]?\P{ASCII}+/gu;

/** A piece of the typed text that the parser reads otherwise, and where it starts in each. */
interface Change {
  readonly start: number;
  readonly typedStart: number;
  readonly typed: string;
  readonly length: number;
}

/** Text in the form in which names are compared: NFKC. */
export function normalise(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text;
  const parts = text.split(EXPONENT);
  return parts.map((part, index) => (index % 2 === 0 ? part.normalize("NFKC") : part)).join("");
}

/** The last of the numbers from 0 to `most` that passes a test, which all before it pass too. */
function lastThat(most: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text of rules, as it was typed and as the parser reads it. */
export class SourceText {
  /** What the parser reads: NFKC, with `\n` for every line end. */
  readonly text: string;
  private changes: Change[] = [];
  private lineStarts: number[] = [];

  constructor(
    readonly typed: string,
    private readonly file?: string,
  ) {
    this.text = this.read(typed.slice(0, RULE_LIMITS.characters), (piece) => piece);
    this.checkLength(typed);
    this.forbid(
      /\0/,
      "the text holds NUL characters, as UTF-16 does when it is read as UTF-8. Save the file as UTF-8.",
    );
    this.forbid(LONG_RUN_OF_MARKS, "a character has more than 30 combining marks.");
    this.text = this.read(typed, normalise);
    this.checkLength(this.text);
  }

  /** The line, from 1, of an offset in `text`. */
  lineAt(offset: number): number {
    return 1 + lastThat(this.lineStarts.length - 1, (line) => this.lineStarts[line] <= offset);
  }

  /** The offset in `typed` that matches one in `text`. */
  typedAt(offset: number): number {
    const { changes } = this;
    const { start, typedStart, typed, length } =
      changes[lastThat(changes.length - 1, (at) => changes[at].start <= offset)];
    const into = offset - start;
    if (into >= length) return typedStart + typed.length + into - length;
    return (
      typedStart + lastThat(typed.length, (end) => normalise(typed.slice(0, end)).length <= into)
    );
  }

  /** A range of `text`, as it was typed. */
  quote({ start, end }: Range): string {
    return this.typed.slice(this.typedAt(start), this.typedAt(end));
  }

  /** An error that points at a range. */
  errorAt({ start, end }: Range, reason: string): RuleError {
    const line = this.lineAt(start);
    const whole = {
      start: this.lineStarts[line - 1],
      end: (this.lineStarts[line] ?? this.text.length + 1) - 1,
    };
    const [first, from, to] = [whole.start, start, Math.min(end, whole.end)].map((at) =>
      this.typedAt(at),
    );
    const place = {
      file: this.file,
      line,
      column: from - first + 1,
      length: Math.max(1, to - from),
    };
    return new RuleError(reason, place, this.quote(whole));
  }

  /** Throws an error that points at a node. */
  refuse({ place }: { place?: Range }, reason: string): never {
    throw this.errorAt(place ?? { start: 0, end: 0 }, reason);
  }

  /** Gives the text without any byte order mark, and notes how its offsets match the typed ones. */
  private read(typed: string, convert: (piece: string) => string): string {
    const skipped = typed.startsWith("\ufeff") ? 1 : 0;
    let growth = 0;
    this.changes = [{ start: 0, typedStart: skipped, typed: "", length: 0 }];
    const text = typed.slice(skipped).replace(CHANGEABLE, (piece, at: number) => {
      const read = convert(piece.replace(LINE_END, "\n"));
      if (read !== piece)
        this.changes.push({
          start: at + growth,
          typedStart: skipped + at,
          typed: piece,
          length: read.length,
        });
      growth += read.length - piece.length;
      return read;
    });
    this.lineStarts = [0];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1))
      this.lineStarts.push(at + 1);
    return text;
  }

  private checkLength({ length }: string): void {
    if (length <= RULE_LIMITS.characters) return;
    this.refuse(
      {},
      `the text has ${length} characters, and the limit is ${RULE_LIMITS.characters}.`,
    );
  }

  private forbid(pattern: RegExp, reason: string): void {
    const start = this.text.search(pattern);
    if (start >= 0) throw this.errorAt({ start, end: start }, reason);
  }
}
