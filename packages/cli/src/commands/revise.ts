import type { Task } from "@hybrid/core";
import { cmaEs } from "@hybrid/ec";
import { checkRules, type Revision, reviseRules, type SimulatedRevision } from "@hybrid/rules";
import type { Log } from "../csv/read-log";
import { type Answer, type Job, UsageError } from "../request";
import { agreement, evenly, withoutRounding } from "../runs/agreement";
import { learn } from "../runs/learn";
import { defaultBudget, type Method, reportEpisodes } from "../runs/method";
import { compile, type Inputs, noTask, openInputs } from "../tasks/inputs";

const DEFAULT_EPISODES: number = 15_000;
/** The rows on which each edit is scored, for the curve. */
const CURVE_ROWS: number = 2000;

function onSimulator(job: Job, { rules }: Inputs, task: Task): Method<SimulatedRevision<Task>> {
  if (!rules) throw new UsageError("revise needs a file of rules. To learn with none, use evolve.");
  const { memory, constraints } = job.options;
  return {
    unit: "episodes",
    defaultBudget: defaultBudget(job, DEFAULT_EPISODES),
    givesRules: true,
    start: `Revising ${rules.path}`,
    run(loop) {
      const { progress: _, ...shared } = loop;
      return reviseRules(rules.text, {
        ...{
          ...shared,
          task,
          memory,
          constraints,
          file: rules.path,
          optimizer: cmaEs(),
        },
        onProgress: (progress) => reportEpisodes(loop, progress),
      });
    },
    learned: ({ episodes, steps, ...revision }) => ({ ...revision, spent: { episodes, steps } }),
  };
}

function onLog({ rules, fields }: Inputs, { examples }: Log): Method<Revision> {
  const sample = evenly(examples, CURVE_ROWS);
  let edits = -1;
  return {
    unit: "edits",
    defaultBudget: {},
    givesRules: true,
    start: rules ? `Revising ${rules.path}` : "Learning rules",
    run({ seed, signal, checkpoint, progress }) {
      const onProgress = ({ text }: { text: string }): void => {
        const { accuracy, fitness } = agreement(compile(text, fields, rules?.path), sample).mean;
        progress({ x: ++edits, latest: { accuracy, fitness }, means: {} }, { edits }, { text });
      };
      const text = rules?.text ?? "";
      onProgress({ text });
      return reviseRules(text, {
        task: fields,
        examples,
        seed,
        signal,
        checkpoint,
        file: rules?.path,
        onProgress,
      });
    },
    learned: (revision) => ({
      ...revision,
      before: withoutRounding(revision.before),
      after: withoutRounding(revision.after),
      stopReason: "converged",
      spent: { edits },
    }),
  };
}

export async function revise(job: Job): Promise<Answer> {
  const inputs = await openInputs(job);
  const { rules, saved, fields, simulator, log } = inputs;
  if (saved) throw new UsageError(`revise takes rules. To train ${job.file}, use evolve or fit.`);
  if (rules)
    for (const { message } of checkRules(rules.text, fields, { file: rules.path }))
      job.note(message);
  if (log) return learn(job, inputs, onLog(inputs, log));
  return learn(job, inputs, onSimulator(job, inputs, (simulator ?? noTask(job)).task));
}
