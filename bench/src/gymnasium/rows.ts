// The environments that are measured, and the rough rules that learning starts from. Each text was
// written once, before any run, and never tuned.
import type { EnvironmentTask, Fields } from "@hybrid/core";
import { gymnasium, type Names } from "@hybrid/gymnasium";

export interface Row {
  readonly name: string;
  readonly id: string;
  readonly sensors?: Names;
  readonly actions?: Names;
  /** Without rules, learning starts from a linear controller. */
  readonly rules?: string;
  /** The default budget. */
  readonly steps: number;
  /** How many fresh episodes score the result. */
  readonly episodes: number;
}

const words = (text: string): string[] => text.split(" ");

export const lunarLander: Row = {
  name: "LunarLander",
  id: "LunarLander-v3",
  sensors: words("x y vx vy angle spin leg1 leg2"),
  actions: { engine: words("off left main right") },
  rules: `down :- leg1 > 0.5, leg2 > 0.5.
engine = off :- down.
engine = main :- vy + 0.5 * y < -0.3.
engine = left :- angle + 0.5 * spin - 0.3 * x < -0.1.
engine = right :- angle + 0.5 * spin - 0.3 * x > 0.1.
engine = off.
`,
  steps: 500_000,
  episodes: 100,
};

export const rows: readonly Row[] = [
  lunarLander,
  {
    name: "Pendulum",
    id: "Pendulum-v1",
    sensors: words("cos sin spin"),
    actions: ["torque"],
    rules: `top :- cos > 0.7.
torque = -5 * sin - 0.5 * spin :- top.
torque = 2 :- spin > 0.
torque = -2.
`,
    steps: 200_000,
    episodes: 100,
  },
  {
    name: "Swimmer",
    id: "Swimmer-v5",
    sensors: words("heading joint1 joint2 vx vy spin rate1 rate2"),
    actions: words("motor1 motor2"),
    rules: `motor1 = 1 :- joint2 < 0.
motor1 = -1.
motor2 = 1 :- joint1 > 0.
motor2 = -1.
`,
    steps: 500_000,
    episodes: 20,
  },
  {
    name: "Hopper",
    id: "Hopper-v5",
    sensors: words("z pitch thigh knee ankle vx vz spin thighRate kneeRate ankleRate"),
    actions: words("hip leg foot"),
    steps: 1_000_000,
    episodes: 20,
  },
  { name: "BipedalWalker", id: "BipedalWalker-v3", steps: 2_000_000, episodes: 100 },
];

export function openRow({ id, sensors, actions }: Row): Promise<EnvironmentTask<Fields, Fields>> {
  return gymnasium(id, { sensors, actions });
}
