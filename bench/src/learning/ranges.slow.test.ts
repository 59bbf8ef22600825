import { geometricMean } from "@hybrid/bench-support";
import { poleBalancing } from "@hybrid/envs";
import { expect, test } from "vitest";
import { challenges } from "../tasks/challenges";
import { fromNothing, fromRules } from "./control";

const poles = {
  name: "poles",
  task: poleBalancing({ poles: 1, velocities: true }),
  success: "solved",
};

test.each([fromRules(challenges.crane), fromRules(challenges.lander), fromNothing(poles)])(
  "$name takes at most 1.5 times the episodes with no ranges, or far too wide ones",
  async ({ attempt }) => {
    const costWith = async (ranges) => {
      const costs = [];
      for (let seed = 1; seed <= 4; seed++) costs.push((await attempt(seed, ranges)).cost);
      return geometricMean(costs);
    };
    const limit = 1.5 * (await costWith("stated"));
    expect(await costWith("none")).toBeLessThan(limit);
    expect(await costWith("wide")).toBeLessThan(limit);
  },
);
