// How a slice crosses to a thread. The threads wait while a message is written and read, so it
// leaves out the slice's numbers, and whatever the thread has been sent before.
import type { Batch, Controller } from "@hybrid/core";
import { controllerOf } from "../slices/controllers";
import type { Share } from "../slices/share";
import { type Slice, unpackSlice } from "../slices/slice";
import { countsIn, readVectors } from "./slice-memory";

/** A slice whose vectors are in shared memory, and the number of threads that are to play it. */
export interface Posting {
  readonly slice: Slice;
  readonly memory: Float64Array;
  readonly threads: number;
}

/** A posting as it is sent. */
export interface Letter {
  readonly batch: Slice["batch"];
  readonly threads: number;
  /** These two are left out if they are the last letter's. */
  readonly subject: string | undefined;
  readonly memory: Float64Array | undefined;
  /** How many of the earlier controllers the thread is to keep. */
  readonly kept: number;
  /** Each controller's text, or its place among those. */
  readonly controllers: readonly (string | number)[];
}

/** A letter as its thread reads it. */
export interface Assignment {
  readonly subject: string;
  readonly batch: Batch;
  readonly share: Share;
}

/** Caps the controllers that a thread keeps, by the length of their texts. */
const MOST_REMEMBERED: number = 1_000_000;
const SLICES_REMEMBERED: number = 4;

/** The calling thread's end of the line to a thread. */
export class Outbox {
  private subject: string | undefined;
  private memory: Float64Array | undefined;
  private readonly places: Map<string, number> = new Map();
  private textLength: number = 0;

  write({ slice, memory, threads }: Posting): Letter {
    const { places } = this;
    // Room for a few slices like this one, or a large controller would be sent with each.
    const needed = slice.controllers.reduce((sum, text) => sum + text.length, 0);
    if (this.textLength > MOST_REMEMBERED + SLICES_REMEMBERED * needed) {
      places.clear();
      this.textLength = 0;
    }
    const letter: Letter = {
      batch: slice.batch,
      threads,
      subject: slice.subject === this.subject ? undefined : slice.subject,
      memory: memory === this.memory ? undefined : memory,
      kept: places.size,
      controllers: slice.controllers.map((text) => places.get(text) ?? this.remember(text)),
    };
    this.subject = slice.subject;
    this.memory = memory;
    return letter;
  }

  private remember(text: string): string {
    this.places.set(text, this.places.size);
    this.textLength += text.length;
    return text;
  }
}

/** The thread's end. */
export class Inbox {
  private subject: string = "";
  private memory: Float64Array = new Float64Array(1);
  private counts: Int32Array = countsIn(this.memory);
  /** A controller that comes again is the same object, and so is packed for the kernel only once. */
  private readonly known: Controller[] = [];

  read(letter: Letter): Assignment {
    const { batch, threads, subject = this.subject, memory } = letter;
    const { known } = this;
    this.subject = subject;
    if (memory) {
      this.memory = memory;
      this.counts = countsIn(memory);
    }
    known.length = letter.kept;
    const controllers: Controller[] = [];
    for (const sent of letter.controllers)
      controllers.push(known[typeof sent === "string" ? known.push(controllerOf(sent)) - 1 : sent]);
    return {
      subject,
      batch: unpackSlice({ batch, vectors: readVectors(this.memory) }, controllers),
      share: { threads, counts: this.counts },
    };
  }
}
