// The steps of a climb that look for what the rules lack.
import { additions } from "./additions";
import type { Climb, StepOptions } from "./climb";
import { drawCheapEdits, MOST_RACES } from "./editing";
import { numberGuesses } from "./number-guesses";
import { tuneWithTerms } from "./term-tuning";
import type { Job } from "./trials";
import { EPISODES_PER_RIVAL, type Rival, tuneRivals, withItsHead } from "./tuning";

/** Exploring races so many changes of value, and tunes so many rivals. */
const [VALUES, RIVALS]: number[] = [12, 4];

/** Races guesses that come from the visited states, and tunes the best, for as long as that gains much. */
export function* guess(climb: Climb, episodes: number, { spare }: StepOptions): Job {
  const { champion, random, options } = climb;
  for (let turn = 1; turn <= MOST_RACES; turn++) {
    const [before, visits] = [champion.draft, yield* climb.visits()];
    const [racing, tuning] = [climb.racing, 1 - climb.racing].map((share) => share * episodes);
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
    // Terms come before the next guess, which would only make up for their lack.
    if (hasLeapt) yield* tuneWithTerms(climb, tuning, { spare }, [withItsHead(ranked[0])]);
    else yield* tuneRivals(climb, best.map(withItsHead), tuning, EPISODES_PER_RIVAL.head);
    // With nothing gained so far, a missing rule is all that is left to look for.
    const isStuck = turn === 1 && champion.gain < champion.spread;
    if (!isStuck && !hasLeapt && (champion.draft === before || !champion.hasLeapt)) return;
  }
}

/**
 * Rules whose numbers are tuned lose by nearly any edit, until the numbers around it have moved too. So
 * the least harmful guesses and changes of value, and any `given` rivals, are tuned with terms, and the
 * best of them goes on.
 */
export function* explore(
  climb: Climb,
  episodes: number,
  { given = [] }: StepOptions & { readonly given?: readonly Rival[] },
): Job {
  const { champion, random, options } = climb;
  const [visits, count] = [yield* climb.visits(), 2 * climb.widthFor(episodes)];
  const guesses = additions(champion.draft, visits, random, count, options.memory);
  const values = (yield* drawCheapEdits(climb)).filter(
    ({ kind }) => kind === "head" || kind === "fill",
  );
  const added = yield* climb.rank(guesses, 0.2 * episodes);
  const changed = yield* climb.rank(values.slice(0, VALUES), 0.04 * episodes);
  if (added.length > 0) yield* climb.offer(added[0].draft, 0.06 * episodes);
  const rivals = [
    ...added.slice(0, 1),
    ...changed.slice(0, 1),
    ...added.slice(1),
    ...changed.slice(1),
  ];
  yield* tuneWithTerms(
    climb,
    0.76 * episodes,
    {},
    [...given, ...rivals.map(withItsHead)].slice(0, RIVALS),
  );
}
