import { messageOf } from "@hybrid/internal";
import type { Controller } from "../controller/controller";
import type { Signature } from "../fields/fields";
import { checkFit } from "../fields/signature";
import { type PolicyMaker, policyMaker } from "../policy/create-policy";
import { functionPolicy } from "../policy/function-policy";
import type { Policy, PolicyFunction } from "../policy/policy";
import { episodeContext, isTask } from "../task/task";
import type {
  Batch,
  CallBatch,
  EpisodeBatch,
  EpisodeJob,
  JobError,
  Match,
  Subject,
} from "./evaluator";
import { gameOf, playMatch, stageOf } from "./match";
import { type Watch, watchPolicy } from "./watch-policy";

/** A controller, or a hand-written function in its place. */
export type Player = Controller | PolicyFunction;

/** A job's controller is its caller's private copy and never changes, so it is packed only once. */
const makers: WeakMap<Controller, PolicyMaker> = new WeakMap();

/** A policy with a job's weights. If a task is given, a controller that is new here must fit it. */
export function jobPolicy({ controller, freeWeights }: EpisodeJob, task?: Signature): Policy {
  let maker = makers.get(controller);
  if (!maker) {
    if (task) checkFit("The evaluator has another task", controller, task);
    maker = policyMaker(controller);
    makers.set(controller, maker);
  }
  return maker(freeWeights);
}

type Playing = { readonly controller: Player; readonly freeWeights?: Float64Array };

/** Gives each episode a policy with a clear memory. Neighbouring jobs share their loaded weights. */
export function policySupply(fields: Signature): (job: Playing) => Policy {
  let last: { job: Playing; policy: Policy } | undefined;
  return (job) => {
    const player = job.controller;
    if (last?.job.controller !== player || last.job.freeWeights !== job.freeWeights) {
      const policy =
        typeof player === "function"
          ? functionPolicy(player, fields)
          : jobPolicy(job as EpisodeJob, fields);
      last = { job, policy };
    }
    const policy = last.policy.spawn();
    // A function with memory but no `spawn` is one agent, which each episode must find cleared.
    if (typeof player === "function") policy.reset();
    return policy;
  };
}

type PolicyInJob = Policy & { job?: Playing };

/** The controller behind the `act` that a task was given, and any free weights in place of its own. */
export function playerBehind(
  act: Policy,
): Pick<EpisodeJob, "controller" | "freeWeights"> | undefined {
  const { job } = act as PolicyInJob;
  return typeof job?.controller === "object" ? (job as EpisodeJob) : undefined;
}

/** Starts the job with this index, and returns whatever the user's function does. */
export type StartJob = (job: number, watch?: Watch) => unknown;

function episodeStarter({ stage, jobs }: EpisodeBatch, subject: Subject): StartJob {
  const task = stageOf(subject, stage);
  if (!isTask(task))
    throw new TypeError("These jobs are episodes, but the evaluator has no task for them.");
  const policyFor = policySupply(task);
  return (index, watch) => {
    const policy = policyFor(jobs[index]);
    const act = watch ? watchPolicy(policy, task, watch) : policy;
    (act as PolicyInJob).job = jobs[index];
    return task.run(act as never, episodeContext(jobs[index].seed));
  };
}

function matchStarter({ stage, jobs }: EpisodeBatch, subject: Subject): StartJob {
  const game = gameOf(subject, stage);
  if (!game) throw new TypeError("These jobs are matches, but the evaluator has no game for them.");
  const supplies = game.sides.map(policySupply);
  const opponents = new Map<Controller, Policy>();
  return (index, watch) => {
    const { match, seed } = jobs[index];
    const { opponent, side } = match as Match;
    const rival =
      opponents.get(opponent) ?? jobPolicy({ controller: opponent, seed }, game.sides[1 - side]);
    opponents.set(opponent, rival);
    const policy = supplies[side](jobs[index]);
    const act = watch ? watchPolicy(policy, game.sides[side], watch) : policy;
    return playMatch(game, side, [act, rival.spawn()], episodeContext(seed));
  };
}

function callStarter({ jobs }: CallBatch, subject: Subject): StartJob {
  const score: unknown = "fitness" in subject ? subject.fitness : subject;
  if (typeof score !== "function") {
    throw new TypeError(
      "These jobs need a problem or a scoring function, but the evaluator has neither.",
    );
  }
  return (index) => score.apply(subject, jobs[index]);
}

/** Prepares a batch to run against a subject in this thread. */
export function jobStarter(batch: Batch, subject: Subject): StartJob {
  if (batch.kind === "calls") return callStarter(batch, subject);
  return (batch.jobs[0]?.match ? matchStarter : episodeStarter)(batch, subject);
}

/** The error for a job that failed, which says how to repeat it and keeps the cause's stack. */
export function jobError(batch: Batch, job: number, cause: unknown): JobError {
  const seed = batch.kind === "episodes" ? batch.jobs[job].seed : undefined;
  const values = seed === undefined ? JSON.stringify(batch.jobs[job]).slice(1, -1) : "";
  const place =
    seed === undefined
      ? `Scoring ${values.length > 400 ? `${values.slice(0, 400)}…` : values}`
      : `The episode with seed ${seed}`;
  const error = new Error(`${place} failed: ${messageOf(cause)}`, { cause });
  const causeStack = (cause as Error | null | undefined)?.stack;
  if (causeStack)
    error.stack = `${error.name}: ${error.message}\n${causeStack.replace(/^[\s\S]*?\n(?=\s+at )/, "")}`;
  return Object.assign(error, { job }, seed === undefined ? {} : { seed });
}
