import { byId, path, svg } from "../dom";
import { percent, shortCount } from "../format";
import type { Run } from "../jobs/train";
import { episodeAxis } from "./episode-axis";

const MARGIN = { left: 42, right: 16, top: 10, bottom: 40 } as const;
const SHARES: readonly number[] = [0, 0.25, 0.5, 0.75, 1];

/** The learning curve. It is drawn in pixels, so that its text keeps its size on any screen. */
export class Curve {
  private readonly picture: SVGElement = byId("curve");
  private run: Run | undefined;

  constructor() {
    new ResizeObserver(() => this.draw()).observe(this.picture);
  }

  show(run: Run | undefined): void {
    if (run === this.run) return;
    this.run = run;
    this.draw();
  }

  private draw(): void {
    const { episodes: spent = 0, curve = [] } = this.run ?? {};
    const { width, height } = this.picture.getBoundingClientRect();
    const { share, ticks } = episodeAxis(spent);
    const [left, right] = [MARGIN.left, width - MARGIN.right];
    const x = (episodes: number): number => left + share(episodes) * (right - left);
    const y = (success: number): number =>
      MARGIN.top + (1 - success) * (height - MARGIN.top - MARGIN.bottom);
    this.picture.replaceChildren(
      ...SHARES.flatMap((tick) => [
        path("grid", `M${left} ${y(tick)}H${right}`),
        svg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, percent(tick)),
      ]),
      ...ticks.flatMap((tick) => [
        path("grid", `M${x(tick)} ${y(1)}V${y(0) + 4}`),
        svg("text", { x: x(tick), y: y(0) + 18 }, shortCount(tick)),
      ]),
      svg("text", { x: (left + right) / 2, y: height - 4 }, "episodes of training, on a log scale"),
    );
    if (curve.length === 0) return;

    // The best rules stay the best until the next are found, so the curve goes in steps.
    const steps = curve.map(({ episodes, success }) => `H${x(episodes)}V${y(success)}`);
    const line = `M${left} ${y(curve[0].success)}${steps.join("")}H${x(spent)}`;
    this.picture.append(
      path("area", `${line}V${y(0)}H${left}z`),
      path("line", line),
      svg("circle", { class: "tip", cx: x(spent), cy: y(curve[curve.length - 1].success), r: 3.5 }),
    );
  }
}
