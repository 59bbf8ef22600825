import { messageOf } from "@hybrid/internal";
import { CommanderError } from "commander";
import { createProgram } from "./program";
import { readRequest } from "./read-request";
import { type Answer, EXIT, UsageError } from "./request";
import { printAnswer } from "./terminal/print-answer";

function answerTo(error: unknown): Answer {
  if (!(error instanceof CommanderError))
    return {
      code: error instanceof UsageError ? EXIT.usage : EXIT.failed,
      error: messageOf(error),
    };
  // It has printed its help or its version, whether or not that was asked for.
  if (/help|version/.test(error.code)) return { code: error.exitCode && EXIT.usage };
  return { code: EXIT.usage, error: error.message.replace(/^error: /, "") };
}

/** The `hybrid` command. */
export async function main(args: string[]): Promise<void> {
  let answer: Answer = { code: EXIT.done };
  const program = createProgram(async (command, files, options) => {
    const request = readRequest(command, files, options);
    if (command !== "worker")
      answer = await (await import("./terminal/supervise")).supervise(request);
    else await (await import("./commands/worker")).worker(request);
  });
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    answer = answerTo(error);
  }
  printAnswer(answer, args.includes("--json"));
}
