// What outlasts a reload. Each part has its own key, so that a tab never overwrites what it did not change.
import * as v from "valibot";
import type { Run, Settings } from "../jobs/train";

export interface Parts {
  draft: string;
  settings: Settings;
  /** The result on show, and then the other one that is kept. */
  results: Run[];
  /** The run under way, in case the page is closed. */
  running: Run | null;
}

const run = v.object({
  from: v.string(),
  text: v.string(),
  changes: v.array(
    v.object({
      kind: v.string(),
      line: v.number(),
      from: v.string(),
      to: v.string(),
      orphans: v.optional(v.array(v.number())),
      // JSON writes an unmeasured gain, NaN, as null.
      gain: v.fallback(v.number(), Number.NaN),
    }),
  ),
  episodes: v.number(),
  curve: v.pipe(v.array(v.object({ episodes: v.number(), success: v.number() })), v.nonEmpty()),
  isFinished: v.boolean(),
});

const SCHEMAS: Record<keyof Parts, v.GenericSchema> = {
  draft: v.string(),
  settings: v.object({ episodes: v.number(), seed: v.number() }),
  results: v.array(run),
  running: v.nullable(run),
};

/** One task's work, in `localStorage` as far as the browser allows, and always in memory. */
export class Saved {
  private readonly unsaved: Set<keyof Parts> = new Set();

  constructor(
    private readonly task: string,
    private readonly parts: Parts,
  ) {
    this.load();
  }

  /** False if a reload would lose something: storage is full, or turned off. */
  get isSafe(): boolean {
    return this.unsaved.size === 0;
  }

  /** Reads the parts again, as after another tab has changed them. */
  load(): void {
    for (const part of Object.keys(SCHEMAS) as (keyof Parts)[]) {
      if (this.unsaved.has(part)) continue;
      try {
        const stored = JSON.parse(localStorage.getItem(this.keyOf(part)) ?? "");
        Object.assign(this.parts, { [part]: v.parse(SCHEMAS[part], stored) });
      } catch {
        // A part that is missing or unreadable keeps its present value.
      }
    }
  }

  get<Part extends keyof Parts>(part: Part): Parts[Part] {
    return this.parts[part];
  }

  set<Part extends keyof Parts>(part: Part, value: Parts[Part]): void {
    this.parts[part] = value;
    try {
      localStorage.setItem(this.keyOf(part), JSON.stringify(value));
      this.unsaved.delete(part);
    } catch {
      this.unsaved.add(part);
    }
  }

  private keyOf(part: keyof Parts): string {
    return `hybrid-playground/${this.task}/${part}`;
  }
}
