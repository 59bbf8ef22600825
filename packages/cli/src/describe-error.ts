import { messageOf } from "@hybrid/internal";
import { isUsersCode } from "./files";

const MOST_FRAMES: number = 5;
/** The library's errors start with the name of a call, which the user has not made. */
const CALL: RegExp = /^(reviseRules|extractRules|evolve|evaluate|fit|toSource|deserialize): /;
const THREAD_TASK: RegExp = /The export "default" of .*thread-task\.js/;

/** An error's message, with the places in the user's own code that led to it. */
export function describeError(error: unknown): string {
  const frames = (error as Error | undefined)?.stack?.match(/^ {4}at .*:\d+:\d+\)?$/gm) ?? [];
  const message = messageOf(error).replace(CALL, "").replace(THREAD_TASK, "The task on a thread");
  return [message, ...frames.filter(isUsersCode).slice(0, MOST_FRAMES)].join("\n");
}
