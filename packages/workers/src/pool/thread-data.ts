import { type MessagePort, workerData } from "node:worker_threads";
import type { Source } from "./source";

/** What a thread is started with. */
export interface ThreadData {
  readonly hybridSource: Source;
  /** Where slices arrive, and their results go. */
  readonly port: MessagePort;
  /** Shared memory, with the three entries below. */
  readonly status: Int32Array;
  /** Whether the machine has a core for it that neither the caller nor another thread needs. */
  readonly hasOwnCore: boolean;
}

/** The index of the job that the thread is on, or else `NO_JOB`. */
export const PRESENT_JOB: number = 0;
/** Set to 1 once the thread has been sent a letter, and to 0 before it answers. */
export const HAS_LETTER: number = 1;
/** Is 1 while the thread stays awake for its next letter. */
export const IS_AWAKE: number = 2;
export const STATUS_LENGTH: number = 3;

export const NO_JOB: number = -1;

/** Whether this thread is one of a `ThreadPool`. */
export function isPoolThread(): boolean {
  return (workerData as Partial<ThreadData> | null | undefined)?.hybridSource !== undefined;
}
