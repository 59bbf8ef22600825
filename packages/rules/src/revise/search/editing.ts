// The step of a climb that tries the cheap edits.
import { log, rankDescending } from "@hybrid/internal";
import { type Draft, rulesOf, textOf } from "../draft";
import { cheapEdits, type Edit, FLIPS } from "../edits";
import type { Candidate } from "./candidates";
import type { Climb, StepOptions } from "./climb";
import type { Focus } from "./focus";
import { forgottenConditions, forgottenDefaults, forgottenValues } from "./omissions";
import { valueAt } from "./sites";
import type { Job } from "./trials";
import { EPISODES_PER_RIVAL, tuneRivals, withItsHead } from "./tuning";

/** The most races in one step. */
export const MOST_RACES: number = 3;

function ofKind(ranked: readonly Candidate[], kinds: readonly Edit["kind"][]): Candidate[] {
  return ranked.filter(({ edit }) => kinds.includes(edit.kind));
}

/** The cheap edits in a random order, in which those of busy rules are likely to be early. */
export function* drawCheapEdits(climb: Climb): Job<Edit[]> {
  const { draft } = climb.champion;
  const rows = (yield* climb.visits()).read(rulesOf(draft));
  const uses = rulesOf(draft).tree.rules.map(
    ({ body }) => rows.filter((row) => !body || valueAt(body, row)).length,
  );
  const edits = [
    ...cheapEdits(draft),
    ...forgottenConditions(draft),
    ...forgottenDefaults(draft),
    ...forgottenValues(draft),
  ];
  const keys = edits.map(({ at, kind }) => {
    const weight = (1 + uses[at] * uses[at]) * (FLIPS.includes(kind) || kind === "fill" ? 2 : 1);
    return log(climb.random.uniform()) / weight;
  });
  return rankDescending(keys).map((at) => edits[at]);
}

/** A winner points at its rule. In a long text, that rule's flips may not have been drawn, so they meet it now. */
function* withNearbyFlips(
  climb: Climb,
  ranked: Candidate[],
  untried: readonly Edit[],
  episodes: number,
): Job<Candidate[]> {
  const [winner, ...rest] = ranked;
  const flips = untried.filter(({ at, kind }) => at === winner?.edit.at && FLIPS.includes(kind));
  if (flips.length === 0) return ranked;
  return [...(yield* climb.rank([winner.edit, ...flips], episodes)), ...rest];
}

/** Races cheap edits. If these rules have had a race, its better entrants meet edits that are still untried. */
function* rankCheapEdits(climb: Climb, episodes: number, focus: Focus): Job<Candidate[]> {
  const { champion, openEdits } = climb;
  const [text, { rules }] = [textOf(champion.draft), rulesOf(champion.draft).tree];
  const open = openEdits.get(text) ?? (yield* drawCheapEdits(climb));
  const edits = open.filter(({ at }) => focus(rules[at]));
  const first = yield* climb.rank(edits, episodes);
  const last = Math.max(
    climb.widthFor(episodes),
    ...first.map(({ edit }) => edits.indexOf(edit) + 1),
  );
  const ranked = yield* withNearbyFlips(climb, first, edits.slice(last), episodes / 3);
  const beaten = new Set(edits.slice(0, last));
  for (const [at, { edit }] of ranked.entries())
    if (at < ranked.length / 3 || (FLIPS.includes(edit.kind) && climb.racing < 1))
      beaten.delete(edit);
  openEdits.set(
    text,
    open.filter((edit) => !beaten.has(edit)),
  );
  return ranked;
}

/**
 * Makes the cheap edits that plainly pay, and tunes the numbers. An edit may also hide a mistake, make up
 * for a poor number, or pay only once it is tuned. So the best are tuned as rivals of no edit at all.
 * Returns the likeliest mends of the first race, which may yet pay with more terms.
 */
export function* mend(
  climb: Climb,
  episodes: number,
  { focus = () => true }: StepOptions,
): Job<Draft[]> {
  const { champion } = climb;
  const tuning = (1 - climb.racing) * episodes;
  let passed: Candidate | undefined;
  let likely: Draft[] | undefined;
  for (let turn = 1; ; turn++) {
    const start = champion.draft;
    const ranked = yield* rankCheapEdits(climb, (climb.racing * episodes) / turn, focus);
    const wins = ranked.length > 0 && (yield* climb.offer(ranked[0].draft, episodes / 8));
    const [flips, values] = [ofKind(ranked, FLIPS), ofKind(ranked, ["head", "add", "fill"])];
    const firsts = [ofKind(ranked, ["fill"])[0], ofKind(ranked, ["swap"])[0], ...flips];
    likely ??= [...new Set(firsts.flatMap((each) => each?.draft ?? [])), start];
    const isPlain = wins && champion.hasLeapt && champion.lead > champion.spread;
    if (isPlain && turn < MOST_RACES) {
      [passed] = flips;
      continue;
    }
    // In rules that have been tuned, a flip would have shown already, but another value need not have.
    if (climb.round > 0 && !wins && turn === 1) {
      const guessed = values.filter(
        ({ edit }) => edit.kind === "head" && !start.lines[edit.at].origin,
      );
      const rivals = (guessed.length > 0 ? guessed : values).map(withItsHead);
      yield* tuneRivals(climb, rivals, tuning, EPISODES_PER_RIVAL.head);
      return likely;
    }
    const edited = [passed, flips[0], ranked[0], flips[1], values[0], flips[2]];
    const first = isPlain || climb.round > 0 ? champion.draft : start;
    const drafts = new Set([first, ...edited.flatMap((each) => each?.draft ?? [])]);
    const rivals = Array.from(drafts, (draft) => ({ draft, focus }));
    yield* tuneRivals(climb, rivals, tuning, EPISODES_PER_RIVAL.whole);
    return likely;
  }
}
