// Turns edits into players, leaving out those that would be played in vain.
import { checkedOf, type Draft, rulesOf, textOf } from "../draft";
import { type Edit, FLIPS } from "../edits";
import type { Champion } from "./champion";
import type { Entrant } from "./race";
import type { Job, Trials } from "./trials";
import type { Visits } from "./visits";

export interface Candidate extends Entrant {
  readonly draft: Draft;
  readonly edit: Edit;
}

/** For each candidate that is wanted, at most so many edits are looked at. */
const LOOKS: number = 1.5;
/** Dropping a rule that is the wrong way round gains too, but only turning it round names the mistake. */
const CREDIT: number = 0.7;

/** Up to `count` valid edits that decide otherwise than the present draft, and than each other. */
export function* candidatesOf(
  trials: Trials,
  { champion, visits }: { champion: Champion; visits: Visits },
  edits: readonly (Edit | undefined)[],
  count: number,
): Job<Candidate[]> {
  const present = champion.draft;
  const digestOf = (draft: Draft): number =>
    visits.digests.ofRules(rulesOf(draft), () => trials.playerOf(draft).controller);
  const seen = new Set<number | string>([textOf(present), digestOf(present)]);
  // Where a rule has never held, its flip decides as dropping its condition does, but only in those states.
  const flips = new Set<number | string>(seen);
  const found: Candidate[] = [];
  for (const edit of edits.filter((each) => each !== undefined).slice(0, LOOKS * count)) {
    if (found.length >= count) break;
    yield;
    const draft = trials.known(edit.apply());
    if (seen.has(textOf(draft)) || !checkedOf(draft)) continue;
    seen.add(textOf(draft));
    const [digest, isFlip] = [digestOf(draft), FLIPS.includes(edit.kind)];
    if ((isFlip ? flips : seen).has(digest)) continue;
    seen.add(digest);
    if (isFlip) flips.add(digest);
    const [player, credit] = [trials.playerOf(draft), isFlip ? 1 : CREDIT];
    found.push({ edit, draft, player, credit, handicap: champion.costOf(draft) });
  }
  return found;
}
