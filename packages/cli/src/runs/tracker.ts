// Passes a run's progress to the terminal, and keeps its curve and its best on disk in case it is killed.
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "../files";
import { amounts, brief } from "../format";
import type { Job } from "../request";
import { Curve, type Point } from "./curve";
import type { Best, Learned } from "./method";
import type { RunRecord } from "./run-folder";

const [SHOW_MS, SAVE_MS]: number[] = [100, 2000];
const MOST_FIGURES: number = 8;

export class Tracker {
  readonly curve: Curve;
  /** Whether this run has got anywhere by itself. */
  hasAdvanced: boolean = false;
  private shownAt: number = -Infinity;
  private savedAt: number = -Infinity;

  constructor(
    private readonly job: Job,
    private readonly file: string,
    private readonly budget: RunRecord["budget"],
    private readonly saveBest: (best: Best) => void,
  ) {
    this.curve = new Curve(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : []);
  }

  add(point: Point, spent: Learned["spent"], best?: Best): void {
    this.hasAdvanced = true;
    this.curve.add(point);
    const now = performance.now();
    if (now - this.savedAt > SAVE_MS) {
      this.save();
      if (best) this.saveBest(best);
    }
    if (now - this.shownAt < SHOW_MS) return;
    this.shownAt = now;
    const shares = Object.entries(this.budget).flatMap(([unit, limit]) =>
      limit ? spent[unit] / limit : [],
    );
    const { latest, means } = this.curve.points.at(-1) as Point;
    const list = (figures: Point["means"]): string =>
      Object.entries(figures)
        .slice(0, MOST_FIGURES)
        .map(([name, value]) => `${name} ${brief(value ?? Number.NaN, 3)}`)
        .join("  ");
    this.job.show({
      share: shares.length > 0 ? Math.min(1, Math.max(...shares)) : undefined,
      spent: amounts(spent, ", "),
      figures: [list(latest), list(means) && `tried lately: ${list(means)}`]
        .filter(Boolean)
        .join("  |  "),
    });
  }

  save(): void {
    this.savedAt = performance.now();
    writeFile(this.file, JSON.stringify(this.curve.points));
  }
}
