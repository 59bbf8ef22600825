import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "@hybrid/internal";

/** The folder that holds this package and its siblings, however they were installed. */
const PACKAGES: string = dirname(dirname(fileURLToPath(import.meta.url)));
const MOST_FRAMES: number = 5;

/** An error's message, with the places in the user's own code that led to it. */
export function describeError(error: unknown): string {
  const frames = (
    (error as Error | undefined)?.stack?.match(/^ {4}at .*:\d+:\d+\)?$/gm) ?? []
  ).filter(
    (frame) =>
      !/node:|node_modules/.test(frame) &&
      !(frame.includes(dirname(PACKAGES)) && /[/\\]dist[/\\]/.test(frame)),
  );
  const message = messageOf(error).replace(
    /^(reviseRules|extractRules|evolve|evaluate|fit|gymnasium|toSource): /,
    "",
  );
  return [message, ...frames.slice(0, MOST_FRAMES)].join("\n");
}
