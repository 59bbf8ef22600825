// Tidies rules, with the simulator as the judge.
import { printRule } from "../../syntax/print-rules";
import { sizeOf } from "../changes";
import type { Draft } from "../draft";
import { type Judge, tidy, tidyingCost } from "../tidy";
import type { Champion } from "./champion";
import type { Climb } from "./climb";
import { HarmTest } from "./harm";
import { withOffset } from "./offsets";
import { withFactor } from "./pruning";
import type { Job, RevisionReport, Trials } from "./trials";
import type { Visits } from "./visits";

export interface Evidence {
  /** States that the champion visits. */
  readonly visits: Visits;
  /** About how many episodes the tidying may play. When they run out, it goes by the states alone. */
  readonly episodes: number;
  /**
   * Only the last tidying rounds numbers, and takes out the user's dead parts. Until then, those may
   * come back to life.
   */
  readonly last?: Pick<Judge, "actsAlike" | "isConstant">;
}

/** The rules that differ between two drafts. */
function stepOf(from: Draft, to: Draft): string {
  const [old, now] = [from, to].map(({ lines }) => lines.map(({ rule }) => printRule(rule)));
  const changed = (own: string[], other: Set<string>): string[] =>
    own.filter((rule) => !other.has(rule));
  return `${changed(old, new Set(now))} → ${changed(now, new Set(old))}`;
}

/** The champion without what does not pay. Each plainer draft goes to `onKept` as it is found. */
function simplified(
  trials: Trials,
  champion: Champion,
  { visits, episodes, last }: Evidence,
  onKept?: (draft: Draft) => void,
): Job<Draft> {
  const steps = tidyingCost(champion.draft) * (last ? 1 : 0.4);
  const test = new HarmTest(trials, champion, visits, episodes, steps);
  // What another rule's tidying changes is too slight for a step to be worth a second test.
  const refused = new Set<string>();
  return tidy<RevisionReport>(champion.draft, {
    actsAlike: () => false,
    ...last,
    withFactor: (draft, factor, value) => withFactor(draft, visits, factor, value),
    withOffset: (draft, number, value) => withOffset(draft, visits, number, value),
    isEarly: !last,
    *accepts(plainer, present, how) {
      const saving = sizeOf(present) - sizeOf(plainer);
      const step = stepOf(present, plainer);
      if (!(last || saving > 0) || refused.has(step)) return false;
      if (!(yield* test.passes(plainer, present, how, saving))) {
        refused.add(step);
        return false;
      }
      onKept?.(plainer);
      return true;
    },
  });
}

/** Takes out of the champion what does not pay. */
export function* simplify(trials: Trials, champion: Champion, evidence: Evidence): Job {
  champion.forgetScores();
  champion.crown(yield* simplified(trials, champion, evidence, (draft) => champion.crown(draft)));
}

/** The champion with the digits that its visited states can spare. It plays nothing, and changes nothing. */
export function roundedChampion({ trials, champion, lastVisits: visits }: Climb): Draft {
  if (!visits) return champion.draft;
  const work = simplified(trials, champion, {
    visits,
    episodes: 0,
    last: { actsAlike: () => false },
  });
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
