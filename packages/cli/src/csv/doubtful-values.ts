import type { Field } from "@hybrid/core";
import { nearestName, show } from "@hybrid/internal";
import { type Cells, spellingOf } from "./cells";
import type { Column } from "./columns";

/** A value that is this many times rarer than one like it may be a slip for that one. */
const RARER: number = 20;
const MOST_VALUES: number = 200;

/** Notes on the values of an inferred choice that may be slips, in the rules or in the log. */
export function doubtfulValues(cells: Cells, column: Column, field: Field): string[] {
  if (field.kind !== "choice") return [];
  const { file, rowNumbers } = cells.table;
  const texts = cells.textsOf(column);
  if (field.values.length > MOST_VALUES) {
    throw new Error(
      `${file}, row ${rowNumbers[0]}, column ${show(column.name)}: ${show(texts[0])} is no number, and the column has ${field.values.length} different texts. A choice may have ${MOST_VALUES}.`,
    );
  }
  const spellings = new Map([...new Set(texts)].map((text) => [text, spellingOf(text)]));
  const counts = new Map<string | undefined, number>();
  for (const text of texts)
    counts.set(spellings.get(text), (counts.get(spellings.get(text)) ?? 0) + 1);
  const countOf = (value: string): number => counts.get(spellingOf(value)) ?? 0;
  return field.values.flatMap((value) => {
    if (countOf(value) === 0)
      return `No row has ${column.name} = ${show(value)}, which the rules name.`;
    const likely = nearestName(
      value,
      field.values.filter((other) => countOf(other) >= RARER * countOf(value)),
    );
    if (likely === undefined) return [];
    const row = rowNumbers[texts.findIndex((text) => spellings.get(text) === spellingOf(value))];
    return `${file}, row ${row}: ${column.name} is ${show(value)}, which counts as a value of its own. Is it ${show(likely)}?`;
  });
}
