import { parseArgs } from "node:util";
import { messageOf } from "@hybrid/internal";
import { withoutUrls } from "./redis-url";
import { startWorker, type WorkerOptions } from "./start-worker";

type Flags = { [Name in "export" | "redis" | "queue" | "count" | "patience"]?: string } & {
  help?: boolean;
};

const USAGE: string = `Usage: hybrid-worker <module> [options]

Plays the jobs of a Hybrid run, with the task that <module> exports.

  --export <name>    The export to load (default: the default export)
  --redis <url>      Default: $REDIS_URL, or else redis://127.0.0.1:6379
  --queue <name>     Default: hybrid
  --count <threads>  Default: one for each core
  --patience <ms>    How long to wait for Redis at the start (default: 60000)
  --help             Show this`;

function parseFlags(args: string[]): { values: Flags; positionals: string[] } {
  const text = { type: "string" } as const;
  const options = {
    ...{ export: text, redis: text, queue: text, count: text, patience: text },
    help: { type: "boolean", short: "h" },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's next sentence is advice for a file whose name begins with a hyphen.
    throw new Error(`${withoutUrls(messageOf(error).split(". To specify")[0])}\n\n${USAGE}`);
  }
}

/** The options that the arguments give, or none if they ask for help. */
function optionsOf(args: string[]): WorkerOptions | undefined {
  const { values, positionals } = parseFlags(args);
  const { help, count, patience, ...names } = values;
  if (help) return undefined;
  // The arguments are not quoted back: a misplaced one may be a URL with a password.
  if (positionals.length !== 1 || /^\s*rediss?:/i.test(positionals[0])) {
    throw new Error(`Expected one module.\n\n${USAGE}`);
  }
  const number = (flag?: string): number | undefined =>
    // A text that is no number is left for the option's own error to quote.
    flag?.trim() && !Number.isNaN(Number(flag)) ? Number(flag) : (flag as undefined);
  return { ...names, module: positionals[0], count: number(count), patience: number(patience) };
}

function complain(command: string, trouble: unknown): void {
  console.error(`${command}: ${messageOf(trouble).replace(/^startWorker: /, "")}`);
}

function fail(command: string, error: unknown): void {
  complain(command, error);
  process.exitCode = 1;
}

/**
 * A worker as the whole job of a command. It prints its troubles under the command's name, serves
 * until SIGINT or SIGTERM, and then hands back its jobs.
 */
export async function runWorker(options: WorkerOptions, command: string): Promise<void> {
  try {
    const onWarning = (message: string): void => complain(command, message);
    const worker = await startWorker({ onWarning, ...options });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, worker.close);
    console.log(`Worker ${worker.name} is ready.`);
  } catch (error) {
    fail(command, error);
  }
}

/** The `hybrid-worker` command. */
export async function workerCommand(args: string[]): Promise<void> {
  try {
    const options = optionsOf(args);
    await (options ? runWorker(options, "hybrid-worker") : console.log(USAGE));
  } catch (error) {
    fail("hybrid-worker", error);
  }
}
