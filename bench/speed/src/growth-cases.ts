// Calls that have no peer, each set up at a usual size times `factor`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fit } from "@hybrid/backprop";
import {
  type Controller,
  choice,
  createController,
  createPolicy,
  createRandom,
  defineProblem,
  deserialize,
  evolve,
  real,
  serialize,
  toModule,
  vector,
} from "@hybrid/core";
import { sampleValues } from "@hybrid/core/kit";
import { fileCheckpoint } from "@hybrid/core/node";
import { cmaEs, evolveTrainingSet, geneticAlgorithm } from "@hybrid/ec";
import { gunTargeting } from "@hybrid/envs";
import { cosyne, esp } from "@hybrid/esp";
import { toSource } from "@hybrid/export";
import { compileRules, extractRules } from "@hybrid/rules";

/** Sets a call up, untimed, and returns it. */
type Case = (factor: number) => Promise<() => unknown> | (() => unknown);

const task = defineProblem({
  sensors: { x: vector(8, -1, 1) },
  actions: { side: choice("left", "right", "none"), push: real(-1, 1) },
  fitness: ({ x }, { side, push }) =>
    Number(side === (x[0] > x[1] ? "left" : "right")) - Math.abs(push - x[2] / 2),
});

function network(hidden: number): Controller {
  return createController({ ...task, hidden: [hidden], seed: 1 });
}

function ruleText(count: number): string {
  const random = createRandom(1);
  const test = (): string =>
    `x[${random.below(8)}] ${random.below(2) ? "<" : ">"} ${(2 * random.uniform() - 1).toFixed(3)}`;
  return Array.from(
    { length: count },
    (_, rule) => `${rule % 2 ? "left" : "right"} :- ${test()}, ${test()}, ${test()}.`,
  ).join("\n");
}

function evolving(options: Partial<Parameters<typeof evolve>[0]>): () => unknown {
  const usual = { task, start: network(8), optimizer: cmaEs(), seed: 1, episodesPerCandidate: 4 };
  return () => evolve({ ...usual, budget: { generations: 50 }, ...options });
}

function passes(act: (sensors: never) => unknown): () => unknown {
  const sensors = sampleValues(task.sensors, () => 0.3) as never;
  return () => {
    for (let pass = 0; pass < 100_000; pass++) act(sensors);
  };
}

export const growthCases: Record<string, Case> = {
  "compileRules, 1,000 rules": (factor) => {
    const text = ruleText(1000 * factor);
    return () => compileRules(text, task);
  },
  "extractRules, 20 of your own rules": (factor) => {
    const controller = compileRules(ruleText(20 * factor), task, { learn: "thresholds" });
    return () => extractRules(controller, { task, seed: 1 });
  },
  "extractRules, distilling 8 hidden units": (factor) => () =>
    extractRules(network(8 * factor), { task, seed: 1 }),
  "evolveTrainingSet, 250 labels": (factor) => () =>
    evolveTrainingSet({ problem: gunTargeting(), size: 250 * factor, target: 1, seed: 1 }),
  "fit, 2,000 examples, 20 epochs": (factor) => {
    const random = createRandom(1);
    const teacher = createPolicy(network(4));
    const examples = Array.from({ length: 2000 * factor }, () => {
      const sensors = sampleValues(task.sensors, () => random.uniform());
      return { sensors, actions: teacher(sensors) };
    });
    return () => fit({ start: network(16), examples, epochs: 20, seed: 1 });
  },
  "evolve with cmaEs, 20,000 episodes": (factor) =>
    evolving({ budget: { episodes: 20_000 * factor } }),
  "the same with a checkpoint": (factor) => {
    const folder = mkdtempSync(join(tmpdir(), "hybrid-bench-"));
    process.on("exit", () => rmSync(folder, { recursive: true }));
    return evolving({
      budget: { episodes: 20_000 * factor },
      checkpoint: fileCheckpoint(join(folder, "run")),
    });
  },
  "evolve with cmaEs, 1,304 weights": (factor) => evolving({ start: network(100 * factor) }),
  "evolve with esp, 20 to a subpopulation": (factor) =>
    evolving({ optimizer: esp({ subpopulationSize: 20 * factor }) }),
  "evolve with cosyne, 50 networks": (factor) =>
    evolving({ optimizer: cosyne({ populationSize: 50 * factor }) }),
  "evolve with the GA, 50 networks": (factor) =>
    evolving({ optimizer: geneticAlgorithm({ populationSize: 50 * factor }) }),
  "serialize and deserialize, 13,004 weights": (factor) => {
    const controller = network(1000 * factor);
    return () => deserialize(serialize(controller));
  },
  "toModule, 13,004 weights": (factor) => {
    const controller = network(1000 * factor);
    return () => toModule(controller);
  },
  "toSource, 13,004 weights": (factor) => {
    const controller = network(1000 * factor);
    return () => toSource(controller, { language: "c" });
  },
  "toSource, 1,000 rules": (factor) => {
    const controller = compileRules(ruleText(1000 * factor), task);
    return () => toSource(controller, { language: "c" });
  },
  "100,000 calls of act, 8 hidden units": (factor) => passes(createPolicy(network(8 * factor))),
  "the same through toModule's output": async (factor) => {
    const exported = await import(
      `data:text/javascript,${encodeURIComponent(toModule(network(8 * factor)))}`
    );
    return passes(exported.createPolicy());
  },
};
