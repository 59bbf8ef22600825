// Numbers and tables, as the terminal and the report both show them.
import type { Evaluation, Feasibility, Signature } from "@hybrid/core";
import { describeField } from "@hybrid/core/kit";

/** A number to four digits, or to the unit if it has more. */
export function brief(value: number, digits: number = 4): string {
  if (Number.isNaN(value)) return "?";
  const isLong = Math.abs(value) >= 10 ** digits && Math.abs(value) < 1e15;
  return String(isLong ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function counted(count: number, unit: string): string {
  return `${count.toLocaleString("en-US")} ${unit}${count === 1 ? "" : "s"}`;
}

/** `1,000 episodes`, or `15 episodes and 300 steps`, from `{ episodes, steps }`. */
export function amounts(
  counts: Readonly<Record<string, number | undefined>>,
  joint: string,
): string {
  const given = Object.entries(counts).flatMap(([units, count]) =>
    count === undefined ? [] : counted(count, units.slice(0, -1)),
  );
  return given.join(joint);
}

export function printTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  return rows
    .map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at])).join("   ")}`.trimEnd())
    .join("\n");
}

/** A header, and a row for each metric with its mean and standard error in each evaluation. */
export function scoreRows(columns: Readonly<Record<string, Evaluation>>): string[][] {
  const evaluations = Object.values(columns);
  const metrics = new Set(["fitness", ...evaluations.flatMap(({ mean }) => Object.keys(mean))]);
  const cell = ({ mean, standardError }: Evaluation, metric: string): string => {
    const error = standardError[metric];
    return brief(mean[metric] ?? Number.NaN) + (error > 0 ? ` ± ${brief(error, 2)}` : "");
  };
  return [
    ["", ...Object.keys(columns)],
    ...[...metrics].map((metric) => [metric, ...evaluations.map((each) => cell(each, metric))]),
  ];
}

/** A sentence for each limit. */
export function limitLines({ constraints = {} }: Partial<Feasibility>): string[] {
  return Object.entries(constraints).map(([metric, { min, max, met, value, samples }]) => {
    const bounds = [
      min === undefined ? [] : `at least ${min}`,
      max === undefined ? [] : `at most ${max}`,
    ];
    const isWithin = value >= (min ?? -Infinity) && value <= (max ?? Infinity);
    const verdict = met ? "met" : isWithin ? "not sure without more episodes" : "NOT met";
    return `Limit on ${metric}, ${bounds.flat().join(" and ")}: ${verdict} (${brief(value)} in ${counted(samples, "episode")}).`;
  });
}

export function fieldRows({ sensors, actions }: Signature): string[][] {
  return Object.entries({ sensor: sensors, action: actions }).flatMap(([role, fields]) =>
    Object.entries(fields).map(([name, field]) => [role, name, describeField(field)]),
  );
}
