import type { Slice, SliceResult } from "../slices/slice";

/** A slice's result, and what messages call the worker that sent it. */
export interface Reply extends SliceResult {
  readonly worker: string;
}

/** A way to reach workers. */
export interface Transport {
  /** What messages call the evaluator. */
  readonly name: string;
  /** About how long an empty slice takes to go there and back. */
  readonly roundTripMs: number;
  /** How often to look for more threads, if they may come while slow jobs are out. */
  readonly refillMs?: number;
  /** How many slices can be played at once just now. At least 1. */
  threads(): number;
  /** Has a worker play a slice. An abort withdraws it. */
  send(slice: Slice, signal: AbortSignal): Promise<Reply>;
  /** Has several workers play a slice between them, which needs shared memory. Each replies. */
  share?(slice: Slice, sharers: number, signal: AbortSignal): Promise<Reply>[];
  close(): Promise<void>;
}
