import { show } from "@hybrid/internal";
import { hashText } from "../support/random";

/** A place where a run keeps itself: a file, a database row, a browser's storage. */
export interface Checkpoint {
  /** What error messages call it. */
  readonly name?: string;
  /** The text last saved, or null or undefined if there is none. */
  load(): string | null | undefined | Promise<string | null | undefined>;
  /** Replaces the saved text, all at once or not at all. */
  save(text: string): void | Promise<void>;
}

const RETRY_WAITS_MS: readonly number[] = [20, 200];
const SHORTEST_WAIT_MS: number = 250;
/** Waiting this many times as long as a save took holds saving to about 3% of the run. */
const WAIT_PER_SAVE: number = 32;

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** The text that a checkpoint holds, if any. */
export async function loadText(checkpoint: Checkpoint): Promise<string | undefined> {
  const text = (await checkpoint.load()) ?? undefined;
  if (text === undefined || typeof text === "string") return text;
  throw new TypeError(
    `The checkpoint's "load" returned ${show(text)}; expected the saved text, or null if there is none.`,
  );
}

/**
 * Tells one saved text from another: the first line holds the checksum of the rest. It is hashed,
 * since a slice of a text keeps all of it in memory.
 */
function headerOf(text: string): number {
  return hashText(text.slice(0, 200).trim().split(/\r?\n/)[0]);
}

/**
 * Does `work`, saving snapshots before it, during it and after it, however it ends. A save that keeps
 * failing stops the work, since carrying on would pile up work that cannot be kept. So does a
 * text in the store that this run neither `loaded` nor saved: it is another run's work.
 */
export async function keepSaved<Result>(
  checkpoint: Checkpoint,
  loaded: string | undefined,
  snapshot: () => string | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  const stop = new AbortController();
  let failure: { error: unknown } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<void> | undefined;
  let lastSaved = loaded;
  // All of them, since a store may answer with an earlier text than the last.
  const ownHeaders = new Set(loaded === undefined ? [] : [headerOf(loaded)]);

  const checkUnshared = async (): Promise<void> => {
    const found = await loadText(checkpoint);
    if (found === undefined || ownHeaders.has(headerOf(found))) return;
    const name = checkpoint.name === undefined ? "" : ` ${checkpoint.name}`;
    throw new Error(
      `Another run has written to the checkpoint${name}, so this one has stopped. Give each run its own.`,
    );
  };
  const saveOnce = async (): Promise<void> => {
    const text = snapshot();
    if (text === undefined || text === lastSaved) return;
    await checkUnshared();
    ownHeaders.add(headerOf(text));
    await checkpoint.save(text);
    lastSaved = text;
  };
  const save = async (): Promise<void> => {
    for (const wait of RETRY_WAITS_MS) {
      try {
        return await saveOnce();
      } catch {
        await sleep(wait);
      }
    }
    await saveOnce();
  };
  const saveAndRepeat = async (): Promise<void> => {
    const began = performance.now();
    await save();
    const wait = Math.max(SHORTEST_WAIT_MS, WAIT_PER_SAVE * (performance.now() - began));
    timer = setTimeout(() => {
      saving = saveAndRepeat().catch((error) => {
        failure = { error };
        stop.abort();
      });
    }, wait);
  };

  await saveAndRepeat();
  // Not `AbortSignal.any`: Node 20 lets its sources be garbage collected, and a timeout then never fires.
  const forward = (): void => stop.abort();
  signal?.addEventListener("abort", forward);
  if (signal?.aborted) forward();
  const [outcome] = await Promise.allSettled([work(stop.signal)]);
  signal?.removeEventListener("abort", forward);
  clearTimeout(timer);
  await saving;
  clearTimeout(timer);
  if (outcome.status === "rejected") {
    // The work's own error is the one to report.
    await save().catch(() => undefined);
    throw outcome.reason;
  }
  if (failure) throw failure.error;
  const began = performance.now();
  await save();
  if (lastSaved === loaded) return outcome.value;
  // Another run's save may have been on its way at the same moment.
  await sleep(Math.min(2 * (performance.now() - began), SHORTEST_WAIT_MS));
  await checkUnshared();
  return outcome.value;
}
