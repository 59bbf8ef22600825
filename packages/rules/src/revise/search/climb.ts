// One line of improvements: its champion, what is known of the states that it visits, and how hard it tries.
import type { Optimizer, Random } from "@hybrid/core";
import { rankDescending } from "@hybrid/internal";
import { buildController } from "../../compile/build-controller";
import { changesOf } from "../changes";
import { checkedOf, type Draft, rulesOf, textOf } from "../draft";
import type { Edit } from "../edits";
import { type Candidate, candidatesOf } from "./candidates";
import type { Champion } from "./champion";
import { race } from "./race";
import type { Job, Trials } from "./trials";
import type { Tuner } from "./tuner";
import { Visits } from "./visits";

export interface ClimbOptions {
  readonly optimizer: Optimizer;
  readonly memory: boolean;
}

const SURVEYED_EPISODES: number = 6;
/** At an effort of 1: the most episodes of a challenge, and how many guesses race. */
const [EPISODES, WIDTH]: number[] = [32, 40];
/** Tuning starts with this many times a compiled controller's steps. Later climbs take turns at these. */
const STRIDES: readonly number[] = [4, 4, 8, 2];

export class Climb {
  /** It grows with each round, and gives every step more episodes. */
  effort: number = 1;
  stride: number = STRIDES[0];
  /** The tuner of all the numbers, and the champion that it last worked for. */
  tuning: { readonly draft: Draft; readonly tuner: Tuner } | undefined;
  private visited: { draft?: Draft; visits: Visits; hardest: number } | undefined;

  constructor(
    readonly trials: Trials,
    readonly champion: Champion,
    readonly options: ClimbOptions,
    readonly random: Random = trials.loop.random("edits"),
    private readonly main?: Climb,
  ) {}

  /** The most episodes of a challenge. */
  get episodes(): number {
    return Math.round(EPISODES * this.effort);
  }

  /** How many guesses race. Compiling them takes time, so their episodes grow faster than they do. */
  get width(): number {
    return Math.round(WIDTH * Math.sqrt(Math.sqrt(this.effort)));
  }

  /** Another climb, from any draft. */
  branch(start: Draft, turn: number): Climb {
    const { trials, champion, options, random } = this;
    return Object.assign(new Climb(trials, champion.branch(start), options, random, this), {
      visited: this.visited,
      effort: Math.max(1, Math.sqrt(this.effort / 2)),
      stride: STRIDES[turn % STRIDES.length],
    });
  }

  /** Lets a draft challenge the champion, and reports. With `isFree`, its changes need not pay. */
  *offer(draft: Draft, isFree: boolean = false): Job<boolean> {
    const wins =
      checkedOf(draft) !== undefined &&
      (yield* this.champion.challenge(draft, this.episodes, isFree));
    const { draft: best, fitness: bestFitness } = (this.main ?? this).champion;
    const report = {
      bestFitness,
      get text() {
        return textOf(best);
      },
      get changes() {
        return changesOf(best).map(({ undone: _, ...change }) => ({ ...change, gain: Number.NaN }));
      },
      get best() {
        return buildController(rulesOf(best));
      },
    };
    yield { kind: "progress", report };
    return wins;
  }

  /** The states that the champion visits. */
  *visits(): Job<Visits> {
    const { trials } = this;
    const { draft } = this.champion;
    if (this.visited?.draft !== draft) {
      const seeds = trials.freshSeeds(SURVEYED_EPISODES);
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

  /** Up to `count` edits of the champion, from best to worst. */
  *rank(edits: readonly (Edit | undefined)[], count: number): Job<Candidate[]> {
    const { trials, champion, effort } = this;
    const setting = {
      present: champion.draft,
      visits: yield* this.visits(),
      price: champion.price,
    };
    const candidates = yield* candidatesOf(trials, setting, edits, count);
    const episodes = Math.round(effort / Math.sqrt(Math.sqrt(effort)));
    return yield* race(trials, candidates, episodes, this.visited?.hardest);
  }
}
