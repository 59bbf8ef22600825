import { type Batch, type Evaluator, inProcess, type Outcome, type Subject } from "@hybrid/core";
import { metricsOf } from "@hybrid/core/kit";
import { messageOf } from "@hybrid/internal";
import { unpackOutcomes } from "../slices/outcomes";
import { partOf, type SliceResult } from "../slices/slice";
import type { Sample } from "./job-sampler";

/** A job's metrics and its number of steps, by name. */
type Figures = Readonly<Record<string, number | undefined>>;

/** A reply, the jobs that it answers, and a way to have workers play one again. */
export interface Evidence {
  readonly reply: SliceResult;
  readonly outcomes: readonly Outcome[];
  readonly signal: AbortSignal;
  /** The batch of some jobs, by their places among the outcomes. */
  jobsAt(places: readonly number[]): Batch;
  send(batch: Batch): Promise<SliceResult>;
}

/** How often a job must repeat its figures before a difference is blamed on the worker. */
const REPEATS = { least: 12, most: 2000, milliseconds: 250 } as const;
/** A job that fails here is tried this often, in case the failure is a passing one. */
const TRIES: number = 3;
/** The sign test's limit, in standard deviations. It is high since every replay is a new look. */
const SIGN_LIMIT: number = 5.5;

function figuresOf(outcome: Outcome, steps: number | undefined): Figures {
  return { ...metricsOf(outcome), "number of steps": steps };
}

function differing(a: Figures, b: Figures): string[] {
  return Object.keys(a)
    .concat(Object.keys(b))
    .filter((name) => a[name] !== b[name]);
}

function describeJob(seed: number | undefined): string {
  return seed === undefined ? "a call" : `the episode with seed ${seed}`;
}

function refusal(worker: string, difference: string): Error {
  return new Error(
    `${worker} has another task: ${difference}. Give it the same code and settings: ` +
      "it loads the task from a file, and sees no later change. If they may differ, pass { verify: false }.",
  );
}

/**
 * Tells a worker's task from one with the same fields, such as a stale copy or one with other
 * settings, by replaying jobs on the caller's own. It replays only jobs that the worker survived.
 */
export class Verifier {
  private readonly subject: Subject;
  private readonly evaluator: Evaluator = inProcess();
  /** The figures that one job does not repeat, such as its time. */
  private readonly unrepeatable: Set<string> = new Set();
  /** For each worker: how many of its unrepeatable fitnesses differed, and how many more were higher. */
  private readonly signs: Map<string, { count: number; lead: number }> = new Map();
  /** Replays take turns, since a simulator may have shared state. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(subject: Subject) {
    this.subject = subject;
  }

  /** Rejects if a sample of a reply shows that its worker has another task. */
  check({ fair, notable }: Sample, evidence: Evidence): Promise<void> {
    const checked = this.turn.then(async () => {
      const { reply, outcomes, signal } = evidence;
      const places = notable.concat(fair);
      const replays = await this.replay(evidence.jobsAt(places), signal).catch((error) => {
        signal.throwIfAborted();
        const reason = messageOf(error.cause ?? error);
        const difference = `${describeJob(error.seed)} ran there, but fails here (${reason})`;
        throw Object.assign(refusal(reply.worker, difference), { cause: error.cause });
      });
      for (const [at, ours] of replays.entries()) {
        const place = places[at];
        const theirs = figuresOf(outcomes[place], reply.steps?.[place]);
        if (differing(ours, theirs).length === 0) continue;
        await this.compare(evidence.jobsAt([place]), ours, theirs, evidence);
        if (at >= notable.length)
          this.testSign(reply.worker, (theirs.fitness as number) - (ours.fitness as number));
      }
    });
    this.turn = checked.catch(() => undefined);
    return checked;
  }

  /** Refuses the worker unless its figures differ only where repeats do. */
  private async compare(
    job: Batch,
    ours: Figures,
    theirs: Figures,
    evidence: Evidence,
  ): Promise<void> {
    const { reply, signal } = evidence;
    const place = describeJob(job.kind === "episodes" ? job.jobs[0].seed : undefined);
    const suspect = (): string | undefined =>
      differing(ours, theirs).find((name) => !this.unrepeatable.has(name));
    const deadline = performance.now() + REPEATS.milliseconds;
    for (let repeats = 0; suspect() !== undefined; ) {
      if (repeats >= REPEATS.most || (repeats >= REPEATS.least && performance.now() > deadline)) {
        const name = suspect() as string;
        const [there, here] = [theirs[name] ?? "nothing", ours[name] ?? "nothing"];
        throw refusal(
          reply.worker,
          `${place} gave ${there} as its ${name} there, but ${here} here`,
        );
      }
      // The worker repeats it too, since its figure may have been the rare one.
      const resent = repeats < REPEATS.least ? evidence.send(job) : undefined;
      const [again, [here]] = await Promise.all([resent, this.replay(job, signal)]);
      this.noteRepeat(ours, here);
      repeats++;
      const [outcome] = again?.worker === reply.worker ? unpackOutcomes(again.outcomes) : [];
      if (outcome === undefined) continue;
      this.noteRepeat(theirs, figuresOf(outcome, again?.steps?.[0]));
      repeats++;
    }
  }

  private noteRepeat(first: Figures, again: Figures): void {
    for (const name of differing(first, again)) this.unrepeatable.add(name);
  }

  /** Two copies of a task with randomness of its own are each as likely to score higher. */
  private testSign(worker: string, difference: number): void {
    if (!difference) return;
    const signs = this.signs.get(worker) ?? { count: 0, lead: 0 };
    this.signs.set(worker, signs);
    signs.count++;
    signs.lead += Math.sign(difference);
    const { count, lead } = signs;
    if (Math.abs(lead) <= SIGN_LIMIT * Math.sqrt(count)) return;
    this.signs.delete(worker);
    const side = `${lead > 0 ? "higher" : "lower"} there than here`;
    throw refusal(
      worker,
      `the fitness was ${side} in ${(count + Math.abs(lead)) / 2} of ${count} jobs`,
    );
  }

  /** Plays jobs as one batch, which costs about as much to start as a quick job. It goes on from a failure. */
  private async replay(batch: Batch, signal: AbortSignal): Promise<Figures[]> {
    const figures: Figures[] = [];
    let failures = 0;
    const report = (_: number, outcome: Outcome, steps?: number): void => {
      figures.push(figuresOf(outcome, steps));
      failures = 0;
    };
    while (figures.length < batch.jobs.length) {
      const rest = partOf(batch, figures.length, batch.jobs.length);
      await this.evaluator.run(rest, { subject: this.subject, signal, report }).catch((error) => {
        if (++failures === TRIES) throw error;
      });
      signal.throwIfAborted();
    }
    return figures;
  }
}
