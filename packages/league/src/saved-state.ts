// Self-play in a checkpoint; docs/checkpoints.md describes it. Every later release reads the record.
import { deserialize, serialize } from "@hybrid/core";
import { type SavedState, searchDifference } from "@hybrid/core/kit";
import type { League, Member } from "./league";
import { type Learners, type Settings, type State, startLearners } from "./state";

/** Raise it when the form of `Learners` changes. */
const WORKING_VERSION: number = 3;

type SavedMember = Omit<Member, "controller"> & { readonly controller: { version: number } };

interface SelfPlayRecord extends Omit<State, "leagues" | "learners"> {
  readonly leagues: readonly (Omit<League, "members"> & { readonly members: SavedMember[] })[];
  readonly versions: { readonly working: number; readonly optimizer: number };
  readonly optimizerSettings?: object;
}

export function saveState(
  { optimizer }: Settings,
  { learners, leagues, ...rest }: State,
): SavedState {
  const record: SelfPlayRecord = {
    ...rest,
    leagues: leagues.map(({ members, ...standing }) => ({
      members: members.map((member) => ({
        ...member,
        controller: JSON.parse(serialize(member.controller)),
      })),
      ...standing,
    })),
    versions: { working: WORKING_VERSION, optimizer: optimizer.stateVersion ?? 1 },
    optimizerSettings: optimizer.settings,
  };
  return { record, working: learners };
}

/** The state in a checkpoint, or how that run differs from the one that `settings` describe. */
export function restoreState(settings: Settings, saved: SavedState): State | string {
  const { optimizer, starts } = settings;
  const { versions, optimizerSettings, ...record } = saved.record as SelfPlayRecord;
  for (const [side, { members }] of record.leagues.entries()) {
    const was = { start: members[0].controller, versions, optimizerSettings };
    const difference = searchDifference(was, { start: starts[side], optimizer });
    if (difference) return difference;
  }
  const leagues = record.leagues.map(
    ({ members, ...standing }): League => ({
      members: members.map((member) => ({
        ...member,
        controller: deserialize(JSON.stringify(member.controller)),
      })),
      ...standing,
    }),
  );
  const isCurrent =
    versions.working === WORKING_VERSION && versions.optimizer === (optimizer.stateVersion ?? 1);
  const learners = isCurrent ? (saved.working as Learners[]) : startLearners(settings, leagues);
  return { ...record, leagues, learners };
}
