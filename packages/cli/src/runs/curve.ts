// A run's learning curves, in a bounded number of points however long it runs.

export interface Point {
  /** The episodes, epochs or edits so far. */
  readonly x: number;
  /** Figures that hold at `x`, such as the best fitness. */
  readonly latest: Readonly<Record<string, number>>;
  /** Means over the stretch since the point before. */
  readonly means: Readonly<Record<string, number>>;
}

const MOST_POINTS: number = 200;

function merged(from: number, first: Point, second: Point): Point {
  const share = (second.x - first.x) / (second.x - from || 1);
  const means = { ...first.means };
  for (const [name, value] of Object.entries(second.means))
    means[name] = Number.isFinite(means[name])
      ? means[name] + share * (value - means[name])
      : value;
  return { x: second.x, latest: { ...first.latest, ...second.latest }, means };
}

export class Curve {
  readonly points: Point[] = [];
  /** Points within one stretch of this width become one. */
  private width: number = 1;

  constructor(saved: readonly Point[] = []) {
    for (const point of saved) this.add(point);
  }

  add(point: Point): void {
    const { points } = this;
    // A resumed run may go on from before the last point that was saved.
    while (points.length > 0 && points[points.length - 1].x > point.x) points.pop();
    while (point.x > MOST_POINTS * this.width) {
      this.width *= 2;
      for (const earlier of points.splice(0)) this.append(earlier);
    }
    this.append(point);
  }

  private append(point: Point): void {
    const { points, width } = this;
    const last = points.at(-1);
    if (!last || Math.ceil(last.x / width) !== Math.ceil(point.x / width)) points.push(point);
    else points[points.length - 1] = merged(points.at(-2)?.x ?? 0, last, point);
  }
}
