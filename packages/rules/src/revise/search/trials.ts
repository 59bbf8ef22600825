// Plays drafts on the simulator, and keeps count of what the budget still allows.
import type { AnyTask, Controller, EpisodeJob, Outcome } from "@hybrid/core";
import { boundedFitness, type Loop, type Results, sampleValues, type Work } from "@hybrid/core/kit";
import { indexOfHighest, median, total } from "@hybrid/internal";
import { buildController } from "../../compile/build-controller";
import type { Change } from "../changes";
import { type Draft, rulesOf, textOf } from "../draft";

/** A job without its seed. */
export type Player = Pick<EpisodeJob, "controller" | "freeWeights">;

/** What a revision tells `onProgress`. */
export interface RevisionReport {
  /** The best rules so far. They are tidied at the end. */
  readonly text: string;
  /** Their gains are NaN. */
  readonly changes: Change[];
  readonly best: Controller;
}

export type Job<Return = void> = Work<Return, RevisionReport>;

/** The usual length of an episode follows about this many of the latest. */
const RECENT_EPISODES: number = 50;

const KEPT_OUTCOMES: number = 500;
const OUTLIERS: number = 4;
/** The most drafts, and the most rules in them, that are kept compiled. */
const [KEPT_DRAFTS, KEPT_RULES]: number[] = [400, 10_000];

export class Trials {
  readonly isNoisy: boolean;
  /** The episodes that have fallen furthest from their batch's median, the furthest first. */
  outliers: { seed: number; size: number }[] = [];
  /** The usual length of the latest episodes. */
  stepsPerEpisode: number = 1;
  /** How many players have met others in a batch. */
  rivalsPlayed: number = 0;
  private readonly drafts: Map<string, Draft> = new Map();
  private readonly players: WeakMap<Draft, Player> = new WeakMap();
  private readonly outcomes: WeakMap<Player, Outcome[]> = new WeakMap();
  private readonly drawn: Map<string, number> = new Map();
  private longest: number = 1;

  constructor(
    readonly loop: Loop,
    task: AnyTask,
  ) {
    this.isNoisy = !task.deterministic;
  }

  /** An earlier draft with the same text, whose reading and compiling need not be repeated; or this one. */
  known(draft: Draft): Draft {
    const text = textOf(draft);
    const earlier = this.drafts.get(text) ?? draft;
    this.drafts.delete(text);
    this.drafts.set(text, earlier);
    if (this.drafts.size * draft.lines.length > KEPT_RULES || this.drafts.size > KEPT_DRAFTS)
      this.drafts.delete(this.drafts.keys().next().value as string);
    return earlier;
  }

  /** A valid draft as a player. Its step sizes are not worked out, since that takes time. */
  playerOf(draft: Draft): Player {
    const player = this.players.get(draft) ?? {
      controller: buildController(rulesOf(draft), {
        visited: [sampleValues(draft.input.sensors, () => 0.5)],
      }),
    };
    this.players.set(draft, player);
    return player;
  }

  /** What a draft's latest episodes of its own have returned. */
  outcomesOf(draft: Draft): Outcome[] {
    return this.outcomes.get(this.playerOf(draft)) ?? [];
  }

  /** Seeds that no episode has had yet. Without noise, one is as good as many. */
  freshSeeds(count: number, stream: string = "search"): number[] {
    const [first, length] = [this.drawn.get(stream) ?? 0, this.isNoisy ? count : 1];
    this.drawn.set(stream, first + length);
    return Array.from({ length }, (_, at) => this.loop.seed(stream, first + at));
  }

  /** The furthest that an episode has fallen from its batch's median. */
  get wildest(): number {
    return this.outliers[0]?.size ?? 0;
  }

  /** About how many more episodes the budget allows. The loop begins none unless the longest would fit. */
  get room(): number {
    const { episodes, steps } = this.loop.left();
    return Math.min(
      episodes,
      Math.max(0, Math.floor((steps - this.longest) / this.stepsPerEpisode) + 1),
    );
  }

  /** Counts down from so many episodes. Where steps are scarcer, it counts theirs, as episodes change in length. */
  allow(episodes: number): () => number {
    const { loop } = this;
    const left = loop.left();
    const unit = left.steps / this.stepsPerEpisode < left.episodes ? "steps" : "episodes";
    const size = (): number => (unit === "steps" ? this.stepsPerEpisode : 1);
    const end = loop.spent[unit] + episodes * size();
    return () => (end - loop.spent[unit]) / size();
  }

  /** About how many it allows in all. */
  get whole(): number {
    const [{ episodes, steps }, { spent }] = [this.loop.left(), this.loop];
    return Math.min(episodes + spent.episodes, (steps + spent.steps) / this.stepsPerEpisode);
  }

  /** Plays each player on each seed. */
  *run(players: readonly Player[], seeds: readonly number[], record?: true): Job<Results> {
    const jobs: EpisodeJob[] = [];
    for (const { controller, freeWeights } of players)
      for (const seed of seeds)
        jobs.push(freeWeights ? { controller, freeWeights, seed } : { controller, seed });
    if (players.length > 1) this.rivalsPlayed += players.length;
    const results = yield { kind: "episodes", stage: 0, jobs, ...(record && { record }) };
    const known = Math.min(this.loop.spent.episodes - jobs.length, RECENT_EPISODES);
    const steps = known * this.stepsPerEpisode + total(results.steps);
    this.stepsPerEpisode = steps / (known + jobs.length) || 1;
    this.longest = results.steps.reduce((a, b) => Math.max(a, b), this.longest);
    if (players.length === 1 && (seeds.length > 1 || !this.isNoisy)) {
      const earlier = this.outcomes.get(players[0]) ?? [];
      this.outcomes.set(players[0], earlier.concat(results.outcomes).slice(-KEPT_OUTCOMES));
    }
    return results;
  }

  /** Each player's finite scores on the seeds. */
  *play(players: readonly Player[], seeds: readonly number[]): Job<number[][]> {
    const { fitness } = yield* this.run(players, seeds);
    const usual = median(fitness);
    const sizes = fitness.map((score) =>
      Number.isFinite(score - usual) ? Math.abs(score - usual) : 0,
    );
    const at = indexOfHighest(sizes);
    const wildest = { seed: seeds[at % seeds.length], size: sizes[at] };
    const others = this.outliers.filter(({ seed }) => seed !== wildest.seed);
    if (others.length === this.outliers.length)
      this.outliers = [...others, wildest].sort((a, b) => b.size - a.size).slice(0, OUTLIERS);
    return players.map((_, row) =>
      seeds.map((_, at) => boundedFitness(fitness[row * seeds.length + at])),
    );
  }

  /** Does some work for as long as its batches leave `reserve()` episodes. Undefined if it was cut short. */
  *within<Result>(work: Job<Result>, reserve: () => number): Job<Result | undefined> {
    for (let next = work.next(); ; next = work.next(yield next.value)) {
      if (next.done) return next.value;
      if (next.value?.kind === "episodes" && this.room - next.value.jobs.length < reserve())
        return undefined;
    }
  }
}
