import { parseOptions } from "@hybrid/internal";
import {
  type ClosableEvaluator,
  type RemoteOptions,
  remoteEvaluator,
  remoteOptions,
} from "./dispatch/remote-evaluator";
import type { Transport } from "./dispatch/transport";
import { type ThreadOptions, threadOptions } from "./pool/thread-options";
import { ThreadPool } from "./pool/thread-pool";

/** Options of {@link threads}. */
export interface ThreadsOptions extends ThreadOptions, RemoteOptions {}

const ROUND_TRIP_MS: number = 0.05;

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
    threads: () => settings.count,
    send: (slice, signal) => pool.play(slice, signal),
    share: (slice, sharers, signal) => pool.share(slice, sharers, signal),
    close: () => pool.close(),
  };
  return remoteEvaluator(transport, settings);
}
