// An environment in Python, with `reset` and `step` as `fromEnvironment` calls them.
import type { Environment, Fields, Observation, Transition, Values } from "@hybrid/core";
import { type Frame, jsonFrame, jsonOf, KINDS, numbersFrame } from "./frames";
import type { Server } from "./server";
import type { Slot } from "./spaces";

function readValue({ field, offset, first }: Slot, body: Buffer): Observation<Fields>[string] {
  // The reward comes first.
  const start = 8 * (1 + offset);
  if (field.kind === "vector") {
    const list = new Array<number>(field.length);
    for (let at = 0; at < list.length; at++) list[at] = body.readDoubleLE(start + 8 * at);
    return list;
  }
  const number = body.readDoubleLE(start);
  if (field.kind === "choice") return field.values[number - first] ?? number;
  return field.kind === "boolean" ? number !== 0 : number;
}

function numbersOf(slots: readonly Slot[], actions: Values<Fields>): number[] {
  const numbers: number[] = [];
  for (const { name, field, first } of slots) {
    const value = actions[name];
    if (field.kind === "vector") for (const entry of value as number[]) numbers.push(entry);
    else if (field.kind === "choice") numbers.push(first + field.values.indexOf(value as string));
    else numbers.push(Number(value));
  }
  return numbers;
}

export class PythonEnvironment implements Environment<Fields, Fields> {
  constructor(
    private readonly server: Server,
    private readonly sensors: readonly Slot[],
    private readonly actions: readonly Slot[],
  ) {}

  async reset(seed: number): Promise<[Observation<Fields>]> {
    this.server.send(jsonFrame(KINDS.reset, { seed }));
    return [this.observation(await this.server.receive())];
  }

  async step(actions: Values<Fields>): Promise<Transition<Fields>> {
    this.server.send(numbersFrame(KINDS.step, numbersOf(this.actions, actions)));
    return this.transition(await this.server.receive());
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private observation({ body }: Frame): Observation<Fields> {
    const observation: Record<string, Observation<Fields>[string]> = {};
    for (const slot of this.sensors) observation[slot.name] = readValue(slot, body);
    return observation;
  }

  private transition(frame: Frame): Transition<Fields> {
    if (frame.kind === KINDS.step) {
      const reward = frame.body.readDoubleLE(0);
      return { observation: this.observation(frame), reward, done: false };
    }
    const last = jsonOf<{ reward: string; info: Record<string, string> }>(frame);
    const metrics = Object.entries(last.info).map(([name, text]) => [name, Number(text)]);
    const info = Object.fromEntries(metrics);
    return { observation: {}, reward: Number(last.reward), done: true, info };
  }
}
