import type { Field, Signature } from "@hybrid/core";

/** How a task states its sensors' ranges: as its author did, not at all, or 1,000 times too wide. */
export const RANGES = ["stated", "none", "wide"] as const;
export type Ranges = (typeof RANGES)[number];

const WIDENING: number = 1000;

function restated(field: Field, ranges: Ranges): Field {
  if (ranges === "stated" || (field.kind !== "real" && field.kind !== "vector")) return field;
  if (ranges === "none") return { ...field, min: -Infinity, max: Infinity };
  // A quantity that is never negative keeps its floor, and so lies at one end of its range.
  const min = field.min < 0 ? WIDENING * field.min : field.min;
  return { ...field, min, max: min + WIDENING * (field.max - field.min) };
}

/** The same task, with its real sensors' ranges stated in this way. */
export function withRanges<T extends Signature>(task: T, ranges: Ranges = "stated"): T {
  const entries = Object.entries(task.sensors).map(([name, field]) => [
    name,
    restated(field, ranges),
  ]);
  return { ...task, sensors: Object.fromEntries(entries) };
}
