// One line of improvements: its champion, and what is known of the states that it visits.
import type { Optimizer, Random } from "@hybrid/core";
import { rankDescending } from "@hybrid/internal";
import { checkedOf, type Draft } from "../draft";
import type { Edit } from "../edits";
import { type Candidate, candidatesOf } from "./candidates";
import type { Champion } from "./champion";
import type { Focus } from "./focus";
import { race } from "./race";
import type { Job, Trials } from "./trials";
import { Visits } from "./visits";

export interface ClimbOptions {
  readonly optimizer: Optimizer;
  readonly memory: boolean;
}

/** What a step of a round is told, beside its episodes. */
export interface StepOptions {
  /** The rules to work on. Default: all. */
  readonly focus?: Focus;
  /** The episodes that the whole search has left. */
  readonly spare?: number;
}

/** States are recorded along so many episodes, or steps if that takes more, but within a share of the budget. */
const RECORDED = { most: 6, fewest: 2, share: 0.004, steps: 150 } as const;
/** Tuning starts with this many times a compiled controller's steps. Rounds take turns at these. */
const STRIDES: readonly number[] = [3, 3, 6, 3];
/** A race has a candidate for so many of its episodes, up to a limit, since compiling them takes time. */
const EPISODES_PER_CANDIDATE: number = 2;
const MOST_CANDIDATES: number = 56;
const RACING: number = 0.4;

export class Climb {
  round: number = 0;
  /** Whether tuning goes by the scales of the latest states alone. Either kind of scale can be far out. */
  isLocal: boolean = false;
  private visited: { draft?: Draft; visits: Visits; hardest: number } | undefined;

  constructor(
    readonly trials: Trials,
    readonly champion: Champion,
    readonly options: ClimbOptions,
    readonly random: Random = trials.loop.random("edits"),
    /** For each text that has had a race, the cheap edits that are still worth one. */
    readonly openEdits: Map<string, Edit[]> = new Map(),
  ) {}

  get stride(): number {
    return STRIDES[this.round % STRIDES.length];
  }

  /** Whether values at the ends of their ranges are tuned. They are often right. */
  get atLimits(): boolean {
    return this.round % 2 === 1;
  }

  /** The share of a step's episodes that go to its race. The rest tune, if the task has any number. */
  get racing(): number {
    const { sensors, actions, learnable } = this.champion.draft.input;
    const hasNumbers = Object.values({ ...sensors, ...actions }).some((field) => "min" in field);
    return hasNumbers || learnable.size > 0 ? RACING : 1;
  }

  /** The states that it has seen last. */
  get lastVisits(): Visits | undefined {
    return this.visited?.visits;
  }

  /** Another climb, from any draft. */
  branch(start: Draft): Climb {
    const { trials, champion, options, random, openEdits, visited, isLocal } = this;
    return Object.assign(new Climb(trials, champion.branch(start), options, random, openEdits), {
      visited,
      isLocal,
    });
  }

  /** Lets a draft challenge the champion, in about so many episodes at most. `isTuned` says that it comes from a long tuning. */
  *offer(draft: Draft, episodes: number, isTuned: boolean = false): Job<boolean> {
    return (
      checkedOf(draft) !== undefined &&
      (yield* this.champion.challenge(draft, episodes / 2, isTuned))
    );
  }

  /** The states that the champion visits. */
  visits(): Job<Visits> {
    return this.visitsOf(this.champion.draft);
  }

  *visitsOf(draft: Draft): Job<Visits> {
    const { trials } = this;
    if (this.visited?.draft !== draft) {
      const { most, fewest, share, steps } = RECORDED;
      const wanted = Math.max(most, steps / trials.stepsPerEpisode);
      const seeds = trials.freshSeeds(
        Math.max(fewest, Math.round(Math.min(share * trials.whole, wanted))),
      );
      const results = yield* trials.run([trials.playerOf(draft)], seeds, true);
      const visits = new Visits(results, { earlier: this.visited?.visits });
      const hardest = seeds[rankDescending(results.fitness)[seeds.length - 1]];
      this.visited = { draft, visits, hardest };
    }
    return this.visited.visits;
  }

  /** Makes the next visits come from other episodes. */
  forgetVisits(): void {
    if (this.visited && this.trials.isNoisy) this.visited = { ...this.visited, draft: undefined };
  }

  /** How many candidates a race of so many episodes can have. */
  widthFor(episodes: number): number {
    const each = this.trials.isNoisy ? EPISODES_PER_CANDIDATE : 1;
    return Math.min(Math.ceil(episodes / each), MOST_CANDIDATES);
  }

  /** The first of some edits of the champion, from best to worst, by a race of about so many episodes. */
  *rank(edits: readonly (Edit | undefined)[], episodes: number): Job<Candidate[]> {
    const { trials, champion } = this;
    const present = champion.draft;
    const setting = { champion, visits: yield* this.visits() };
    const candidates = yield* candidatesOf(trials, setting, edits, this.widthFor(episodes));
    const [incumbent, hardSeed] = [trials.playerOf(present), this.visited?.hardest];
    return yield* race(trials, candidates, { episodes, incumbent, hardSeed });
  }
}
