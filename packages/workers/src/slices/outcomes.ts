import type { Metrics, Outcome } from "@hybrid/core";

/** Outcomes that all have the same metrics, row by row. */
interface Table {
  readonly names: readonly string[];
  readonly values: Float64Array;
}

/** An outcome to copy. A copy has each name as its own property, even "__proto__". */
interface Blank {
  readonly names: readonly string[];
  readonly metrics: Metrics;
}

/** Outcomes as they travel. To clone a small object takes about as long as a very short episode. */
export type PackedOutcomes = readonly Outcome[] | Table;

/** Makes a table of checked outcomes, if they all have the same metrics in the same order. */
export function packOutcomes(outcomes: readonly Outcome[]): PackedOutcomes {
  if (typeof outcomes[0] !== "object") return outcomes;
  const names = Object.keys(outcomes[0]);
  const values = new Float64Array(names.length * outcomes.length);
  let at = 0;
  for (const outcome of outcomes as readonly Metrics[]) {
    let column = 0;
    for (const name in outcome) {
      if (name !== names[column++]) return outcomes;
      values[at++] = outcome[name];
    }
    if (column !== names.length) return outcomes;
  }
  return { names, values };
}

/** The last table's blank. A new one costs more than a short slice's outcomes do. */
let last: Blank = { names: [], metrics: {} as Metrics };

function blankFor(names: readonly string[]): Blank {
  if (names.length === last.names.length && names.every((name, at) => name === last.names[at]))
    return last;
  const metrics = Object.fromEntries(names.map((name) => [name, 0.5])) as Metrics;
  last = { names: Object.keys(metrics), metrics };
  return last;
}

/** The outcomes that `packOutcomes` packed. */
export function unpackOutcomes(packed: PackedOutcomes): readonly Outcome[] {
  if (!("names" in packed)) return packed;
  const { values } = packed;
  const { names, metrics } = blankFor(packed.names);
  const outcomes: Outcome[] = [];
  for (let at = 0; at < values.length; ) {
    const outcome = { ...metrics };
    for (let column = 0; column < names.length; column++) outcome[names[column]] = values[at++];
    outcomes.push(outcome);
  }
  return outcomes;
}
