import type { Slice, SliceResult } from "../slices/slice";

/** A way to reach workers. */
export interface Transport {
  /** What messages call the evaluator. */
  readonly name: string;
  /** About how long an empty slice takes to go there and back. */
  readonly roundTripMs: number;
  /** How many slices can be played at once just now. At least 1. */
  threads(): number;
  /** Has a worker play a slice. An abort withdraws it. */
  send(slice: Slice, signal: AbortSignal): Promise<SliceResult>;
  /**
   * For workers that are a `ThreadPool`: has several play a slice between them, and each replies.
   * Their number is then taken to be fixed, and one signal serves many batches. That spares each
   * batch a timer and a signal, which cost as much as a short episode.
   */
  share?(slice: Slice, sharers: number, signal: AbortSignal): Promise<SliceResult>[];
  close(): Promise<void>;
}
