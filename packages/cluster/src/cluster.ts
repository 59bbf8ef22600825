import {
  type ClosableEvaluator,
  type RemoteOptions,
  remoteEvaluator,
  remoteOptions,
  type Transport,
} from "@hybrid/workers";
import { Producer } from "./producer";
import { parseQueueOptions, type QueueOptions } from "./queue-options";

/** Options of {@link cluster}. */
export interface ClusterOptions extends QueueOptions, RemoteOptions {}

/** Measured as the processor time that one slice costs the run, Redis and the worker together. */
const ROUND_TRIP_MS: number = 3;

/**
 * An evaluator whose jobs go through Redis to workers on any machine, each of which has the task on
 * its own disk. It gives the same results as one thread does. It is connected only while in use.
 */
export function cluster(options?: ClusterOptions): ClosableEvaluator {
  const settings = parseQueueOptions("cluster", remoteOptions(), options);
  let producer: Producer | undefined;
  const transport: Transport = {
    name: "cluster",
    roundTripMs: ROUND_TRIP_MS,
    threads: () => producer?.workers.threads || 1,
    send(slice, signal) {
      if (!producer || producer.closing) producer = new Producer(settings);
      return producer.send(slice, signal);
    },
    close: async () => producer?.close(),
  };
  return remoteEvaluator(transport, settings);
}
