// A CSV of logged play, as fields and examples.
import type { Example, Signature } from "@hybrid/core";
import { listKnown, show, suggest } from "@hybrid/internal";
import { Cells, isMissing } from "./cells";
import { type Column, columnsOf, matcher } from "./columns";
import { doubtfulValues } from "./doubtful-values";
import { inferField, reasonToLeaveOut } from "./infer-field";
import type { DecimalMark } from "./numbers";
import { parseTable, type Table } from "./table";
import type { Usage } from "./usage";

export interface LogOptions {
  readonly usage: Usage;
  /** The fields, if they are known already. */
  readonly fields?: Signature;
  /** Columns by name. Default: the rules' heads are the actions, and the rest are sensors. */
  readonly sensors?: readonly string[];
  readonly actions?: readonly string[];
  readonly ignore?: readonly string[];
  /** Leaves out every sensor that the rules do not name. */
  readonly isFinal?: boolean;
  readonly decimal?: DecimalMark;
  readonly skipIncomplete?: boolean;
}

export interface Log extends Signature {
  readonly examples: readonly Example[];
  readonly rowNumbers: readonly number[];
  /** What was decided for the user, who should be told. */
  readonly notes: readonly string[];
}

function pick(table: Table, columns: readonly Column[], names: readonly string[]): Column[] {
  const byName = new Map<string, Column>();
  for (const column of columns) byName.set(table.headers[column.places[0]], column);
  for (const column of columns) byName.set(column.name, column);
  const match = matcher(byName.keys());
  return names.map((name) => {
    const column = byName.get(match(name) ?? name);
    if (column) return column;
    const known = columns.map((each) => each.name);
    throw new Error(`${table.file} has no column ${show(name)}. ${suggest(name, known)}`);
  });
}

function chooseColumns(
  cells: Cells,
  options: LogOptions,
): { sensors: Column[]; actions: Column[]; leftOut: string[] } {
  const { table } = cells;
  const { usage, fields, ignore = [], isFinal } = options;
  const [sensorNames, actionNames] = (["sensors", "actions"] as const).map((role) =>
    fields ? Object.keys(fields[role]) : options[role],
  );
  const all = columnsOf(
    table,
    fields ? [...(sensorNames ?? []), ...(actionNames ?? [])] : usage.names,
  );
  const ignored = pick(table, all, ignore);
  const columns = all.filter((column) => !ignored.includes(column));
  const actions = actionNames
    ? pick(table, columns, actionNames)
    : columns.filter(({ name }) => usage.heads.has(name));
  if (actions.length === 0) {
    const known = listKnown(columns.map(({ name }) => name));
    throw new Error(
      `Which columns of ${table.file} are actions? Name them with --actions. ${known}`,
    );
  }
  const rest = columns.filter((column) => !actions.includes(column));
  if (sensorNames) return { sensors: pick(table, rest, sensorNames), actions, leftOut: [] };
  const leftOut: string[] = [];
  const sensors = rest.filter((column) => {
    if (usage.names.has(column.name)) return !usage.heads.has(column.name);
    const reason = !isFinal && reasonToLeaveOut(cells, column);
    if (reason) leftOut.push(`${column.name} (${reason})`);
    return !isFinal && !reason;
  });
  return { sensors, actions, leftOut };
}

function completeRows(table: Table, columns: readonly Column[]): Table {
  const places = columns.flatMap((column) => column.places);
  const isKept = table.rows.map((row) => !places.some((place) => isMissing(row[place])));
  if (!isKept.includes(true)) throw new Error(`Every row of ${table.file} has an empty cell.`);
  const kept = <T>(list: readonly T[]): T[] => list.filter((_, at) => isKept[at]);
  return { ...table, rows: kept(table.rows), rowNumbers: kept(table.rowNumbers) };
}

export function readLog(file: string, text: string, options: LogOptions): Log {
  const { usage, fields, decimal } = options;
  const whole = new Cells(parseTable(file, text), decimal);
  const { leftOut, ...chosen } = chooseColumns(whole, options);
  const columns = [...chosen.sensors, ...chosen.actions];
  const cells = options.skipIncomplete
    ? new Cells(completeRows(whole.table, columns), decimal)
    : whole;
  const { rowNumbers } = cells.table;
  const skipped = whole.table.rows.length - rowNumbers.length;
  const notes = [
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join(", ")}.`] : []),
    ...(skipped > 0 ? [`Rows skipped for an empty cell: ${skipped}.`] : []),
  ];
  const others = new Set(columns.map(({ name }) => name));
  const [sensors, actions] = (["sensors", "actions"] as const).map((role) => {
    const isAction = role === "actions";
    const read = chosen[role].map((column) => {
      const { name } = column;
      const field = fields?.[role][name] ?? inferField(cells, column, { usage, isAction, others });
      if (!fields) notes.push(...doubtfulValues(cells, column, field));
      return { name, field, values: cells.valuesOf(column, field, isAction) };
    });
    const fieldsByName = Object.fromEntries(read.map(({ name, field }) => [name, field]));
    const valuesAt = (row: number): Example["sensors"] => {
      const values: Record<string, unknown> = { ...fieldsByName };
      for (const each of read) values[each.name] = each.values[row];
      return values as Example["sensors"];
    };
    return { fields: fieldsByName, valuesAt };
  });
  const examples = rowNumbers.map((_, row) => ({
    sensors: sensors.valuesAt(row),
    actions: actions.valuesAt(row),
  }));
  return { sensors: sensors.fields, actions: actions.fields, examples, rowNumbers, notes };
}
