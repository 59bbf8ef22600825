// Finds the table in the text of a CSV file.
import Papa from "papaparse";
import { isNumeral } from "./numbers";

export interface Table {
  readonly file: string;
  readonly delimiter: string;
  readonly headers: readonly string[];
  /** Each has a trimmed cell for every header. */
  readonly rows: readonly (readonly string[])[];
  /** Where each row stands, as a spreadsheet counts. */
  readonly rowNumbers: readonly number[];
}

/** In order of preference: a file with tabs or semicolons may have commas in its numbers. */
const DELIMITERS: readonly string[] = ["\t", ";", ",", "|"];
const PREVIEW_CHARACTERS: number = 1 << 20;
const PREVIEW_ROWS: number = 50;

/** The parser leaves the quotes on a cell that has a space before them. */
function tidy(cell: string): string {
  const text = cell.trim();
  return text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1).trim() : text;
}

function filledIn(row: readonly string[]): number {
  return row.reduce((count, cell) => count + +(cell.trim() !== ""), 0);
}

/** The delimiter that splits the most rows into the same number of cells. */
function delimiterOf(text: string): string {
  const start = text.slice(0, PREVIEW_CHARACTERS);
  const scores = DELIMITERS.map((delimiter) => {
    const counts = new Map<number, number>();
    for (const { length } of Papa.parse<string[]>(start, { delimiter, preview: PREVIEW_ROWS }).data)
      if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    return Math.max(0, ...counts.values());
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** The first row that is about as full as the fullest, since titles and notes may stand above it. */
function headerIndex(rows: readonly string[][]): number {
  const counts = rows.slice(0, PREVIEW_ROWS).map(filledIn);
  const fullest = Math.max(...counts);
  // A line that starts with # is the header only if the data follow it, as NumPy writes them.
  const isNote = (at: number): boolean =>
    rows[at][0].startsWith("#") && !rows[at + 1]?.map(tidy).some(isNumeral);
  return counts.findIndex((count, at) => count > fullest / 2 && !isNote(at));
}

export function parseTable(file: string, typed: string): Table {
  if (typed.includes("\0")) {
    throw new Error(`${file} is not text, or is UTF-16 with no byte order mark. Save it as CSV.`);
  }
  const text = typed.replace(/\r\n?/g, "\n");
  const delimiter = delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (errors.length > 0) {
    throw new Error(
      `${file}, row ${(errors[0].row ?? 0) + 1}: a quoted cell does not end where its closing quote should be.`,
    );
  }
  const first = headerIndex(data);
  if (first < 0) throw new Error(`${file} is empty.`);
  const headers = data[first].map(tidy);
  if (headers.filter(isNumeral).length >= filledIn(headers) / 2) {
    throw new Error(`${file}, row ${first + 1}: expected the columns' names, but found numbers.`);
  }
  const width = headers.findLastIndex(Boolean) + 1;
  if (width < 2)
    throw new Error(
      `${file}, row ${first + 1}: found one column. Part the cells by commas, semicolons or tabs.`,
    );
  const [rows, rowNumbers]: [string[][], number[]] = [[], []];
  for (let at = first + 1; at < data.length; at++) {
    const row = data[at].map(tidy);
    const isComment = row[0][0] === "#" && filledIn(row) === 1;
    // Logs that were joined end to end repeat their header.
    if (isComment || !row.some(Boolean) || row.every((cell, at) => cell === headers[at])) continue;
    if (row.findLastIndex(Boolean) >= headers.length) {
      const hint = delimiter === "," ? " A cell that holds a comma needs quotes." : "";
      throw new Error(
        `${file}, row ${at + 1}: it has ${row.length} cells, but the header has ${width}.${hint}`,
      );
    }
    if (row.length < width) {
      row.push(...new Array<string>(width - row.length).fill(""));
    }
    rows.push(row);
    rowNumbers.push(at + 1);
  }
  if (rows.length === 0) throw new Error(`${file} has no rows below its header.`);
  return { file, delimiter, headers: headers.slice(0, width), rows, rowNumbers };
}
