// The numbers of a draft as an optimizer sees them.

import type { Controller, SearchSpace } from "@hybrid/core";
import { freeIndices } from "@hybrid/core/kit";
import { clamp } from "@hybrid/internal";
import { buildController, weightTerms } from "../../compile/build-controller";
import { remember } from "../../maps";
import { type NumberTerm, type Term, termsOf } from "../../syntax/tree";
import { type Draft, rulesOf, withReplacements } from "../draft";
import { constantOf, numberTerm } from "../terms";
import type { Focus } from "./focus";
import { measureSites, momentsOf, roundedTo, valueAt } from "./sites";
import { type Sum, sumsOf } from "./sums";
import type { Player } from "./trials";
import type { Visits } from "./visits";

/** A free weight of the controller. */
interface Weight {
  readonly index: number;
  readonly step: number;
  readonly line?: number;
  readonly min?: number;
  readonly max?: number;
}

export interface SpaceOptions {
  readonly noisy: boolean;
  /** Multiplies the steps. */
  readonly stride: number;
  /** Whether a value at an end of its range takes part. The range hides half of its changes. */
  readonly atLimits: boolean;
  readonly focus?: Focus;
}

interface Variable {
  /** They are equal or opposite, and the variable has the value of the first. */
  readonly numbers: readonly NumberTerm[];
  readonly step: number;
  /** The numbers that move with it, itself among them, and by how much. */
  readonly moves: readonly (readonly [NumberTerm, number])[];
}

/** At a stride of 1, the share of its reach by which a sum's constant moves. A term moves it by half that. */
const STEP: number = 0.1;

export class NumberSpace {
  readonly space: SearchSpace;
  private readonly controller: Controller;
  private readonly weights: Map<NumberTerm, Weight> = new Map();
  private readonly variables: Variable[] = [];
  /** What goes if a number stays zero. */
  private readonly spares: Map<NumberTerm, Term> = new Map();

  constructor(
    readonly draft: Draft,
    visits: Visits,
    { noisy, stride, atLimits, focus = () => true }: SpaceOptions,
  ) {
    const rules = rulesOf(draft);
    const visited = visits.wide.map(({ step }) => step.sensors);
    this.controller = buildController(rules, visited.length > 0 ? { visited } : {});
    const numbers = weightTerms(rules, this.controller);
    for (const [index, at] of freeIndices(this.controller).entries()) {
      const parameter = this.controller.program?.parameters[at];
      const weight = { ...parameter, index, step: this.controller.steps[at] };
      this.weights.set(numbers[at], weight);
    }
    const chosen = new Set(rules.tree.rules.filter((rule) => focus(rule)).flatMap(termsOf));
    for (const sum of sumsOf(measureSites(rules, visits, focus))) {
      const [{ isSwitch, isAtLimit }] = sum.sites;
      if (!isSwitch && (atLimits || !isAtLimit)) this.addSum(sum, visits);
      else for (const term of sum.sites.flatMap(({ addends }) => addends)) chosen.delete(term);
    }
    for (const { moves } of this.variables) for (const [number] of moves) chosen.delete(number);
    for (const number of this.weights.keys()) if (chosen.has(number)) this.add([number], 0);
    this.space = this.spaceOf(stride, noisy);
  }

  playerAt(point: Float64Array): Player {
    const freeWeights = Float64Array.from(this.weights.keys(), ({ value }) => value);
    for (const [at, { numbers, moves }] of this.variables.entries()) {
      for (const [moved, slope] of moves)
        freeWeights[this.weightOf(moved).index] += slope * (point[at] - numbers[0].value);
    }
    return { controller: this.controller, freeWeights };
  }

  /** The rules at a point, without the terms that are still zero, or digits far finer than the `widths` of a search. */
  draftAt(point: Float64Array, widths: Float64Array): Draft {
    const { start, noisy } = this.space;
    const grains = widths.map((width) => width / (noisy ? 10 : 1e5));
    const round = (value: number, at: number): number =>
      value === start[at] ? value : roundedTo(value, grains[at]);
    // The constants make up for the factors as they are written.
    const values = this.playerAt(point.map(round)).freeWeights as Float64Array;
    const terms = new Map<Term, Term | undefined>();
    for (const [at, { numbers }] of this.variables.entries()) {
      for (const number of numbers) {
        const { index, min = -Infinity, max = Infinity } = this.weightOf(number);
        const value = clamp(roundedTo(values[index], grains[at]), min, max);
        const spare = value === 0 && this.spares.get(number);
        if (spare) terms.set(spare, undefined);
        else if (values[index] !== number.value) terms.set(number, numberTerm(value));
      }
    }
    return withReplacements(this.draft, terms);
  }

  private weightOf(number: NumberTerm): Weight {
    return this.weights.get(number) as Weight;
  }

  /** One variable for numbers that are equal or opposite. With no step, it takes the compiler's. */
  private add(numbers: readonly NumberTerm[], step: number, also: Variable["moves"] = []): void {
    const [number, ...twins] = numbers.filter((each) => this.weights.has(each));
    if (!number) return;
    const own = [number, ...twins].map((n) => [n, n.value === number.value ? 1 : -1] as const);
    this.variables.push({
      numbers: [number, ...twins],
      step: step > 0 && step < Infinity ? step : this.weightOf(number).step,
      moves: [...own, ...also.filter(([each]) => this.weights.has(each))],
    });
  }

  /** A factor's change is made up for by the constant, so that the sum turns about a typical state. */
  private addSum({ sites, addends, shifts, nearest, reach }: Sum, visits: Visits): void {
    const constants = new Map<number, NumberTerm[]>();
    for (const { term, rule } of sites) {
      const { number } = constantOf(term) ?? {};
      if (!number) continue;
      remember(constants, Math.abs(number.value), () => []).push(number);
      const isAlone = [rule.value, ...(term.kind === "compare" ? term.operands : [])].includes(
        number,
      );
      if (number.value === 0 && !isAlone) this.spares.set(number, number);
    }
    const isComparison = sites[0].term.kind === "compare";
    for (const numbers of constants.values()) {
      const least = isComparison ? (this.weights.get(numbers[0])?.step ?? 0) : 0;
      this.add(numbers, Math.max(STEP * reach, least));
    }
    const wide = visits.read(rulesOf(this.draft), "wide");
    for (const { terms, factors, feature, side } of addends) {
      const { centre } = momentsOf(nearest.map((row) => valueAt(feature, row)));
      const { spread } = momentsOf(wide.map((row) => valueAt(feature, row)));
      const size = shifts.length > 0 ? spread : Math.sqrt(spread * spread + centre * centre);
      const pivots = shifts.map(({ number, sign }) => [number, -side * centre * sign] as const);
      // A rough factor is often out by a multiple of itself.
      const step = STEP * Math.max(reach / size / 2, Math.abs(factors[0]?.value ?? 0));
      this.add(factors, step, pivots);
      for (const [at, factor] of factors.entries())
        if (factor.value === 0 && sites[at].addends.length > 1) this.spares.set(factor, terms[at]);
    }
  }

  private spaceOf(stride: number, noisy: boolean): SearchSpace {
    const { variables } = this;
    const weights = variables.map(({ numbers }) => this.weightOf(numbers[0]));
    const lines = new Map<unknown, number[]>();
    for (const [at, { line }] of weights.entries()) remember(lines, line, () => []).push(at);
    return {
      start: Float64Array.from(variables, ({ numbers }) => numbers[0].value),
      steps: Float64Array.from(variables, ({ step }) => stride * step),
      ...(weights.some(({ min }) => min !== undefined) && {
        lower: Float64Array.from(weights, ({ min }) => min ?? -Infinity),
        upper: Float64Array.from(weights, ({ max }) => max ?? Infinity),
      }),
      groups: Array.from(lines.values(), (own) => ({
        variables: own,
        outgoing: [],
        removable: false,
      })),
      noisy,
    };
  }
}
