// The step of a climb that gives one action the user's rules back, and climbs again from there.
import { leavesOf } from "../../syntax/tree";
import { sizeOf } from "../changes";
import { checkedOf, type Draft, draftOf, restored, rulesOf, withLines } from "../draft";
import type { Climb } from "./climb";
import { mend } from "./editing";
import { type Focus, focusOn, rulesBehind } from "./focus";
import { explore, guess } from "./guessing";
import { tuneWithTerms } from "./term-tuning";
import type { Job } from "./trials";

/** So many likely mends are tuned with terms, beside the one that pays at once. */
const RIVALS: number = 3;

/** A draft in which one action has the user's own rules again. The most changed has every other turn. */
function withActionReset(draft: Draft, turn: number): { start: Draft; focus: Focus } {
  const resets = Object.keys(draft.input.actions).map((action) => {
    const focus = focusOn([draft.input, rulesOf(draft)].flatMap((r) => rulesBehind(r, action)));
    const others = draft.lines.filter(({ rule, origin }) => !focus(origin ?? rule));
    const own = draftOf(draft.input).lines.filter(({ rule }) => focus(rule));
    return { start: withLines(draft, own.reduce(restored, others)), focus };
  });
  const fresh = resets
    .filter(({ start }) => checkedOf(start) && sizeOf(start) < sizeOf(draft))
    .sort((a, b) => sizeOf(a.start) - sizeOf(b.start));
  const at = turn % 2 === 0 ? 0 : Math.ceil(turn / 2) % (fresh.length + 1);
  const start = fresh[at]?.start ?? draftOf(draft.input);
  // If no other action has had an edit, its mistake may be the one that was hidden.
  return { start, focus: sizeOf(start) > 0 ? fresh[at].focus : () => true };
}

function hasGuesses({ lines }: Draft): boolean {
  return lines.some(
    ({ rule, origin }) => !origin || leavesOf(rule.body).length > leavesOf(origin.body).length,
  );
}

/**
 * An early edit may only hide a mistake, which stands out once the other actions are right. So another
 * climb starts from the user's rules for one action. With fewer changes, it need not be quite as good.
 */
export function* startAgain(main: Climb, episodes: number): Job {
  const { start, focus } = withActionReset(main.champion.draft, main.round - 1);
  const [other, guesses] = [main.branch(start), hasGuesses(main.champion.draft)];
  const likely = yield* mend(other, 0.25 * episodes, { focus });
  if (yield* main.offer(other.champion.draft, 0.1 * episodes)) return;
  // An added term may hide a missing rule, too, so every other round looks for one anyway.
  if (main.round > 1 && (guesses || main.round % 2 === 0)) {
    const passed = likely.filter((draft) => !other.champion.lineage.includes(draft));
    const given = passed.slice(0, 1).map((draft) => ({ draft, focus }));
    yield* explore(other, 0.65 * episodes, { given });
  } else {
    if (guesses) yield* guess(other, 0.3 * episodes, {});
    const drafts = new Set([other.champion.draft, ...likely.slice(0, RIVALS)]);
    const rivals = Array.from(drafts, (draft) => ({ draft, focus }));
    yield* tuneWithTerms(other, (guesses ? 0.35 : 0.6) * episodes, {}, rivals);
  }
  yield* main.offer(other.champion.draft, 0.1 * episodes);
}
