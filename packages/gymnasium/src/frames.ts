// What Node and `python/hybrid_server.py` say to each other.

/** Python writes this before its first frame. Whatever comes earlier was printed as it started. */
export const GREETING: string = "\0hybrid-gymnasium\0";

export const KINDS = {
  /** JSON. To Python, the id and options; from it, the spaces. */
  open: 0,
  /** JSON, to Python: the seed, and any guess of the controller. The start's row answers, then as `ahead`. */
  reset: 1,
  /** Numbers. To Python, an action. From it, rows: each an action, its reward and the observation. */
  step: 2,
  /** Empty, to Python: play some steps with the guess. A row answers each, if any. */
  ahead: 3,
  /** JSON, to Python: the number of steps to keep, since the next was a wrong guess. No rows. */
  back: 4,
  /** JSON, from Python, before the rows that end an episode: the numbers in its last `info`. */
  end: 5,
  /** JSON, from Python, which then ends. */
  failure: 6,
} as const;

export interface Frame {
  readonly kind: number;
  readonly body: Buffer;
}

const HEADER: number = 8;

function emptyFrame(kind: number, size: number): Buffer {
  const frame = Buffer.allocUnsafe(HEADER + size);
  frame.writeUInt32LE(kind, 0);
  frame.writeUInt32LE(size, 4);
  return frame;
}

export function jsonFrame(kind: number, value: unknown): Buffer {
  const text = JSON.stringify(value);
  const frame = emptyFrame(kind, Buffer.byteLength(text));
  frame.write(text, HEADER);
  return frame;
}

export function numbersFrame(kind: number, numbers: readonly number[]): Buffer {
  const frame = emptyFrame(kind, 8 * numbers.length);
  for (let at = 0; at < numbers.length; at++) frame.writeDoubleLE(numbers[at], HEADER + 8 * at);
  return frame;
}

export function jsonOf<Value>({ body }: Frame): Value {
  return JSON.parse(body.toString());
}

/** Cuts a stream of bytes into frames. */
export class FrameReader {
  private bytes: Buffer = Buffer.alloc(0);
  private at: number = 0;
  isGreeted: boolean = false;

  add(chunk: Buffer): void {
    const isEmpty = this.at === this.bytes.length;
    this.bytes = isEmpty ? chunk : Buffer.concat([this.bytes.subarray(this.at), chunk]);
    this.at = 0;
    if (this.isGreeted) return;
    const start = this.bytes.indexOf(GREETING);
    if (start >= 0) [this.isGreeted, this.at] = [true, start + GREETING.length];
  }

  /** The next frame, if all of it has come. */
  next(): Frame | undefined {
    const { bytes, at } = this;
    if (!this.isGreeted || bytes.length < at + HEADER) return undefined;
    const end = at + HEADER + bytes.readUInt32LE(at + 4);
    if (bytes.length < end) return undefined;
    this.at = end;
    return { kind: bytes.readUInt32LE(at), body: bytes.subarray(at + HEADER, end) };
  }
}
