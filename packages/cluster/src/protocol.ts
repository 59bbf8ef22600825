// What passes through Redis. Slices go out as BullMQ jobs. Replies come back on a channel of the
// run's own, so that no other run hears them and nothing is stored. A run also pings the workers at
// each tick, and each answers with its status.
import { deserialize, serialize } from "node:v8";
import type { SliceResult } from "@hybrid/workers";
import type { QueueSettings } from "./queue-options";

/** The name of every job. It changes whenever the form of a slice does. */
export const JOB_NAME: string = "slice-v4";

/** A job's data. */
export interface JobData {
  /** The run's channel. */
  readonly replyTo: string;
  readonly slice: string;
}

/** What a worker says of itself when it is pinged. */
export interface WorkerStatus {
  readonly name: string;
  readonly threads: number;
  /** The ids of the jobs that it holds, of any run. */
  readonly jobIds: readonly string[];
  /** Why it cannot take jobs, if it cannot. */
  readonly trouble?: string;
}

/** A message on a run's channel. */
export type ToRun = { readonly jobId: string; readonly reply: SliceResult } | WorkerStatus;

/** A message on the workers' channel: a run's channel to answer on, or a job to stop. */
export type ToWorkers = { readonly ping: string } | { readonly drop: string };

/** The channel of a queue's workers, or of one run. Databases share channels, so they name theirs. */
export function channelOf({ address, queue }: QueueSettings, runId?: string): string {
  return `hybrid:${address.db}:${queue}:${runId ? `run:${runId}` : "workers"}`;
}

/** Plain data as text. JSON would lose typed arrays, infinities and −0. */
export function encode(value: unknown): string {
  return serialize(value).toString("base64");
}

/** The value that `encode` was given. */
export function decode<Value>(text: string): Value {
  return deserialize(Buffer.from(text, "base64"));
}
