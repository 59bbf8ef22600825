import { parseOptions } from "@hybrid/internal";
import {
  type ClosableEvaluator,
  type RemoteOptions,
  remoteEvaluator,
  remoteOptions,
} from "./dispatch/remote-evaluator";
import type { Transport } from "./dispatch/transport";
import { type ThreadOptions, ThreadPool, threadOptions } from "./pool/thread-pool";

/** Options of {@link threads}. */
export interface ThreadsOptions extends ThreadOptions, RemoteOptions {}

const ROUND_TRIP_MS: number = 0.2;
/** Each thread that shares a slice is sent all of it. */
const MOST_SHARERS: number = 4;

/**
 * An evaluator on worker threads, each of which imports the task from `module`. It gives the same
 * results as one thread does. Its threads start at first use, and do not keep the process alive.
 */
export function threads(options: ThreadsOptions): ClosableEvaluator {
  const settings = parseOptions("threads", { ...threadOptions(), ...remoteOptions() }, options);
  const pool = new ThreadPool(settings);
  const transport: Transport = {
    name: "threads",
    roundTripMs: ROUND_TRIP_MS,
    mostSharers: MOST_SHARERS,
    threads: () => settings.count,
    send: async (slice, signal) => ({
      ...(await pool.play(slice, signal)),
      worker: "A worker thread",
    }),
    close: () => pool.close(),
  };
  return remoteEvaluator(transport, settings);
}
