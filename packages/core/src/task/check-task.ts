import { messageOf, Pacer, parseOptions, show, wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { runEpisode } from "../evaluation/run-episode";
import type { Fields, Values } from "../fields/fields";
import { sampleValues } from "../fields/sample";
import { checkSignature } from "../fields/signature";
import type { PolicyFunction } from "../policy/policy";
import { createRandom, deriveSeed } from "../support/random";
import type { Metrics } from "./outcome";
import {
  observe,
  type SensorStatistics,
  type SensorSummary,
  sensorFaults,
  summaryOf,
} from "./sensor-statistics";
import { type AnyTask, isTask, type Task } from "./task";
import type { TaskFault } from "./task-fault";

/** What {@link checkTask} found. */
export interface TaskCheck {
  readonly ok: boolean;
  readonly problems: readonly TaskFault[];
  /** What each number sensor did under random actions. */
  readonly sensors: readonly SensorSummary[];
}

/** How many steps each random player holds an action: some tasks answer only to jitter, others to persistence. */
const HOLDS: readonly number[] = [1, 8, 64, Infinity];
/** A rare event is not a constant sensor, so a suspect gets up to this many times the episodes. */
const PATIENCE: number = 10;

function randomPlayer(actions: Fields, seed: number, hold: number): PolicyFunction {
  const random = createRandom(seed);
  let held: Values<Fields>;
  let step = 0;
  return () => {
    if (step++ % hold === 0) held = sampleValues(actions, () => random.uniform());
    return structuredClone(held);
  };
}

async function findFaults(
  task: Task,
  seed: number,
  episodes: number,
  statistics: Map<string, SensorStatistics>,
): Promise<TaskFault[]> {
  const pacer = new Pacer();
  const play = async (
    episode: number,
    player: number,
  ): Promise<{ metrics: Metrics; record: string }> => {
    if (pacer.due()) await pacer.pause();
    const decide = randomPlayer(
      task.actions,
      deriveSeed(seed, -1 - player),
      HOLDS[player % HOLDS.length],
    );
    const { metrics, steps } = await runEpisode(decide, { task, seed: deriveSeed(seed, episode) });
    observe(statistics, task.sensors, steps);
    return { metrics: metrics as Metrics, record: JSON.stringify([metrics, steps]) };
  };

  let unrepeatableSeed: number | undefined;
  let [seedMatters, actionsMatter] = [false, false];
  for (let episode = 0; episode < episodes; episode++) {
    const { metrics, record } = await play(episode, episode);
    if ((await play(episode, episode)).record !== record)
      unrepeatableSeed ??= deriveSeed(seed, episode);
    if (task.deterministic)
      seedMatters ||= (await play(episode + episodes, episode)).metrics.fitness !== metrics.fitness;
    actionsMatter ||=
      (await play(episode, episode + episodes + 1)).metrics.fitness !== metrics.fitness;
  }

  const hasSuspect = (): boolean => [...statistics.values()].some(({ varies }) => !varies);
  for (let extra = episodes; extra < PATIENCE * episodes && hasSuspect(); extra++)
    await play(extra, extra);

  const faults = [...statistics].flatMap(([place, seen]) => sensorFaults(place, seen));
  if (unrepeatableSeed !== undefined) {
    const message = `Two episodes with the seed ${unrepeatableSeed} and the same actions differed. Use the "random" or "seed" that run is given, not Math.random or the clock, and keep no state between episodes.`;
    faults.unshift({ kind: "unrepeatable", message });
  } else if (seedMatters) {
    const message =
      'The task says "deterministic: true", but its fitness changed with the seed. Remove that option.';
    faults.unshift({ kind: "notDeterministic", message });
  }
  if (!actionsMatter) {
    const message = `The fitness ignored the actions: on each of ${episodes} seeds, different actions scored the same. Check that the simulator uses what act returns, and reward progress as well as success.`;
    faults.unshift({ kind: "ignoresActions", message });
  }
  return faults;
}

/**
 * Plays a task with random actions, and says what its sensors did and what would spoil a long run:
 * an episode that throws,
 * results that differ under one seed, sensors that are constant or do not suit their ranges, and a
 * fitness that ignores the actions. It plays each of `episodes` seeds (default 20) up to four times,
 * and up to ten times as many seeds while a sensor has yet to change.
 */
export async function checkTask(
  task: AnyTask,
  options?: { episodes?: number; seed?: number },
): Promise<TaskCheck> {
  const schemas = { episodes: v.optional(wholeNumber(2), 20), seed: v.optional(wholeNumber(), 0) };
  const { episodes, seed } = parseOptions("checkTask", schemas, options);
  if (!isTask(task))
    throw new TypeError(`checkTask: expected a task, as defineTask makes, but got ${show(task)}.`);
  checkSignature("checkTask", task);
  const statistics = new Map<string, SensorStatistics>();
  const problems = await findFaults(task as Task, seed, episodes, statistics).catch(
    (error): TaskFault[] => [{ kind: "throws", message: messageOf(error) }],
  );
  return {
    ok: problems.length === 0,
    problems,
    sensors: [...statistics.values()].flatMap(summaryOf),
  };
}
