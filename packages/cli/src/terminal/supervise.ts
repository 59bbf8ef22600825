// The work runs in a process of its own. So whatever a task prints, by any means, stays off stdout,
// and the progress and Ctrl-C stay alive even while an episode never returns.
import { fork } from "node:child_process";
import { createInterface } from "node:readline";
import { type Answer, EXIT, type Message, type Request } from "../request";
import { Display } from "./display";

/** A package manager passes on a Ctrl-C that the terminal has sent here too. */
const SAME_KEY_PRESS_MS: number = 500;
/** How long to wait for the last output, which a process that the task has left running holds open. */
const DRAIN_MS: number = 200;

export async function supervise(request: Request): Promise<Answer> {
  const child = fork(new URL("./job.js", import.meta.url), {
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    serialization: "advanced",
  });
  const display = new Display(request.options.quiet);
  let answer: Answer | undefined;
  let folder: string | undefined;
  let [canStop, stoppedAt]: [boolean, number | undefined] = [false, undefined];

  const stop = (): void => {
    if (canStop && stoppedAt === undefined) {
      child.send("stop", () => {});
      display.note("Stopping, with the best so far. Ctrl-C again quits at once.");
    } else if (!canStop || performance.now() - (stoppedAt ?? 0) > SAME_KEY_PRESS_MS) {
      child.kill("SIGKILL");
    }
    stoppedAt ??= performance.now();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);

  for (const input of [child.stdout, child.stderr])
    if (input) createInterface({ input }).on("line", (line) => display.print(line));
  child.on("message", (message: Message) => {
    if ("answer" in message) answer = message.answer;
    else if ("note" in message) display.note(message.note);
    else if ("status" in message) {
      canStop = true;
      folder = message.status.folder ?? folder;
      display.show(message.status);
    }
  });
  child.send(request, () => {});

  await new Promise((resolve, reject) => {
    child.on("error", reject).on("close", resolve);
    child.on("exit", () => setTimeout(resolve, DRAIN_MS).unref());
  });
  for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  display.close();
  if (answer) return answer;
  const resume = folder
    ? ` What it had last saved is in ${folder}, and the same command goes on from there.`
    : "";
  if (stoppedAt !== undefined) return { code: EXIT.stopped, error: `Stopped.${resume}` };
  const cause = child.signalCode ?? `exit code ${child.exitCode}`;
  return { code: EXIT.failed, error: `The task ended the process early (${cause}).${resume}` };
}
