import {
  type Controller,
  deriveSeed,
  inProcess,
  type Metrics,
  type Outcome,
  type Task,
} from "@hybrid/core";
import { metricsOf } from "@hybrid/core/kit";
import { brief, counted } from "../format";
import { evenly } from "../runs/agreement";
import { Recorder } from "./recorder";
import { type Decision, EXPLAINED, type Explainer, type Sample, type Shown } from "./sample";

const MOST_EPISODES: number = 200;

async function play(controller: Controller, subject: Task, seed: number): Promise<Metrics> {
  const outcomes: Outcome[] = [];
  await inProcess().run(
    { kind: "episodes", stage: 0, jobs: [{ controller, seed }] },
    { subject, report: (_, outcome) => outcomes.push(outcome) },
  );
  return metricsOf(outcomes[0]);
}

/** Plays for about `milliseconds` to find a good and a bad episode, and as long again to record. */
export async function sampleEpisodes(
  controller: Controller,
  task: Task,
  { explainer, seed, milliseconds }: { explainer?: Explainer; seed: number; milliseconds: number },
): Promise<Sample> {
  const record = async (episode: number): Promise<[Recorder, Metrics]> => {
    const recorder = new Recorder(
      task,
      controller.program?.registers.length ? explainer : undefined,
    );
    return [recorder, await play(controller, recorder.task, episode)];
  };
  const explained = (decisions: Decision[]): Decision[] => {
    for (const decision of decisions) decision.why ??= explainer?.(decision.sensors);
    return decisions;
  };

  const played: { seed: number; fitness: number }[] = [];
  let deadline = performance.now() + milliseconds;
  for (let at = 0; at < (task.deterministic ? 1 : MOST_EPISODES); at++) {
    if (at >= 2 && performance.now() > deadline) break;
    const episode = deriveSeed(deriveSeed(seed, -1), at);
    played.push({ seed: episode, fitness: (await play(controller, task, episode)).fitness });
  }

  deadline = performance.now() + milliseconds;
  const [shown, ends]: [Shown[], Recorder[]] = [[], []];
  const ranked = played.toSorted((a, b) => b.fitness - a.fitness);
  for (const episode of evenly(ranked, 2)) {
    const [recorder, metrics] = await record(episode.seed);
    const figures = Object.entries(metrics).map(([name, value]) => `${name} ${brief(value)}`);
    const rank = shown.length === 0 ? "best" : "worst";
    ends.push(recorder);
    shown.push({
      title: played.length === 1 ? "The episode" : `The ${rank} of ${played.length} episodes`,
      facts: `${figures.join(", ")}. Seed ${episode.seed}, ${counted(recorder.total, "step")}.`,
      total: recorder.total,
      decisions: explained(recorder.kept()),
    });
  }

  const usual: Recorder[] = [];
  let count = 0;
  for (const episode of explainer ? played : []) {
    if (count >= EXPLAINED || performance.now() > deadline) break;
    const [recorder] = await record(episode.seed);
    usual.push(recorder);
    count += explained(recorder.sample).length;
  }
  // With no time for others, the two that are shown have to serve.
  const fair = (usual.length > 1 ? usual : ends).map(({ sample, total }) => ({
    decisions: sample,
    weight: total / (sample.length || 1),
  }));
  return { fair, source: counted(fair.length, "fresh episode"), shown };
}
