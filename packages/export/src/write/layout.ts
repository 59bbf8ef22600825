// Code is built as nested lists of lines, in which tabs mark where a long line may break. Users' text
// never holds these marks, since every control character in it is escaped or dropped.

/** Lines, of which a nested block is indented. An empty line stays only between two others. */
export type Lines = readonly (string | { readonly block: Lines })[];

/** A space that may become a line break. Each further tab makes it a later resort. */
export const BREAK: string = "\t";
/** Round brackets that appear only if their line has to break, as Python needs. */
export const OPEN_IF_BROKEN: string = "\v";
export const CLOSE_IF_BROKEN: string = "\f";

const WIDTH: number = 100;

export function indented(...block: Lines): Lines[number] {
  return { block };
}

/** Text that breaks only after the text around it has. */
export function nested(text: string): string {
  return text.replace(/\t+/g, `$&${BREAK}`);
}

/** Items between commas. */
export function listed(items: readonly string[]): string {
  return items.map(nested).join(`,${BREAK}`);
}

/** The groups of lines, with an empty line between them. */
export function paragraphs(...groups: Lines[]): Lines {
  return groups.flatMap((group) => [...group, ""]);
}

function flat(text: string): string {
  return text.replace(/\t+/g, " ");
}

function filled(text: string, margin: string, hanging: string): string[] {
  const breaks = text.match(/\t+/g);
  if (!breaks || margin.length + flat(text).length <= WIDTH) return [margin + flat(text)];
  const first = breaks.reduce((least, { length }) => Math.min(least, length), Infinity);
  const lines: string[] = [];
  let hasRoom = false;
  for (const part of text.split(new RegExp(`(?<!\t)\t{${first}}(?!\t)`))) {
    const joined = `${lines.at(-1)} ${flat(part)}`;
    if (hasRoom && joined.length <= WIDTH) {
      lines[lines.length - 1] = joined;
      continue;
    }
    const own = filled(part, lines.length > 0 ? hanging : margin, `${hanging}    `);
    for (const line of own) lines.push(line);
    hasRoom = own.length === 1;
  }
  return lines;
}

function broken(line: string, margin: string, indent: string): string[] {
  const whole = filled(line.replace(/[\v\f]/g, ""), margin, margin + indent + indent);
  const [head, inner, tail] = line.split(/[\v\f]/);
  if (whole.length === 1 || inner === undefined) return whole;
  const inside = margin + indent;
  return [`${margin}${flat(head)}(`, ...filled(inner, inside, inside), `${margin})${flat(tail)}`];
}

function render(lines: Lines, margin: string, indent: string): string[] {
  const all = lines.flatMap((line) => {
    if (typeof line !== "string") return render(line.block, margin + indent, indent);
    return line.trim() === "" ? line : broken(line, margin, indent);
  });
  const last = all.findLastIndex((line) => line.trim() !== "");
  return all.filter((line, at) => at <= last && (line !== "" || Boolean(all[at - 1])));
}

/** The text of a file. A line of one space is an empty line that always stays. */
export function layOut(lines: Lines, indent: string): string {
  return `${render(lines, "", indent).join("\n").replace(/^ $/gm, "")}\n`;
}
