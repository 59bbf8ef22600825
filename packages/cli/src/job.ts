// The process that does a command's work. See terminal/supervise.ts.
import { describeError } from "./describe-error";
import { type Answer, EXIT, type Job, type Message, type Request, UsageError } from "./request";

const COMMANDS: Record<Request["command"], () => Promise<(job: Job) => Promise<Answer>>> = {
  check: async () => (await import("./commands/check")).check,
  revise: async () => (await import("./commands/revise")).revise,
  evolve: async () => (await import("./commands/evolve")).evolve,
  fit: async () => (await import("./commands/fit")).fit,
  evaluate: async () => (await import("./commands/evaluate")).evaluate,
  export: async () => (await import("./commands/export")).exportSource,
};

const stop: AbortController = new AbortController();
/** What the task has thrown from outside an episode, as from a timer. */
let stray: Pick<Answer, "code" | "error"> | undefined;

/** With no supervisor left, a run still saves what it has. */
function send(message: Message, then: () => void = () => {}): void {
  process.send?.(message, then);
}

async function work(request: Request): Promise<void> {
  const job: Job = {
    ...request,
    signal: stop.signal,
    note: (note) => send({ note }),
    show: (status) => send({ status }),
  };
  const answer = await COMMANDS[request.command]()
    .then((command) => command(job))
    .catch((error): Answer => {
      if (error === stop.signal.reason) return { code: EXIT.stopped, error: "Stopped." };
      const code = error instanceof UsageError ? EXIT.usage : EXIT.failed;
      return { code, error: describeError(error) };
    });
  await (await import("./tasks/closing")).closeAll();
  // Timers or sockets that the task has left open must not keep the command waiting.
  send({ answer: { ...answer, ...stray } }, () =>
    process.stdout.write("", () => process.stderr.write("", () => process.exit())),
  );
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => {
  stray ??= { code: EXIT.failed, error: describeError(error) };
  // The work may be waiting for what has thrown, and never answer.
  send({ answer: stray });
  stop.abort();
});
process.on("disconnect", () => stop.abort());
process.on("message", (message: Request | "stop") => {
  if (message === "stop") return stop.abort();
  // A task that waits for nothing then ends the process, and does not hang it.
  process.channel?.unref();
  void work(message);
});
