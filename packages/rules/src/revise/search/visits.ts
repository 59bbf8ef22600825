// The states that some rules were seen to visit, and what any rules would make of them.
import type { Controller, Fields, Observation, Step } from "@hybrid/core";
import type { Results } from "@hybrid/core/kit";
import { mean, rankDescending } from "@hybrid/internal";
import { decisionsOf } from "../../extract/decisions";
import { errorsOf } from "../../induce/agreement";
import { Interpreter } from "../../interpret/interpreter";
import { remember } from "../../maps";
import type { CheckedRules } from "../../meaning/checked-rules";
import { memoryCallsOf } from "../../syntax/functions";
import type { Term } from "../../syntax/tree";
import { Digests } from "./digests";

/** One recorded decision. */
export interface Row {
  readonly step: Step;
  readonly previous?: Step;
}

/** A row, with an interpreter that has just decided it. */
export interface Reading extends Row {
  readonly interpreter: Interpreter;
}

const ROWS: number = 96;
/** The share of rows that come from the worse half of the episodes, and of those from their ends. */
const FROM_WORST: number = 0.5;
/** Of a long episode, so many runs of so many steps are replayed. */
const [RUNS, RUN_LENGTH]: number[] = [16, 5];

/** An action that hardly varies is still taken to vary by this share of its range. */
const LEAST_USUAL: number = 0.02;

/** Numbers that spread evenly between 0 and 1. */
function golden(): () => number {
  let last = 0;
  return () => {
    last = (last + 0.618034) % 1;
    return last;
  };
}

/** The steps of each memory in an episode. */
function byAgent(steps: readonly Step[]): Step[][] {
  const agents = new Map<number | undefined, Step[]>();
  for (const step of steps) remember(agents, step.agent, () => []).push(step);
  return [...agents.values()];
}

function thinned(steps: readonly Step[]): readonly Step[] {
  if (steps.length <= RUNS * RUN_LENGTH) return steps;
  return Array.from({ length: RUNS }, (_, run) => {
    const start = Math.round((run * (steps.length - RUN_LENGTH)) / (RUNS - 1));
    return steps.slice(start, start + RUN_LENGTH);
  }).flat();
}

export class Visits {
  readonly rows: Row[] = [];
  /** Rows of these visits and earlier ones. Good rules keep some sensors still, which hides their scale. */
  readonly wide: Row[];
  private alone: Visits | undefined;
  private readonly readings: Record<"rows" | "wide", WeakMap<CheckedRules, Reading[]>> = {
    rows: new WeakMap(),
    wide: new WeakMap(),
  };
  private readonly samples: readonly (readonly Step[])[];
  /** Some episodes of the first visits. Good rules seldom meet the states in which they matter most. */
  private readonly first: readonly (readonly Step[])[];
  private readonly decided: WeakMap<Controller, Observation<Fields>[]> = new WeakMap();
  readonly digests: Digests;

  constructor(
    private readonly results: Pick<Results, "decisions" | "fitness">,
    { earlier, isWhole }: { earlier?: Visits; isWhole?: true },
  ) {
    const { decisions, fitness } = results;
    const uniform = golden();
    const ranked = rankDescending(fitness)
      .flatMap((at) => byAgent(decisions[at]))
      .reverse();
    this.samples = ranked.map(thinned);
    this.alone = earlier ? undefined : this;
    this.first = earlier?.first ?? this.samples.slice(0, 2);
    this.digests = new Digests(isWhole ? ranked : this.samples);
    for (let row = 0; row < ROWS && ranked.length > 0; row++) {
      const isBad = row < FROM_WORST * ROWS;
      const steps = ranked[row % (isBad ? Math.ceil(ranked.length / 2) : ranked.length)];
      const share = uniform();
      const fromEnd = isBad ? share * share : share;
      const at = steps.length - 1 - Math.floor(fromEnd * steps.length);
      this.rows.push({ step: steps[at], previous: steps[at - 1] });
    }
    // A third stays from the first visits, a third is from these, and the rest is a mixture.
    const own = this.rows
      .filter((_, at) => at % 2 === 1)
      .map((row, at, all) => all[(at * 7) % all.length] ?? row);
    this.wide = own.map(
      (row, at) =>
        (at % 3 === 0 || (at % 3 === 1 && uniform() < 0.7) ? earlier?.wide[at] : undefined) ?? row,
    );
  }

  /** These visits without the earlier ones, whose wild states may swamp the scale of the present ones. */
  get latest(): Visits {
    this.alone ??= new Visits(this.results, {});
    return this.alone;
  }

  /** A number that is the same for controllers that decide alike along these episodes. */
  digestOf(controller: Controller): number {
    return this.digests.ofController(controller);
  }

  /**
   * How far two controllers' decisions are apart along these episodes, beside how far the second's own
   * are from each other. For an even choice between two values, that is the share that differ.
   */
  distance(one: Controller, other: Controller): number {
    const [a, b] = [one, other].map((controller) =>
      remember(this.decided, controller, () =>
        decisionsOf(controller, [...this.samples, ...this.first], controller),
      ),
    );
    const apart = (others: typeof a): number[] => {
      const errors = b.map((actions, at) => errorsOf(one.actions, actions, others[at]));
      return (errors[0] ?? []).map((_, entry) => mean(errors.map((each) => each[entry])));
    };
    const usual = apart(b.map((_, at) => b[(at + Math.ceil(0.38 * b.length)) % b.length]));
    return Math.max(
      0,
      ...apart(a).map((error, at) => error / Math.max(2 * usual[at], LEAST_USUAL)),
    );
  }

  /** Whether a term of some rules has one value all along these episodes. */
  isConstant(rules: CheckedRules, term: Term): boolean {
    const values = new Set<string>();
    const isSensor = term.kind === "name" && rules.meanings.get(term)?.kind === "sensor";
    return this.samples.every((steps) => {
      const interpreter = new Interpreter(rules);
      return steps.every(({ sensors }) => {
        if (isSensor) interpreter.terms.sensors = sensors;
        else interpreter.act(sensors);
        values.add(String(interpreter.terms.evaluate(term)));
        if (!isSensor) interpreter.remember();
        return values.size === 1;
      });
    });
  }

  /** Some of its rows as these rules see them. Their memory reaches back one step. */
  read(rules: CheckedRules, which: "rows" | "wide" = "rows"): Reading[] {
    const known = this.readings[which].get(rules);
    if (known) return known;
    const remembers = memoryCallsOf(rules.tree).length > 0;
    const readings = this[which].map((row): Reading => {
      const interpreter = new Interpreter(rules);
      if (remembers && row.previous) {
        const { sensors, actions } = row.previous;
        interpreter.act(sensors);
        for (const head of rules.heads)
          if (head.action) interpreter.terms.heads.set(head, actions[head.name] as number);
        interpreter.remember();
      }
      interpreter.act(row.step.sensors);
      return { ...row, interpreter };
    });
    this.readings[which].set(rules, readings);
    return readings;
  }
}
