// Measures the job whose index is the argument, and prints its row, or why it cannot run, as JSON.
// Each job gets a process of its own, so that no peer slows another down.
import { fit } from "@hybrid/backprop";
import { createController, evolve, extend } from "@hybrid/core";
import { cmaEs, evolveTrainingSet, geneticAlgorithm } from "@hybrid/ec";
import { gunTargeting, poleBalancing, preyCapture, preyCaptureRules } from "@hybrid/envs";
import { esp } from "@hybrid/esp";
import { compileRules } from "@hybrid/rules";
import type { Job, Row } from "./job";
import { jobs } from "./jobs";
import { measure } from "./measure";

/** A real program has used other tasks and controllers, which costs the engine's specialisations. */
async function doOtherWork(): Promise<void> {
  const [prey, poles, gun] = [preyCapture(), poleBalancing({ poles: 2 }), gunTargeting()];
  const run = { seed: 1, budget: { episodes: 1000 } };
  const predator = extend(compileRules(preyCaptureRules, prey), { units: 2, recurrent: true });
  const [balancer, gunner] = [poles, gun].map(({ sensors, actions }) =>
    createController({ sensors, actions, hidden: [7], seed: 1 }),
  );
  await evolve({ ...run, task: prey, start: predator, optimizer: cmaEs() });
  await evolve({ ...run, task: poles, start: balancer, optimizer: geneticAlgorithm() });
  await evolve({ ...run, task: gun, start: gunner, optimizer: esp() });
  const { examples } = await evolveTrainingSet({ problem: gun, size: 50, target: 1, seed: 1 });
  await fit({ start: gunner, examples, epochs: 50, seed: 1 });
}

async function race(job: Job): Promise<Row | string> {
  const { work, peer, units } = job;
  const peerWork = await job.theirs();
  if (typeof peerWork === "string") return peerWork;
  // The peer also gets the fresh process to itself, in case our work slows it down.
  const [alone] = await measure([peerWork]);
  await doOtherWork();
  const [ours, beside] = await measure([await job.ours(), peerWork]);
  const theirs = Math.max(alone, beside);
  return { work, peer, units, ours, theirs, ratio: ours / theirs };
}

console.log(JSON.stringify(await race(jobs[Number(process.argv[2])])));
