// The numbers of a draft as an optimizer sees them.
import type { Controller, SearchSpace } from "@hybrid/core";
import { freeIndices } from "@hybrid/core/kit";
import { buildController } from "../../compile/build-controller";
import type { CheckedRules } from "../../meaning/checked-rules";
import type { NumberTerm, Rule, Term } from "../../syntax/tree";
import { type Draft, rulesOf, withChangedRules } from "../draft";
import { constantOf, listOf, numberTerm, termsOf, withTerms } from "../terms";
import { measureSites, momentsOf, roundedTo, valueAt } from "./sites";
import type { Player } from "./trials";
import type { Visits } from "./visits";

/** Which rules take part. */
export type Focus = (rule: Rule) => boolean;

/** A factor whose change is made up for by a constant, so that a site turns about a typical state. */
interface Pivot {
  readonly factor: number;
  readonly constant: number;
  readonly slope: number;
}

export class NumberSpace {
  readonly space: SearchSpace;
  /** The variables that are the factors of new terms, which start at zero. */
  readonly spares: number[] = [];
  private readonly rules: CheckedRules;
  private readonly controller: Controller;
  private readonly numbers: NumberTerm[];
  private readonly pivots: Pivot[] = [];
  /** The term of a sum that each number is, or is the factor of. */
  private readonly addends: Map<NumberTerm, Term> = new Map();

  constructor(
    readonly draft: Draft,
    visits: Visits,
    noisy: boolean,
    stride: number,
    focus: Focus = () => true,
  ) {
    const rules = rulesOf(draft);
    const visited = visits.wide.map(({ step }) => step.sensors);
    const built = buildController(rules, visited.length > 0 ? { visited } : {});
    const chosen = rules.tree.rules.filter((rule) => focus(rule));
    const own = new Set(chosen.flatMap(termsOf).map(({ place }) => place?.digits?.start));
    const isOwn = (index: number): boolean => own.has(built.program?.parameters[index].at);
    const controller = { ...built, steps: built.steps.map((step, at) => (isOwn(at) ? step : 0)) };
    const free = freeIndices(controller);
    const parameters = free.map((index) => controller.program?.parameters[index]);
    const byPlace = new Map(
      Array.from(rules.learnable, (term) => [term.place?.digits?.start, term]),
    );
    this.numbers = parameters.map((parameter) => byPlace.get(parameter?.at) as NumberTerm);
    [this.rules, this.controller] = [rules, controller];
    const steps = Float64Array.from(free, (index) => stride * controller.steps[index]);
    this.findPivots(visits, steps, stride, focus);
    const lines = new Map<unknown, number[]>();
    for (const [variable, parameter] of parameters.entries())
      lines.set(parameter?.line, [...(lines.get(parameter?.line) ?? []), variable]);
    this.space = {
      start: Float64Array.from(free, (index) => controller.weights[index]),
      steps,
      ...(parameters.some((parameter) => parameter?.min !== undefined) && {
        lower: Float64Array.from(parameters, (parameter) => parameter?.min ?? -Infinity),
        upper: Float64Array.from(parameters, (parameter) => parameter?.max ?? Infinity),
      }),
      groups: Array.from(lines.values(), (variables) => ({
        variables,
        outgoing: [],
        removable: false,
      })),
      noisy,
    };
  }

  playerAt(point: Float64Array): Player {
    const { start } = this.space;
    const freeWeights = point.slice();
    for (const { factor, constant, slope } of this.pivots)
      freeWeights[constant] -= slope * (point[factor] - start[factor]);
    return { controller: this.controller, freeWeights };
  }

  /** The rules at a point, without the terms that are still zero. */
  draftAt(point: Float64Array): Draft {
    const values = this.playerAt(point).freeWeights as Float64Array;
    const terms = new Map<Term, Term | undefined>();
    for (const [variable, number] of this.numbers.entries()) {
      const value =
        values[variable] === number.value ? number.value : this.rounded(values[variable], variable);
      const addend = number.value === 0 && value === 0 && this.addends.get(number);
      if (addend) terms.set(addend, undefined);
      else if (value !== number.value) terms.set(number, numberTerm(value));
    }
    const changed = this.rules.tree.rules
      .map((rule, at): [number, Rule] => [at, withTerms(rule, terms)])
      .filter(([at, rule]) => rule !== this.rules.tree.rules[at]);
    return withChangedRules(this.draft, new Map(changed));
  }

  /** Digits that are far finer than the search's steps would only be noise. */
  private rounded(value: number, variable: number): number {
    const { steps, lower, upper, noisy } = this.space;
    const rounded = roundedTo(value, steps[variable] / (noisy ? 1e2 : 1e5));
    return Math.max(
      lower?.[variable] ?? -Infinity,
      Math.min(rounded, upper?.[variable] ?? Infinity),
    );
  }

  private findPivots(visits: Visits, steps: Float64Array, stride: number, focus: Focus): void {
    const variables = new Map<Term | undefined, number>(
      this.numbers.map((number, at) => [number, at]),
    );
    const all = visits.read(this.rules, "wide");
    for (const { term: site, nearest, reach } of measureSites(this.rules, visits, focus)) {
      const { number, sign = 0 } = constantOf(site) ?? {};
      const constant = variables.get(number);
      const step = stride * 0.1 * reach;
      if (constant !== undefined && site.kind !== "compare") steps[constant] = step;
      if (constant !== undefined && site.kind === "compare")
        steps[constant] = Math.max(step, steps[constant]);
      for (const [side, sum] of (site.kind === "compare" ? site.operands : [site]).entries()) {
        for (const addend of listOf("sum", sum)) {
          if (addend === number && addend !== sum && number.value === 0)
            this.addends.set(number, addend);
          const [first, second] = addend.kind === "multiply" ? addend.operands : [];
          const factor = variables.get(first);
          if (factor === undefined) continue;
          const { centre } = momentsOf(nearest.map((row) => valueAt(second, row)));
          const { spread } = momentsOf(all.map((row) => valueAt(second, row)));
          if (step > 0 && spread > 0) steps[factor] = step / spread / 2;
          if (constant !== undefined)
            this.pivots.push({ factor, constant, slope: (side > 0 ? -centre : centre) * sign });
          if (this.numbers[factor].value !== 0) continue;
          this.spares.push(factor);
          if (addend !== sum) this.addends.set(this.numbers[factor], addend);
        }
      }
    }
  }
}
