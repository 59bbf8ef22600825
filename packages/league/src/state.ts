import type { AnyGame, Controller } from "@hybrid/core";
import type { SearchSettings } from "@hybrid/core/kit";
import type { Ascent } from "./ascent";
import type { History } from "./history";
import { admit, type League } from "./league";
import type { Learner } from "./learner";
import { type Lookahead, startLookahead } from "./lookahead";

/** What a run is given, and never changes. */
export interface Settings extends SearchSettings {
  readonly game: AnyGame;
  /** One controller if the sides are alike, and otherwise one for each. */
  readonly starts: readonly Controller[];
  readonly leagueSize: number;
  readonly episodesPerCandidate?: number;
  readonly generations: number;
}

/** The searches that feed one league. */
export interface Learners {
  main: Lookahead;
  /** Takes the place of the main search while the league cycles. */
  ascent?: Ascent;
  /** Begins afresh, again and again, to find what the main search's line of players has missed. */
  exploiter?: Learner;
  /** How many exploiters have ended. */
  exploiters: number;
  /** The rounds since a newcomer became `best`, or the main search last began from it. */
  idle: number;
}

/** All that changes during a run, as plain data of a bounded size. */
export interface State {
  /** One for each of the starts. */
  readonly leagues: League[];
  readonly learners: Learners[];
  readonly history: History;
  generation: number;
  /** The times that newcomers have joined. */
  round: number;
  /** While a round is being judged: how many of its batches have been played. */
  judged?: number;
  /** The matches that the searches may play before the next round. */
  credit: number;
}

/** The league that the members of this one meet. */
export function rivalsOf({ leagues }: Pick<State, "leagues">, own: number): League {
  return leagues[(own + 1) % leagues.length];
}

/** Searches that begin from each league's `best`. */
export function startLearners(settings: Settings, leagues: readonly League[]): Learners[] {
  return leagues.map(({ members, best }, own) => ({
    main: startLookahead(settings, members[best].controller, own),
    exploiters: 0,
    idle: 0,
  }));
}

export function firstState(settings: Settings): State {
  const leagues = settings.starts.map((): League => ({ members: [], best: 0 }));
  for (const [own, start] of settings.starts.entries())
    admit(leagues[own], rivalsOf({ leagues }, own), { generation: 0, controller: start });
  const learners = startLearners(settings, leagues);
  return {
    leagues,
    learners,
    history: { records: [], stride: 1 },
    generation: 0,
    round: 0,
    credit: 0,
  };
}
