import {
  createRandom,
  type Fields,
  type Observation,
  type Policy,
  type Task,
  type Values,
} from "@hybrid/core";
import type { Decision, Explainer } from "./sample";

/** Of a longer episode, a random sample of this many steps is kept, and its first and last steps. */
const [KEPT, KEPT_AT_ENDS]: number[] = [1000, 100];

/** Simulators reuse their objects and arrays. */
function copyOf(fields: Fields, values: Observation<Fields>): Values<Fields> {
  const copy: Record<string, unknown> = { ...fields };
  for (const name in fields)
    copy[name] = typeof values[name] === "object" ? Array.from(values[name]) : values[name];
  return copy as Values<Fields>;
}

/** Records one episode of its `task`, in memory that does not grow with the episode's length. */
export class Recorder {
  readonly task: Task;
  /** Every step is as likely to be here as any other (reservoir sampling). */
  readonly sample: Decision[] = [];
  total: number = 0;
  private readonly first: Decision[] = [];
  private readonly last: Decision[] = [];
  private readonly random = createRandom(1);
  private agents: number = 0;

  /** An `explainer` is asked at every step, as one must be whose rules remember. */
  constructor(
    task: Task,
    private readonly explainer?: Explainer,
  ) {
    this.task = { ...task, run: (act, context) => task.run(this.watch(act), context) };
  }

  /** All the steps that are kept, in order. */
  kept(): Decision[] {
    return [...new Set([this.sample, this.first, this.last].flat())].sort((a, b) => a.at - b.at);
  }

  private watch(act: Policy, agent?: number): Policy {
    const explainer = this.explainer?.spawn();
    const decide = (observation: Observation<Fields>): Values<Fields> => {
      const chosen = act(observation);
      const [sensors, actions] = [
        copyOf(this.task.sensors, observation),
        copyOf(this.task.actions, chosen),
      ];
      this.add({ at: this.total + 1, agent, sensors, actions, why: explainer?.(observation) });
      return chosen;
    };
    const reset = (): void => {
      act.reset();
      explainer?.reset();
    };
    return Object.assign(decide, {
      reset,
      raw: act.raw,
      spawn: () => this.watch(act.spawn(), ++this.agents),
    });
  }

  private add(decision: Decision): void {
    const index = this.total++;
    const place = index < KEPT ? index : Math.floor(this.random.uniform() * this.total);
    if (place < KEPT) this.sample[place] = decision;
    if (index < KEPT_AT_ENDS) this.first.push(decision);
    this.last[index % KEPT_AT_ENDS] = decision;
  }
}
