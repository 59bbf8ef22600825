// Tells which rules decide alike along some episodes, without playing them.
import type { Controller, Step } from "@hybrid/core";
import { hashText, policySupply } from "@hybrid/core/kit";
import { Interpreter } from "../../interpret/interpreter";
import { remember } from "../../maps";
import type { CheckedRules } from "../../meaning/checked-rules";
import { memoryCallsOf } from "../../syntax/functions";

type Sensors = Step["sensors"];

/** Compiling rules takes as long as interpreting them in about this many states. */
const MOST_INTERPRETED: number = 64;

const float: Float64Array = new Float64Array(1);
const words: Int32Array = new Int32Array(float.buffer);

function mixed(digest: number, value: unknown): number {
  float[0] = typeof value === "string" ? hashText(value) : Number(value);
  const sum = Math.imul(digest ^ words[0], 0x9e3779b1) + Math.imul(words[1], 0x85ebca6b);
  return sum ^ (sum >>> 15);
}

function codeOf(actions: Step["actions"], names: readonly string[]): number {
  let code = 0;
  for (const name of names) {
    const value = actions[name];
    if (typeof value === "object") for (const entry of value) code = mixed(code, entry);
    else code = mixed(code, value);
  }
  return code;
}

/** The different states of some episodes, and which one each step has. */
interface Repeats {
  readonly states: readonly Sensors[];
  readonly ofSteps: readonly number[];
}

function findRepeats(episodes: readonly (readonly Step[])[]): Repeats | null {
  const [states, ofSteps]: [Sensors[], number[]] = [[], []];
  const places = new Map<string, number>();
  for (const { sensors } of episodes.flat()) {
    const key = JSON.stringify(Object.values(sensors));
    ofSteps.push(remember(places, key, () => states.push(sensors) - 1));
    if (states.length > MOST_INTERPRETED) return null;
  }
  return { states, ofSteps };
}

/** Numbers that are the same for rules, or their controllers, that decide alike. */
export class Digests {
  private readonly known: WeakMap<Controller, number> = new WeakMap();
  private repeats: Repeats | null | undefined;

  constructor(private readonly episodes: readonly (readonly Step[])[]) {}

  ofController(controller: Controller): number {
    return remember(this.known, controller, () => {
      // The controller's episodes will use the same printed code.
      const act = policySupply(controller)({ controller });
      const names = Object.keys(controller.actions);
      let digest = 0;
      for (const steps of this.episodes) {
        act.reset();
        for (const { sensors } of steps) digest = mixed(digest, codeOf(act(sensors), names));
      }
      return digest;
    });
  }

  /** Calls `compile` only if the rules have memory, or the states are many. */
  ofRules(rules: CheckedRules, compile: () => Controller): number {
    if (this.repeats === undefined) this.repeats = findRepeats(this.episodes);
    if (!this.repeats || memoryCallsOf(rules.tree).length > 0) return this.ofController(compile());
    const [interpreter, names] = [new Interpreter(rules), Object.keys(rules.actions)];
    const codes = this.repeats.states.map((sensors) => codeOf(interpreter.act(sensors), names));
    return this.repeats.ofSteps.reduce((digest, state) => mixed(digest, codes[state]), 0);
  }
}
