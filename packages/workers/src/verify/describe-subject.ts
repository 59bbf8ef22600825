import type { Signature, Subject } from "@hybrid/core";
import { isTask, signatureDifference } from "@hybrid/core/kit";
import { show } from "@hybrid/internal";

interface Description {
  readonly kind: string;
  readonly signature?: Signature;
}

function kindOf(subject: unknown): string {
  if (isTask(subject)) return "fitness" in subject ? "a problem" : "a task";
  const isList = Array.isArray(subject) && subject.length > 0 && subject.every(isTask);
  if (isList) return `a list of ${subject.length} ${subject.length > 1 ? "tasks" : "task"}`;
  return show(subject);
}

function descriptionOf(subject: unknown, stage: number): Description {
  const task: unknown = Array.isArray(subject) ? subject[stage] : subject;
  const signature = isTask(task) ? { sensors: task.sensors, actions: task.actions } : undefined;
  return { kind: kindOf(subject), signature };
}

/** Whether jobs can run against a value. */
export function isSubject(value: unknown): value is Subject {
  return typeof value === "function" || isTask(Array.isArray(value) ? value[0] : value);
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
  const { kind, signature } = descriptionOf(own, wanted.stage);
  if (kind !== wanted.kind) return `it is ${kind}, but the run has ${wanted.kind}.`;
  if (!signature || !wanted.signature) return undefined;
  return signatureDifference(["the run's task", wanted.signature], ["the worker's", signature]);
}
