// Turns users' names into identifiers that are valid, free, and in a language's own style.

export type Role = "local" | "constant" | "function" | "type" | "field" | "value";

/** How a language spells names. */
export interface Spelling {
  /** Keywords, and names that the language's libraries or the printed code already use. */
  readonly reserved: RegExp;
  readonly isAscii: boolean;
  /** `words` are in lower case, and `file` are those of the controller's name. */
  spell(role: Role, words: readonly string[], file: readonly string[]): string;
}

const MOST_LETTERS: number = 48;

/** Letters that even old compilers of C#, Python and JavaScript take, in either case. */
const PORTABLE: RegExp = /[a-z0-9à-öø-žά-ώа-џא-תء-غف-يぁ-ゔァ-ヺー一-龥가-힣]/u;

function codeOf(character: string): string {
  return ` u${character.codePointAt(0)?.toString(16)} `;
}

/** A letter that cannot stand in a name loses its accent, or else becomes its code point. */
function spelledOut(letter: string, isAscii: boolean): string {
  if (!isAscii && PORTABLE.test(letter)) return letter;
  return /^[a-z0-9]/.exec(letter.normalize("NFD"))?.[0] ?? (letter === "ß" ? "ss" : codeOf(letter));
}

/** The words of a name, in lower case. */
export function wordsOf(name: string, isAscii: boolean): string[] {
  const spaced = Array.from(name.normalize("NFKC"))
    .slice(0, MOST_LETTERS)
    .join("")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .replace(/^-(?=\d)/, "minus ")
    .toLowerCase();
  const words = spaced.match(/[\p{L}\p{N}]+/gu)?.join(" ");
  const text = words
    ? words.replace(/[^ ]/gu, (letter) => spelledOut(letter, isAscii))
    : spaced.replace(/./gsu, codeOf);
  return text.match(/\S+/g) ?? ["unnamed"];
}

export function snakeCase(words: readonly string[]): string {
  return words.join("_");
}

export function upperCase(words: readonly string[]): string {
  return snakeCase(words).toUpperCase();
}

export function camelCase(words: readonly string[]): string {
  const joined = words.map((word, at) => {
    if (at === 0) return word;
    const runsOn = /^\d/.test(word) && /\d$/.test(words[at - 1]);
    return runsOn ? `_${word}` : word[0].toUpperCase() + word.slice(1);
  });
  return joined.join("");
}

export function pascalCase(words: readonly string[]): string {
  return camelCase(["", ...words]);
}

/** A pattern for whole names, from patterns between spaces. */
export function anyOf(patterns: string): RegExp {
  return new RegExp(`^(?:${patterns.trim().split(/\s+/).join("|")})$`);
}

/** One scope of names, in which the first to ask for a name gets it. */
export class Names {
  private readonly taken: Set<string> = new Set();
  private readonly counts: Map<string, number> = new Map();

  constructor(
    private readonly spelling: Spelling,
    private readonly file: string,
  ) {}

  /** A new identifier, made of these names in turn. */
  take(role: Role, ...names: string[]): string {
    const { isAscii, reserved, spell } = this.spelling;
    const words = names.flatMap((name) => wordsOf(name, isAscii));
    const spelled = (more: string[]): string =>
      spell(role, [...words, ...more], wordsOf(this.file, isAscii))
        .normalize("NFKC")
        .replace(/^\d/, "_$&");
    const stem = spelled([]);
    for (let count = (this.counts.get(stem) ?? 0) + 1; ; count++) {
      const wanted = count > 1 ? spelled([String(count)]) : stem;
      const name = reserved.test(wanted) ? `${wanted}_` : wanted;
      if (this.taken.has(name)) continue;
      this.counts.set(stem, count);
      this.taken.add(name);
      return name;
    }
  }
}
