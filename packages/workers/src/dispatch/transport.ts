import type { Slice, SliceResult } from "../slices/slice";

/** A way to reach workers. */
export interface Transport {
  /** What messages call the evaluator. */
  readonly name: string;
  /** About how long an empty slice takes to go there and back. */
  readonly roundTripMs: number;
  /**
   * Its workers are a `ThreadPool`: their number is fixed, and one signal may serve many batches.
   * That spares each batch a timer and a signal, which cost as much as a short episode.
   */
  readonly isPool?: boolean;
  /** How many slices can be played at once just now. At least 1. */
  threads(): number;
  /** Has a worker play a slice. An abort withdraws it. */
  send(slice: Slice, signal: AbortSignal): Promise<SliceResult>;
  /** Has several workers play a slice between them, which needs shared memory. Each replies. */
  share?(slice: Slice, sharers: number, signal: AbortSignal): Promise<SliceResult>[];
  close(): Promise<void>;
}
