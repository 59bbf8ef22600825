// The league's part of self-play: new players join it, and `best` is judged afresh.
import { deriveSeed, type EpisodeJob, type Metrics, type Side } from "@hybrid/core";
import { boundedFitness, type Loop, type Work } from "@hybrid/core/kit";
import { addToTally, mean } from "@hybrid/internal";
import { showsCycle } from "./cycles";
import { SIDES } from "./game-options";
import { addRecord } from "./history";
import { admit, dropRedundant, ratingOf } from "./league";
import { isConsistent } from "./lookahead";
import {
  doubtfulPairings,
  noteCeilings,
  type Pairing,
  surestMember,
  trustedMember,
} from "./maximin";
import { followRound, newcomerOf } from "./newcomers";
import { rivalsOf, type Settings, type State } from "./state";

/** The matches of a pairing in one batch. */
const MATCHES: number = 4;
/** The batches that follow the newcomers' first matches. */
const RACES: number = 4;
/** The matches that the searches get for each that judges. */
const SEARCH_SHARE: number = 5;

/** Plays each league's pairings on fresh seeds, and enters both players' results. */
function* play(state: State, pairings: Pairing[][], family: number): Work<void, never> {
  const { leagues } = state;
  // With like sides a result is the mean of two matches on one seed, so a favoured side cancels.
  const sidesOf = (own: number): readonly Side[] => (leagues.length > 1 ? [own as Side] : SIDES);
  const meetings = pairings.flatMap((list, own) =>
    list.flatMap(([member, rival]) =>
      Array.from({ length: MATCHES / sidesOf(own).length }, (_, at) => ({
        player: leagues[own].members[member],
        opponent: rivalsOf(state, own).members[rival],
        member,
        rival,
        sides: sidesOf(own),
        seed: deriveSeed(family, own * MATCHES + at),
      })),
    ),
  );
  const jobs = meetings.flatMap(({ player, opponent, sides, seed }) =>
    sides.map(
      (side): EpisodeJob => ({
        controller: player.controller,
        seed,
        match: { opponent: opponent.controller, side },
      }),
    ),
  );
  const { outcomes } = yield { kind: "episodes", stage: 0, jobs };

  for (const [at, { player, opponent, member, rival, sides }] of meetings.entries()) {
    const played = outcomes.slice(at * sides.length, (at + 1) * sides.length) as Metrics[];
    const meanIn = (name: string): number => mean(played.map((each) => boundedFitness(each[name])));
    addToTally(player.results[rival], meanIn("fitness"));
    if (opponent !== player) addToTally(opponent.results[member], meanIn("opponentFitness"));
  }
  state.credit += SEARCH_SHARE * jobs.length;
}

/** The pairings that have no result yet, each once. */
function unplayed({ leagues }: State): Pairing[][] {
  const pairings = leagues[0].members.flatMap(({ results }, member) =>
    results.flatMap(({ count }, rival): Pairing[] =>
      count === 0 && (leagues.length > 1 || rival <= member) ? [[member, rival]] : [],
    ),
  );
  return [pairings];
}

/** Adds a member to each league, in place of another if it is full. */
export function openRound({ leagueSize }: Settings, state: State): void {
  const { leagues, learners } = state;
  state.round++;
  const newcomers = learners.map((each) => newcomerOf(each, state));
  for (const [own, league] of leagues.entries()) {
    if (league.members.length >= leagueSize) dropRedundant(league, rivalsOf(state, own));
  }
  for (const [own, league] of leagues.entries())
    admit(league, rivalsOf(state, own), newcomers[own]);
  state.judged = 0;
  state.credit = 0;
}

function closeRound(settings: Settings, state: State, loop: Loop): void {
  const { leagues, round, generation } = state;
  const shows = showsCycle(leagues);
  for (const [own, league] of leagues.entries()) {
    if (shows && !league.cycles) state.learners[own].idle = 0;
    league.cycles ||= shows;
    noteCeilings(league);
    const isPlain = !league.cycles && isConsistent(state.learners[own].main);
    league.best = isPlain ? surestMember(league) : trustedMember(league, rivalsOf(state, own));
    followRound(settings, state, own);
  }
  const bests = leagues.map(({ members, best }) => members[best]);
  const { episodes, steps } = loop.spent;
  addRecord(state.history, {
    ...{ round, generation, episodes, steps },
    rating: bests.map((best, own) => ratingOf(leagues[own], best)),
    worstFitness: bests.map(({ results }) => Math.min(...results.map((tally) => tally.mean))),
  });
  state.judged = undefined;
}

/** Plays the next batch of an open round. The newcomers meet everyone, and then the contenders race. */
export function* judge(settings: Settings, state: State, loop: Loop): Work<void, never> {
  const { judged = 0, round, leagues } = state;
  const pairings = judged === 0 ? unplayed(state) : leagues.map(doubtfulPairings);
  yield* play(state, pairings, deriveSeed(loop.seed("league", round), judged));
  state.judged = judged + 1;
  if (judged === Math.min(RACES, round)) closeRound(settings, state, loop);
}
