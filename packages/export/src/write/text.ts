// Users' text as comments and as strings, in forms that every language reads as text.
import { commentText, literal } from "@hybrid/core/kit";
import type { Lines } from "./layout";

/** Characters that end a line in some language, or that reorder what an editor shows. */
const INVISIBLE: RegExp = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufeff]/gu;

/** A string literal of JavaScript, Python or C#. */
export function quoted(text: string): string {
  return literal(text).replace(
    INVISIBLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** One line's comment. In C, a final backslash would take in the next line, and `??/` is one too. */
export function remark(mark: string, text: string): string {
  const plain = commentText(text).replace(INVISIBLE, " ").trimEnd();
  return `${mark} ${plain.replace(/\?\?\//g, "?? /").replace(/\\$/, "\\.")}`.trimEnd();
}

/** A comment, over as many lines as it needs. */
export function comment(mark: string, text: string | undefined): Lines {
  return (text?.match(/\S.{0,89}(?=\s|$)|\S+/gsu) ?? []).map((line) => remark(mark, line));
}
