import {
  type Controller,
  type Evaluation,
  type Evaluator,
  evaluate as evaluatePlayer,
  type Feasibility,
} from "@hybrid/core";
import { checkLimitedMetrics, feasibilityOf, gatherEvidence, limitsOf } from "@hybrid/core/kit";
import { counted, limitLines, printTable, scoreRows } from "../format";
import { type Answer, EXIT, type Job } from "../request";
import { agreement } from "../runs/agreement";
import { checkDestinations, writeNew } from "../runs/destinations";
import { evaluatorFor } from "../tasks/evaluator";
import { noTask, openInputs, playerOf, type Simulator } from "../tasks/inputs";

const SHOW_MS: number = 100;

type Measured = Evaluation & Partial<Feasibility> & { episodes?: number; rows?: number };

async function play(
  job: Job,
  controller: Controller,
  simulator: Simulator,
  seed: number,
): Promise<Measured> {
  const [{ task }, { options, signal }] = [simulator, job];
  const { episodes = task.deterministic ? 1 : options.gym ? 100 : 1000, constraints } = options;
  const limits = limitsOf(constraints ?? {});
  const evidence = gatherEvidence(limits, []);
  const inner = await evaluatorFor(job, simulator);
  let [played, shownAt] = [0, -Infinity];
  const evaluator: Evaluator = {
    async run(batch, context) {
      const [outcomes, isFirst]: [Parameters<typeof context.report>[1][], boolean] = [
        [],
        played === 0,
      ];
      await inner.run(batch, {
        ...context,
        report(index, outcome, steps) {
          context.report(index, outcome, steps);
          outcomes[index] = outcome;
          played++;
          if (performance.now() - shownAt < SHOW_MS) return;
          shownAt = performance.now();
          job.show({ share: played / episodes, spent: counted(played, "episode"), figures: "" });
        },
      });
      signal.throwIfAborted();
      if (isFirst) checkLimitedMetrics("evaluate", limits, outcomes);
      gatherEvidence(limits, outcomes, evidence);
    },
  };
  const evaluation = await evaluatePlayer(controller, { task, episodes, seed, signal, evaluator });
  return {
    ...evaluation,
    episodes,
    ...(constraints && feasibilityOf(limits, evidence, task.deterministic)),
  };
}

export async function evaluate(job: Job): Promise<Answer> {
  const { options, file } = job;
  const { seed = 1, report } = options;
  checkDestinations(options);
  const inputs = await openInputs(job);
  const { log, simulator, label, rules } = inputs;
  const controller = playerOf(job, inputs);
  const measured: Measured = log
    ? { ...agreement(controller, log.examples), rows: log.examples.length }
    : await play(job, controller, simulator ?? noTask(job), seed);
  const amount = log
    ? counted(log.examples.length, "row")
    : `${counted(measured.episodes ?? 0, "episode")}, seed ${seed}`;
  const ending = `${file} on ${label}: ${amount}.`;
  const [scores, limits] = [scoreRows({ mean: measured }), limitLines(measured)];
  if (report) {
    const { renderReport } = await import("../report/render-report");
    const html = await renderReport(job, inputs, {
      controller,
      text: rules?.text,
      seed,
      ending: `${amount}.`,
      scores,
      remarks: limits,
    });
    writeNew(report, html, options);
  }
  return {
    code: measured.feasible === false ? EXIT.problems : EXIT.done,
    text: [
      ending,
      printTable(scores),
      ...limits,
      ...(report ? [`The report is in ${report}.`] : []),
    ].join("\n"),
    json: { ...measured, seed, report },
  };
}
