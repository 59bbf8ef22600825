import { expect, test } from "vitest";
import { episodeAxis } from "./episode-axis";

test.each([2000, 50_000, 1e6, 1e8])(
  "after %d episodes, the first 2,000 still have room, and so has each label",
  (spent) => {
    const { share, ticks } = episodeAxis(spent);
    expect([share(0), share(spent)]).toEqual([0, 1]);
    expect(share(2000)).toBeGreaterThan(0.2);
    const gaps = ticks.slice(1).map((tick, at) => share(tick) - share(ticks[at]));
    expect(Math.min(...gaps)).toBeGreaterThan(0.09);
  },
);
