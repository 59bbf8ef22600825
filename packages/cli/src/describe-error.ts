import { fileURLToPath } from "node:url";
import { messageOf } from "@hybrid/internal";

/** The folder that holds this package and its siblings, which in a checkout is no `node_modules`. */
const PACKAGES: string = fileURLToPath(new URL("../../", import.meta.url));
const MOST_FRAMES: number = 5;
/** The library's errors start with the name of a call, which the user has not made. */
const CALL: RegExp =
  /^(reviseRules|extractRules|evolve|evaluate|fit|gymnasium|toSource|deserialize): /;

/** An error's message, with the places in the user's own code that led to it. */
export function describeError(error: unknown): string {
  const frames = (error as Error | undefined)?.stack?.match(/^ {4}at .*:\d+:\d+\)?$/gm) ?? [];
  const own = frames.filter(
    (frame) => !/node:|node_modules/.test(frame) && !frame.includes(PACKAGES),
  );
  return [messageOf(error).replace(CALL, ""), ...own.slice(0, MOST_FRAMES)].join("\n");
}
