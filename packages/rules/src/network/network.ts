import type { Activation } from "@hybrid/core";
import type { Source, SumUnit } from "@hybrid/core/kit";
import { VALUE_STEP } from "@hybrid/core/kit";
import { entryOf } from "../maps";
import type { Circuit, Gate, Node, Output } from "./circuit";
import { EXACT, type Style } from "./style";

/** A gate's unit, with the size and the step of the weights that it is to have. */
export interface LogicUnit {
  readonly gate: Gate;
  readonly unit: SumUnit;
  readonly weight: number;
  readonly step: number;
}

/** An action with no rules has no meaning to protect, so its margin is a single step. */
const BLANK_WEIGHT: number = 2 * EXACT.outputStep;

/** The units of a circuit. Those of gates still lack their links and biases. */
export class Network {
  /** The hidden gates. Each layer reads only inputs and the layers before it. */
  readonly layers: LogicUnit[][] = [];
  /** The gates of booleans and choices. */
  readonly scores: LogicUnit[] = [];
  /** The outputs of actions that have no `:-` rule. */
  readonly blank: SumUnit[] = [];
  readonly outputs: SumUnit[];
  private readonly units: Map<Node, SumUnit> = new Map();
  private readonly depths: Map<Node, number> = new Map();

  constructor(
    { gates, outputs }: Circuit,
    readonly style: Style,
  ) {
    for (const gate of gates) this.addHidden(gate);
    // All outputs share one activation, and those of numbers are linear.
    const isSigmoid = style.activation === "sigmoid" && outputs.every(({ gate }) => gate);
    this.outputs = outputs.map((output) =>
      this.outputUnit(output, isSigmoid ? "sigmoid" : "linear"),
    );
  }

  /** The units of all gates. */
  get logic(): LogicUnit[] {
    return [...this.layers.flat(), ...this.scores];
  }

  /** The input or unit that stands for a node. */
  sourceOf(node: Node): Source {
    return typeof node === "number" ? node : entryOf(this.units, node);
  }

  private addHidden(gate: Gate): void {
    const layer = gate.literals.reduce(
      (deepest, { node }) => Math.max(deepest, this.depths.get(node) ?? 0),
      0,
    );
    const logic = this.logicUnit(gate, this.style.activation, this.style.step);
    this.units.set(gate, logic.unit);
    this.depths.set(gate, layer + 1);
    this.layers[layer] ??= [];
    this.layers[layer].push(logic);
  }

  private logicUnit(gate: Gate, activation: Activation, freeStep: number): LogicUnit {
    const step = gate.isFrozen || this.style.isFrozen ? 0 : freeStep;
    const unit: SumUnit = { activation, bias: { value: 0, step }, links: [], label: gate.label };
    return { gate, unit, weight: this.style.weight, step };
  }

  /** A number's output is added to what its rules give, so it stays at zero until `extend` links it. */
  private outputUnit({ name, gate, hasRules }: Output, activation: Activation): SumUnit {
    if (!gate) {
      const step = hasRules || this.style.isFrozen ? 0 : VALUE_STEP;
      const unit: SumUnit = {
        activation,
        bias: { value: 0, step },
        links: [],
        label: { role: "correction", text: name },
      };
      if (!hasRules) this.blank.push(unit);
      return unit;
    }
    const logic = this.logicUnit(gate, activation, this.style.outputStep);
    const isBlank = !hasRules && this.style.activation === "step";
    if (isBlank) this.blank.push(logic.unit);
    this.scores.push(isBlank ? { ...logic, weight: BLANK_WEIGHT } : logic);
    return logic.unit;
  }
}
