// Numbers as spreadsheets write them, with either decimal mark.

export type DecimalMark = "." | ",";

const SIGN: string = "[-+−]?";
const EXPONENT: string = "(?:[eE][-+]?\\d+)?";

function pattern(mark: string, separator: string): RegExp {
  const whole = `(?:\\d+|[1-9]\\d{0,2}(?:[${separator} '’\\u00a0\\u202f]\\d{3})+)`;
  return new RegExp(`^${SIGN}(?:${whole}(?:[${mark}]\\d*)?|[${mark}]\\d+)${EXPONENT}$`);
}

const PATTERNS: Record<DecimalMark, RegExp> = { ".": pattern(".", ","), ",": pattern(",", ".") };

export function isNumeral(cell: string): boolean {
  return PATTERNS["."].test(cell) || PATTERNS[","].test(cell);
}

/** Whether a cell is a different number under each mark, as `1,234` is. */
export function isAmbiguous(cell: string): boolean {
  return /^[-+−]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}

/** The decimal mark that a cell must have, if only one makes it a number. */
export function markOf(cell: string): DecimalMark | undefined {
  const [point, comma] = [PATTERNS["."].test(cell), PATTERNS[","].test(cell)];
  return point === comma ? undefined : point ? "." : ",";
}

/** The number in a cell, or NaN. `mark` decides an ambiguous cell, which without one is NaN too. */
export function numberOf(cell: string, mark: DecimalMark | undefined): number {
  const isPlain = mark === "." || !cell.includes(".");
  if (isPlain && /^-?[\d.]+$/.test(cell)) return Number(cell) + 0;
  const own = isAmbiguous(cell) ? mark : (markOf(cell) ?? ".");
  if (!own || !PATTERNS[own].test(cell)) return Number.NaN;
  const digits = cell.replace(own === "." ? /[,\s'’]/g : /[.\s'’]/g, "");
  return Number(digits.replace(",", ".").replace("−", "-")) + 0;
}
