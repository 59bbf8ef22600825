// Plays episodes in this thread or on all cores, whichever is faster now. Results do not depend on it.
import type { Batch, BatchContext, Evaluator } from "@hybrid/core";
import { fitnessOf } from "@hybrid/core/kit";
import { describeError } from "../describe-error";

/** How long each is tried. The faster then runs 8 times as long, and twice that after the next trial. */
const TRIAL_MS: number = 1000;
/** A batch that is quicker than this cannot repay its round trips. */
const SHORTEST_BATCH_MS: number = 1;

/** A stretch of work in one place. */
interface Turn {
  readonly isLocal: boolean;
  readonly length: number;
  milliseconds: number;
  steps: number;
  batches: number;
}

function turnOf(isLocal: boolean, length: number): Turn {
  return { isLocal, length, milliseconds: 0, steps: 0, batches: 0 };
}

/** Whether the first job gives the same twice. If not, the place where it is played would matter. */
async function repeats(local: Evaluator, batch: Batch, context: BatchContext): Promise<boolean> {
  const seen = new Set<string>();
  const twice = { ...batch, jobs: [batch.jobs[0], batch.jobs[0]] } as Batch;
  await local.run(twice, {
    ...context,
    report: (_, outcome, steps) => seen.add(`${fitnessOf(outcome)} ${steps}`),
  });
  return seen.size < 2;
}

export function fasterOf(
  local: Evaluator,
  openThreads: () => Promise<Evaluator>,
  note: (text: string) => void,
  now: () => number = () => performance.now(),
): Evaluator {
  let threads: Evaluator | undefined;
  let turn: Turn | undefined;
  /** The speed of the last turn, while the other place is on trial. */
  let toBeat: number | undefined;
  let longTurn = 4 * TRIAL_MS;

  function stayHere(reason: string): Turn {
    note(`Playing on one thread. ${reason}`);
    return turnOf(true, Infinity);
  }

  function after({ isLocal, milliseconds, steps, batches }: Turn): Turn {
    const [speed, rival] = [steps / milliseconds, toBeat];
    toBeat = undefined;
    if (rival !== undefined) {
      longTurn *= 2;
      return turnOf(speed > rival === isLocal, longTurn);
    }
    if (isLocal && milliseconds < SHORTEST_BATCH_MS * batches) return turnOf(true, TRIAL_MS);
    toBeat = speed;
    return turnOf(!isLocal, TRIAL_MS);
  }

  /** Plays some of a batch's jobs, and returns the rest: a turn here may end in the middle. */
  async function play(
    own: Turn,
    batch: Batch,
    jobs: number[],
    context: BatchContext,
  ): Promise<number[]> {
    const [stop, played] = [new AbortController(), new Set<number>()];
    const abort = (): void => stop.abort();
    // Starting threads is paid for once, so their first batch is not timed.
    const isTimed = own.isLocal || threads !== undefined;
    let last = now();
    const report: BatchContext["report"] = (job, outcome, steps, decisions) => {
      played.add(job);
      context.report(jobs[job], outcome, steps, decisions);
      if (!isTimed) return;
      const time = now();
      [own.milliseconds, own.steps, last] = [
        own.milliseconds + time - last,
        own.steps + (steps || 1),
        time,
      ];
      if (own.isLocal && own.milliseconds >= own.length) abort();
    };
    context.signal?.addEventListener("abort", abort);
    own.batches++;
    try {
      if (!own.isLocal) threads ??= await openThreads();
      const part = { ...batch, jobs: jobs.map((job) => batch.jobs[job]) } as Batch;
      await ((own.isLocal ? local : threads) as Evaluator).run(part, {
        ...context,
        signal: stop.signal,
        report,
      });
    } catch (error) {
      const failure = error as { job?: number };
      if (typeof failure?.job === "number") failure.job = jobs[failure.job];
      if (own.isLocal) throw error;
      // If the fault is the task's own, it comes again here.
      turn = stayHere(`On threads: ${describeError(error).split("\n")[0]}`);
    } finally {
      context.signal?.removeEventListener("abort", abort);
    }
    return jobs.filter((_, at) => !played.has(at));
  }

  async function run(batch: Batch, context: BatchContext): Promise<void> {
    turn ??= (await repeats(local, batch, context))
      ? turnOf(true, TRIAL_MS)
      : stayHere(
          "The task does not repeat itself under a seed: see hybrid check, or set --threads.",
        );
    let jobs = batch.jobs.map((_, at) => at);
    while (jobs.length > 0 && !context.signal?.aborted) {
      if (turn.milliseconds >= turn.length) turn = after(turn);
      jobs = await play(turn, batch, jobs, context);
    }
  }

  return { run };
}
