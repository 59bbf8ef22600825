// Reads and writes the user's files.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { messageOf } from "@hybrid/internal";
import writeFileAtomic from "write-file-atomic";

/** A file as it was when it was read. */
export interface TextFile {
  readonly path: string;
  readonly bytes: Buffer;
  readonly text: string;
}

/** What a byte that is not UTF-8 is read as. */
export const UNREADABLE: string = "\ufffd";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
};

/** The folder that holds this package and its siblings, which in a checkout is no `node_modules`. */
const PACKAGES: string = fileURLToPath(new URL("../../", import.meta.url));

/** Whether a path, or a line of a stack, is of the user's own code. */
export function isUsersCode(place: string): boolean {
  return !/node:|node_modules/.test(place) && !place.includes(PACKAGES);
}

export function readTextFile(path: string): TextFile {
  try {
    const bytes = readFileSync(path);
    return { path, bytes, text: legacyHookDecode(bytes) };
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new Error(`Could not read ${path}: ${cause}.`);
  }
}

/** A text in the encoding of a file that was read. */
export function encodeLike(file: TextFile | undefined, text: string): Buffer {
  const encoding = file && getBOMEncoding(file.bytes);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Replaces a file all at once. A link stays a link, and the file keeps its mode. */
export function writeFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, content);
}
