// A revision under `constraints`. The user's numbers are tuned under the limits first. The structure is
// then searched with a penalty for breaking them, which only has to point the right way, and what that
// finds is tuned under them in turn. Numbers are rounded before they are tested, so that what is shown
// to keep the limits is the very text that comes back.
import type { Constraints, Controller, Feasibility, RunResult } from "@hybrid/core";
import {
  checkLimitedMetrics,
  feasibilityOf,
  gatherEvidence,
  type Limit,
  type Loop,
  limitsOf,
  tuneWithinLimits,
} from "@hybrid/core/kit";
import { clamp, mean } from "@hybrid/internal";
import { buildController, weightTerms } from "../../compile/build-controller";
import { remember } from "../../maps";
import type { NumberTerm } from "../../syntax/tree";
import { type Draft, rulesOf, withNumbers } from "../draft";
import { newNumbers } from "../shortenings";
import type { Climb } from "./climb";
import { penalised, penaltyFor } from "./penalty";
import { roundedTo } from "./sites";
import type { Job } from "./trials";

/** The share of the budget that each part leaves for the later ones. */
const LEFT = { numbers: 0.65, structure: 0.35, numbersAgain: 0.03 } as const;
const FIRST_EPISODES: number = 20;
/** The share of its step size to which a number is rounded. */
const GRAINS = { noisy: 0.1, exact: 0.01 } as const;

/** A draft's controller, with the number that each of its weights stands for. */
interface Numbered {
  readonly controller: Controller;
  readonly numbers: readonly NumberTerm[];
}

/** With `isNewOnly`, the user's own numbers are frozen, unless there are no others. */
function numbered(draft: Draft, isNewOnly: boolean): Numbered {
  const rules = rulesOf(draft);
  const controller = buildController(rules);
  const numbers = weightTerms(rules, controller);
  const fresh = new Set(
    draft.lines.flatMap((_, at) => newNumbers(draft, at).map(([term]) => term)),
  );
  const steps = controller.steps.map((step, at) =>
    isNewOnly && fresh.size > 0 && !fresh.has(numbers[at]) ? 0 : step,
  );
  return { controller: { ...controller, steps }, numbers };
}

interface Tested {
  readonly draft: Draft;
  readonly fitness: number;
  readonly verdict: Feasibility;
}

export class LimitedRevision {
  /** The best rules that have been tested so far, and how they stand to the limits. */
  latest: Tested | undefined;
  private readonly limits: Limit[];
  /** The share of the budget that is hidden from the part at work. */
  private kept: number = 0;

  constructor(
    private readonly call: string,
    private readonly constraints: Constraints,
  ) {
    this.limits = limitsOf(constraints);
  }

  /** Nothing is met until it has been tested. */
  get verdict(): Feasibility {
    return this.latest?.verdict ?? feasibilityOf(this.limits, gatherEvidence(this.limits, []));
  }

  /** The loop as the search sees it, with only its part's share of the budget. */
  viewOf(loop: Loop): Loop {
    const share = (left: number, spent: number): number =>
      left === Infinity ? left : Math.max(0, Math.floor(left - this.kept * (left + spent)));
    return {
      spent: loop.spent,
      seed: (stream, place) => loop.seed(stream, place),
      random: (stream, place) => loop.random(stream, place),
      left() {
        const [left, { spent }] = [loop.left(), loop];
        return {
          ...left,
          episodes: share(left.episodes, spent.episodes),
          steps: share(left.steps, spent.steps),
        };
      },
    };
  }

  /** Leaves the champion at the best rules that have been tested. `improve` searches and tidies. */
  *revise(climb: Climb, improve: Job<unknown>): Job<undefined> {
    const { trials, champion } = climb;
    const seeds = trials.freshSeeds(clamp(trials.room, 1, FIRST_EPISODES));
    const { outcomes } = yield* trials.run([trials.playerOf(champion.draft)], seeds);
    checkLimitedMetrics(this.call, this.limits, outcomes);
    const penaltyOf = penaltyFor(this.limits, outcomes);
    // Prices follow from how far the champion is ahead of the input.
    yield* penalised(champion.scoresOf(champion.draft, champion.fewestEpisodes), penaltyOf);
    this.kept = LEFT.numbers;
    yield* this.tune(climb, false);
    this.kept = LEFT.structure;
    yield* penalised(improve, penaltyOf);
    this.kept = LEFT.numbersAgain;
    yield* this.tune(climb, true);
    this.kept = 0;
    champion.crown(this.latest?.draft ?? champion.draft);
  }

  /** Rules that meet the limits give way only to others that do, and are fitter by the price of their changes. */
  private offer({ champion }: Climb, rival: Tested | undefined, tested: Tested): void {
    const worthOf = ({ draft, fitness }: Tested): number => fitness - champion.costOf(draft);
    const isBetter =
      !rival?.verdict.feasible || (tested.verdict.feasible && worthOf(tested) > worthOf(rival));
    this.latest = isBetter ? tested : rival;
    champion.crown(this.latest.draft);
    champion.fitness = this.latest.fitness;
  }

  private *tune(climb: Climb, isNewOnly: boolean): Job {
    const { trials, champion, options } = climb;
    const [rival, start] = [this.latest, champion.draft];
    const { controller, numbers } = numbered(start, isNewOnly);
    if (numbers.length === 0) {
      const seeds = trials.freshSeeds(Math.floor(trials.room), "limits");
      const { outcomes, fitness } = yield* trials.run([trials.playerOf(start)], seeds);
      const verdict = feasibilityOf(
        this.limits,
        gatherEvidence(this.limits, outcomes),
        !trials.isNoisy,
      );
      return this.offer(climb, rival, { draft: start, fitness: mean(fitness), verdict });
    }
    const drafts = new Map<Controller, Draft>();
    const follow = ({ best, feasible, constraints, history }: RunResult): void => {
      const values = new Map(numbers.map((number, at) => [number, best.weights[at]]));
      const draft = remember(drafts, best, () => withNumbers(start, values));
      const fitness = history.at(-1)?.bestFitness ?? Number.NaN;
      this.offer(climb, rival, {
        draft,
        fitness,
        verdict: { feasible, constraints } as Feasibility,
      });
    };
    const grain = trials.isNoisy ? GRAINS.noisy : GRAINS.exact;
    const result = yield* tuneWithinLimits(trials.loop, {
      call: this.call,
      constraints: this.constraints,
      optimizer: options.optimizer,
      deterministic: !trials.isNoisy,
      stream: isNewOnly ? "new numbers" : "all numbers",
      start: controller,
      round: (value, step) => roundedTo(value, grain * step),
      mayPlay(episodes, soFar) {
        follow(soFar);
        return episodes <= trials.room;
      },
    });
    follow(result);
  }
}
