import type { Signature, Subject } from "@hybrid/core";
import { gameOf, isGame, isTask, signatureDifference, stageOf } from "@hybrid/core/kit";
import { show } from "@hybrid/internal";

interface Description {
  readonly kind: string;
  /** A task's fields, or those of each side of a game. */
  readonly signatures: readonly Signature[];
}

const GAME: string = "a game";

function kindOf(subject: unknown): string {
  if (isTask(subject)) return "fitness" in subject ? "a problem" : "a task";
  const isList = Array.isArray(subject) && subject.length > 0 && subject.every(isTask);
  if (isList) return `a list of ${subject.length} ${subject.length > 1 ? "tasks" : "task"}`;
  return show(subject);
}

function descriptionOf(subject: unknown, stage: number): Description {
  const game = gameOf(subject, stage);
  const owners = game?.sides ?? [stageOf(subject, stage)].filter(isTask);
  const signatures = owners.map(({ sensors, actions }) => ({ sensors, actions }));
  return { kind: game ? GAME : kindOf(subject), signatures };
}

/** Whether jobs can run against a value. */
export function isSubject(value: unknown): value is Subject {
  return (
    typeof value === "function" || isGame(value) || isTask(Array.isArray(value) ? value[0] : value)
  );
}

/** What a worker can check of a subject without seeing its code: its kind and its fields. */
export function describeSubject(subject: Subject, stage: number): string {
  return JSON.stringify({ stage, ...descriptionOf(subject, stage) });
}

/** JSON writes the infinite end of a sensor's range as null. */
function withOpenEnds(key: string, value: unknown): unknown {
  if (value !== null) return value;
  return key === "min" ? -Infinity : Infinity;
}

/** How a worker's own subject differs from the one described, as a sentence. */
export function subjectDifference(described: string, own: Subject): string | undefined {
  const wanted: Description & { stage: number } = JSON.parse(described, withOpenEnds);
  const { kind, signatures } = descriptionOf(own, wanted.stage);
  if (kind !== wanted.kind) {
    const hint = " Only controllers travel as opponents: to meet a function, export the task.";
    return `it is ${kind}, but the run has ${wanted.kind}.${kind === GAME ? hint : ""}`;
  }
  return signatures
    .map((fields, at) =>
      signatureDifference(["the run's task", wanted.signatures[at]], ["the worker's", fields]),
    )
    .find(Boolean);
}
