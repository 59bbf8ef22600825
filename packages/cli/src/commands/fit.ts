import { type FitResult, fit as fitController } from "@hybrid/backprop";
import { createRandom } from "@hybrid/core";
import { extractRules, splitExamples } from "@hybrid/rules";
import type { Answer, Job } from "../request";
import { agreement } from "../runs/agreement";
import { learn } from "../runs/learn";
import { startOf } from "../runs/start";
import { compile, noTask, openInputs } from "../tasks/inputs";

const DEFAULT_HIDDEN: number[] = [16];

export async function fit(job: Job): Promise<Answer> {
  if (!job.options.csv) noTask(job);
  const inputs = await openInputs(job);
  const { examples } = inputs.log ?? noTask(job);
  if (examples.length < 2)
    throw new Error(
      `${inputs.label} has one row. It takes one to learn from, and one to measure on.`,
    );
  const { extract = false } = job.options;
  const start = startOf(job, inputs, DEFAULT_HIDDEN);
  return learn<FitResult>(job, inputs, {
    unit: "epochs",
    defaultBudget: {},
    givesRules: extract,
    start: `Fitting ${start.label}`,
    run: ({ seed, budget: { epochs }, signal, checkpoint, progress }) =>
      fitController({
        ...{ seed, signal, checkpoint, start: start.create(seed) },
        examples: splitExamples(examples, createRandom(seed))[0],
        budget: epochs === undefined ? undefined : { epochs },
        onProgress({ epoch, loss, heldOutLoss }) {
          const latest = {
            loss,
            ...(heldOutLoss !== undefined && { "held-out loss": heldOutLoss }),
          };
          progress({ x: epoch, latest, means: {} }, { epochs: epoch });
        },
      }),
    learned: ({ controller, stopReason, history }) => ({
      controller,
      stopReason,
      spent: { epochs: history.length },
    }),
    async complete({ controller }, { seed, signal }) {
      const [taught, heldOut] = splitExamples(examples, createRandom(seed));
      const [before, after] = [start.create(seed), controller].map((each) =>
        agreement(each, heldOut),
      );
      if (!extract || signal.aborted) return { before, after };
      job.show({ spent: "reading the result back as rules", figures: "" });
      const { text } = await extractRules(controller, { examples: taught, seed, signal });
      return { before, after, text, extracted: agreement(compile(text, inputs.fields), heldOut) };
    },
  });
}
