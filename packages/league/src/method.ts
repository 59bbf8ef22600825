// Self-play as a method of the run loop: generations of search, with rounds of the league between.
import type { Controller } from "@hybrid/core";
import type { Method } from "@hybrid/core/kit";
import { playGeneration } from "./generation";
import { meanOf, ratingOf, weakestFirst } from "./league";
import type { SelfPlayReport, SelfPlayResult, Standings } from "./result";
import { judge, openRound } from "./round";
import { restoreState, saveState } from "./saved-state";
import { firstState, type Settings, type State } from "./state";

type Report = SelfPlayReport<unknown, unknown, unknown, unknown>;

/** The one value of like sides, or the pair of unlike ones. */
function bySide<T>(values: readonly T[]): T | readonly T[] {
  return values.length === 1 ? values[0] : values;
}

function standingsOf({ leagues }: State): Standings<unknown, unknown, unknown> {
  const ranked = leagues.map(weakestFirst);
  return {
    best: bySide(leagues.map(({ members, best }): Controller => members[best].controller)),
    league: bySide(ranked.map((members) => members.map(({ controller }) => controller))),
    ratings: bySide(
      ranked.map((members, side) => members.map((member) => ratingOf(leagues[side], member))),
    ),
  };
}

function reportOf(state: State): Report {
  const { generation, round, leagues } = state;
  const [{ members, best }] = leagues;
  return {
    generation,
    round,
    ...standingsOf(state),
    rating: bySide(leagues.map((league) => ratingOf(league, league.members[league.best]))),
    ...(leagues.length === 1 && round > 0 && { bestFitness: meanOf(members[best]) }),
  };
}

export function selfPlayMethod(
  settings: Settings,
): Method<SelfPlayResult<unknown, unknown, unknown, unknown>, never, Report> {
  let state = firstState(settings);
  return {
    call: "selfPlay",
    subject: settings.game,
    identity: {
      "the optimizer": settings.optimizer.name,
      "the number of leagues": settings.starts.length,
      leagueSize: settings.leagueSize,
      episodesPerCandidate: settings.episodesPerCandidate,
    },
    state: {
      save: () => saveState(settings, state),
      restore(saved) {
        const restored = restoreState(settings, saved);
        if (typeof restored === "string") return restored;
        state = restored;
        return undefined;
      },
    },
    *run(loop) {
      for (;;) {
        const isDue = state.credit < 0 && state.generation % state.learners.length === 0;
        if (isDue) openRound(settings, state);
        while (state.judged !== undefined) yield* judge(settings, state, loop);
        if (state.generation >= settings.generations) return "budget";
        yield* playGeneration(settings, state, loop);
        yield { kind: "progress", report: reportOf(state) };
      }
    },
    result: ({ stopReason, episodes, steps }) => ({
      ...standingsOf(state),
      history: state.history.records.map((record) => ({
        ...record,
        rating: bySide(record.rating),
        worstFitness: bySide(record.worstFitness),
      })),
      stopReason,
      episodes,
      steps,
    }),
  };
}
