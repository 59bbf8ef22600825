import { styleText } from "node:util";
import type { Answer } from "../request";

/** Colours the lines of a diff, which runs from its `---` to the next empty line. */
function coloured(text: string): string {
  return text.replace(/^--- .*\n(.+\n)+/m, (diff) =>
    diff.replace(/^[-+].*/gm, (line) => styleText(line[0] === "-" ? "red" : "green", line)),
  );
}

export function printAnswer({ code, text, json, error }: Answer, asJson: boolean): void {
  process.exitCode ||= code;
  // A reader such as `head` may have gone.
  process.stdout.on("error", (fault: NodeJS.ErrnoException) => {
    if (fault.code !== "EPIPE") throw fault;
  });
  // A mistyped flag is quoted back, and may hold a password.
  const message = error?.replace(/(?<=\brediss?:\/\/)\S*@/gi, "…@");
  if (asJson && (json || message)) {
    const result = { ...json, ...(message && { error: message }) };
    process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
  } else if (text) {
    process.stdout.write(`${process.stdout.hasColors?.() ? coloured(text) : text}\n`);
  }
  if (message) console.error(`hybrid: ${message}`);
}
