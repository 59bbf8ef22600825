import type { Fields, Observation, Signature, Values } from "../fields/fields";
import type { Policy } from "../policy/policy";
import { deriveSeed } from "../support/random";
import type { Step } from "./run-episode";

/** What one episode's agents have done so far. */
export interface Watch {
  steps: number;
  /** How often one has been spawned or reset. */
  agents: number;
  /** Past this many steps, `act` throws. */
  readonly maxSteps: number;
  /** Where to record each decision, if anywhere. */
  readonly decisions?: Step[];
  /** The most decisions to keep. */
  readonly sample?: number;
}

/** A copy, since simulators reuse their objects and arrays. */
function snapshot(fields: Fields, values: Observation<Fields>): Values<Fields> {
  // Filling in a copy is twice as quick as `Object.fromEntries`, and is safe for the name `__proto__`.
  const copy: Record<string, unknown> = { ...fields };
  for (const name of Object.keys(fields)) {
    const value = values[name];
    copy[name] = typeof value === "object" && value !== null ? Array.from(value) : value;
  }
  return copy as Values<Fields>;
}

function cutOff(): never {
  throw new Error("The episode has taken more steps than it may.");
}

/** A policy that counts its steps, and those of the agents that it spawns. */
export function watchPolicy(
  policy: Policy,
  fields: Signature,
  watch: Watch,
  agent?: number,
): Policy {
  const { decisions, maxSteps, sample = Infinity } = watch;
  const counted = (observation: Observation<Fields>): Values<Fields> =>
    watch.steps++ < maxSteps ? policy(observation) : cutOff();
  const act = (
    decisions
      ? (observation: Observation<Fields>): Values<Fields> => {
          const actions = counted(observation);
          // Reservoir sampling, which gives each step the same chance.
          const place =
            decisions.length < sample ? decisions.length : deriveSeed(0, watch.steps) % watch.steps;
          if (place >= sample) return actions;
          decisions[place] = {
            sensors: snapshot(fields.sensors, observation),
            actions: snapshot(fields.actions, actions),
            ...(agent !== undefined && { agent }),
          };
          return actions;
        }
      : counted
  ) as Policy;
  act.raw = (inputs) => (watch.steps++ < maxSteps ? policy.raw(inputs) : cutOff());
  act.reset = () => {
    agent = ++watch.agents;
    policy.reset();
  };
  act.spawn = () => watchPolicy(policy.spawn(), fields, watch, ++watch.agents);
  return act;
}
