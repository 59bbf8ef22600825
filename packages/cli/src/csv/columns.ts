// Gives the columns names that rules can use, and gathers `rays[0]`, `rays[1]`, … into vectors.
import { show } from "@hybrid/internal";
import { UNREADABLE } from "../files";
import type { Table } from "./table";

/** One field's cells. */
export interface Column {
  readonly name: string;
  /** The places of its cells in a row: several for a vector. */
  readonly places: number[];
  readonly isVector: boolean;
}

const UNIT: RegExp = /(?<=\S)\s*(\([^()]*\)|\[[^[\]]*\])$/;
const ENTRY: RegExp = /^(.*\S)\s*\[(\d+)\]$/;

/** The same text for spellings that differ only in case, spaces and punctuation. */
function fold(name: string): string {
  const letters = name.normalize("NFKC").toLowerCase();
  return letters.replace(/[^\p{L}\p{M}\p{N}]/gu, "") || letters;
}

/** Finds a word among known ones: as it is spelt, or else as `spelling` sees it. */
export function matcher(
  known: Iterable<string>,
  spelling: (word: string) => string = fold,
): (word: string) => string | undefined {
  const exact = new Set(known);
  const loose = new Map([...exact].reverse().map((each) => [spelling(each), each]));
  return (word) => (exact.has(word) ? word : loose.get(spelling(word)));
}

function identifier(header: string): string {
  const words = header.normalize("NFKC").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["column"];
  const name = words.join("_");
  const isPlain = words.length === 1 && /\p{Ll}\p{Lu}/u.test(name);
  return (isPlain ? name : name.toLowerCase()).replace(/^(?=\p{N}|(not|and|or|if)$)/u, "_");
}

/** The columns of a table. A header takes the spelling of a `known` name that it matches. */
export function columnsOf({ file, headers }: Table, known: Iterable<string>): Column[] {
  const match = matcher(known);
  const parts = headers.map((header, place) => {
    const [, stem = header || `column ${place + 1}`, index] = ENTRY.exec(header) ?? [];
    return { header, place, stem, index };
  });
  const nameOf = (stem: string): string => {
    const bare = stem.replace(UNIT, "");
    return match(stem) ?? match(bare) ?? identifier(bare);
  };
  // `speed (m/s)` beside `speed (mph)`, or `V` beside `v`, keep what tells them apart.
  const stems = new Map<string, Set<string>>();
  for (const { stem } of parts) stems.set(nameOf(stem), new Set(stems.get(nameOf(stem))).add(stem));
  const columns = new Map<string, Column>();
  for (const { header, place, stem, index } of parts) {
    const isShared = (stems.get(nameOf(stem))?.size ?? 0) > 1;
    const name = !isShared ? nameOf(stem) : UNIT.test(stem) ? identifier(stem) : stem;
    if (stem.replace(UNIT, "").includes(UNREADABLE)) {
      throw new Error(`${file}: the header ${show(header)} is not UTF-8. Save it as "CSV UTF-8".`);
    }
    const column = columns.get(name) ?? { name, places: [], isVector: index !== undefined };
    const entry = Number(index ?? 0);
    const other =
      column.isVector === (index !== undefined) ? column.places[entry] : column.places[0];
    if (other !== undefined) {
      throw new Error(
        `${file}: columns ${other + 1} and ${place + 1} are both named ${show(header)}. Rename one.`,
      );
    }
    column.places[entry] = place;
    columns.set(name, column);
  }
  for (const { name, places } of columns.values()) {
    const gap = places.findIndex((_, at) => !(at in places));
    if (gap >= 0)
      throw new Error(`${file}: the vector ${show(name)} has no column ${name}[${gap}].`);
  }
  return [...columns.values()];
}
