// All that a report's page is given. It is JSON, and the page shows each string as text.

export interface ReportData {
  readonly title: string;
  readonly summary: readonly string[];
  /** A header, and a row for each metric. */
  readonly scores: readonly (readonly string[])[];
  readonly scoresNote: string;
  readonly curves: Curves;
  /** Line, kind, from, to, and gain, if the run lists its changes. */
  readonly changes?: readonly ChangeRow[];
  readonly diff?: string;
  readonly lines: readonly RuleLine[];
  readonly firingNote: string;
  readonly episodes: readonly Recording[];
  readonly episodesNote: string;
}

export interface Curves {
  readonly unit: string;
  readonly x: readonly number[];
  readonly charts: readonly {
    title: string;
    series: { label: string; isSecondary: boolean; values: (number | null)[] }[];
  }[];
}

export interface ChangeRow {
  readonly line: number;
  readonly kind: string;
  readonly from: string;
  readonly to: string;
  readonly gain: string;
}

/** A line of the rules, with the share of the steps in which the rule that starts on it fired. */
export interface RuleLine {
  readonly text: string;
  readonly share?: number;
}

export type Cell = number | string | boolean;

/** An episode, or some rows of a log. */
export interface Recording {
  readonly title: string;
  readonly facts: string;
  readonly unit: "Step" | "Row";
  readonly sensors: readonly string[];
  readonly actions: readonly string[];
  /** The texts of rules and conditions, which frames refer to by index. */
  readonly texts: readonly string[];
  readonly frames: readonly Frame[];
}

export interface Frame {
  readonly at: number;
  readonly agent?: number;
  readonly sensors: readonly Cell[];
  readonly actions: readonly Cell[];
  /** What the log did, and whether the controller agrees. */
  readonly logged?: readonly (readonly [value: Cell, agrees: boolean])[];
  /** For each action, if there are rules. */
  readonly why?: readonly (Why | null)[];
}

/** What decided, and how its rule stood, followed by the rules that had priority and did not hold. */
export type Why = readonly [
  by: "rule" | "safety" | "default" | "network",
  own: Tried | null,
  earlier: readonly Tried[],
];

export type Tried = readonly [line: number, text: number, tests: readonly Test[]];

/** A condition. Those of an intermediate follow it, one deeper. */
export type Test = readonly [text: number, holds: 0 | 1, values: string, depth: number];
