// When all threads sleep between short batches, Linux often wakes two of them on one core, and
// leaves another idle for the whole batch. A thread that stays awake keeps its core, which saves
// 3–7% of a run of 2 ms batches on two threads.
import { isInPlay, type Share } from "../slices/share";
import { HAS_LETTER } from "./thread-data";

/** Longer than the caller takes between nearly all batches, and little to waste if it takes longer. */
const AWAKE_MS: number = 4;
/** The caller may be waiting for this very core. Longer spins cost a busy machine a tenth. */
const SPIN_MS: number = 0.1;
const SHORTEST_SLEEP_MS: number = 0.001;

/** Waits a moment for this thread's next letter, and says whether it came. */
export function awaitLetter(status: Int32Array, finished: Share): boolean {
  const deadline = performance.now() + AWAKE_MS;
  while (performance.now() < deadline) {
    const until = performance.now() + SPIN_MS;
    while (performance.now() < until) if (Atomics.load(status, HAS_LETTER) !== 0) return true;
    // A sharer that is this far behind may have lost its core, and can have this one.
    if (isInPlay(finished)) return false;
    Atomics.wait(status, HAS_LETTER, 0, SHORTEST_SLEEP_MS);
  }
  return false;
}
