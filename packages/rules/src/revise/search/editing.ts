// The steps of a climb that change the rules' structure.
import { log, rankDescending } from "@hybrid/internal";
import { rulesOf } from "../draft";
import { cheapEdits, type Edit, FLIPS } from "../edits";
import { additions } from "./additions";
import type { Candidate } from "./candidates";
import type { Climb } from "./climb";
import { numberGuesses } from "./number-guesses";
import type { Focus } from "./number-space";
import { forgottenConditions, forgottenDefaults } from "./omissions";
import { valueAt } from "./sites";
import type { Job } from "./trials";
import { type Rival, tuneRivals } from "./tuning";

/** A rival is tuned for at least about so many episodes: with all of its numbers, or those of one head. */
const EPISODES_PER_RIVAL = { whole: 110, head: 40 } as const;
const MOST_RIVALS: number = 6;
/** The share of a step's episodes that go to its race. */
const RACING: number = 0.4;
/** The most races in one step. */
const MOST_RACES: number = 3;

/** Tunes as many of the first rivals as there are episodes for. */
function tuneFirst(climb: Climb, rivals: readonly Rival[], episodes: number, each: number): Job {
  const count = Math.max(1, Math.min(Math.round(episodes / each), MOST_RIVALS));
  return tuneRivals(climb, rivals.slice(0, count), episodes);
}

function ofKind(ranked: readonly Candidate[], kinds: readonly Edit["kind"][]): Candidate[] {
  return ranked.filter(({ edit }) => kinds.includes(edit.kind));
}

/** A rival that tunes only the rules of the head that it has changed. */
function withItsHead({ draft, edit }: Candidate): Rival {
  const name = draft.lines[edit.at]?.rule.head.name;
  return { draft, focus: ({ head }) => head.name === name };
}

/** Races the cheap edits. Where there are too many, those of busy rules are the likeliest to be drawn. */
function* rankCheapEdits(climb: Climb, episodes: number, focus: Focus): Job<Candidate[]> {
  const { draft } = climb.champion;
  const { rules } = rulesOf(draft).tree;
  const rows = (yield* climb.visits()).read(rulesOf(draft));
  const uses = rules.map(({ body }) => rows.filter((row) => !body || valueAt(body, row)).length);
  const edits = [
    ...cheapEdits(draft),
    ...forgottenConditions(draft),
    ...forgottenDefaults(draft),
  ].filter(({ at }) => focus(rules[at]));
  const keys = edits.map(({ at, kind }) => {
    const weight = (1 + uses[at] * uses[at]) * (FLIPS.includes(kind) ? 2 : 1);
    return log(climb.random.uniform()) / weight;
  });
  return yield* climb.rank(
    rankDescending(keys).map((at) => edits[at]),
    episodes,
  );
}

/**
 * Makes the cheap edits that plainly pay, and tunes the numbers. An edit may also hide a mistake, make up
 * for a poor number, or pay only once it is tuned. So the best are tuned as rivals of no edit at all.
 */
export function* mend(climb: Climb, episodes: number, focus: Focus = () => true): Job {
  const { champion } = climb;
  const tuning = (1 - RACING) * episodes;
  let passed: Candidate | undefined;
  for (let turn = 1; ; turn++) {
    const start = champion.draft;
    const ranked = yield* rankCheapEdits(climb, (RACING * episodes) / turn, focus);
    const wins = ranked.length > 0 && (yield* climb.offer(ranked[0].draft, episodes / 8));
    const [flips, values] = [ofKind(ranked, FLIPS), ofKind(ranked, ["head", "add"])];
    const isPlain = wins && champion.hasLeapt && champion.lead > champion.spread;
    if (isPlain && turn < MOST_RACES) {
      [passed] = flips;
      continue;
    }
    // In rules that have been tuned, a flip would have shown already, but another value need not have.
    if (climb.round > 0 && !wins && turn === 1)
      return yield* tuneFirst(climb, values.map(withItsHead), tuning, EPISODES_PER_RIVAL.head);
    const edited = [passed, flips[0], ranked[0], flips[1], values[0], flips[2]];
    const first = isPlain || climb.round > 0 ? champion.draft : start;
    const drafts = new Set([first, ...edited.flatMap((each) => each?.draft ?? [])]);
    const rivals = Array.from(drafts, (draft) => ({ draft, focus }));
    return yield* tuneFirst(climb, rivals, tuning, EPISODES_PER_RIVAL.whole);
  }
}

/** Races guesses that come from the visited states, and tunes the best, for as long as that gains much. */
export function* guess(climb: Climb, episodes: number): Job {
  const { champion, random, options } = climb;
  for (let turn = 1; turn <= MOST_RACES; turn++) {
    const [before, visits] = [champion.draft, yield* climb.visits()];
    const [racing, tuning] = [RACING, 1 - RACING].map((share) => (share * episodes) / turn);
    const width = climb.widthFor(racing);
    const guesses = [
      ...numberGuesses(before, visits, random, Math.round(0.6 * width)),
      ...additions(before, visits, random, Math.round(1.6 * width), options.memory),
    ];
    random.shuffle(guesses);
    const ranked = yield* climb.rank(guesses, racing);
    const wins = ranked.length > 0 && (yield* climb.offer(ranked[0].draft, episodes / 6));
    const hasLeapt = wins && champion.hasLeapt;
    const best = ranked.filter(({ edit }, at) => edit.kind === "add" || (wins && at === 0));
    yield* tuneFirst(climb, best.map(withItsHead), tuning, EPISODES_PER_RIVAL.head);
    if (!hasLeapt && (champion.draft === before || !champion.hasLeapt)) return;
  }
}
