import { cmaEs } from "@hybrid/ec";
import { expect, test } from "vitest";
import { DESIGNS } from "./problems";
import { solve } from "./solve";

test.each(DESIGNS.filter(({ variables }) => variables.length < 8))(
  "$name is solved in a few hundred evaluations, and its best known value is not beaten",
  async (design) => {
    const { stopReason, value, evaluations } = await solve(design, cmaEs(), 1);
    expect(stopReason).toBe("target");
    expect(evaluations).toBeLessThan(1000);
    expect(value).toBeGreaterThan(design.best - 1e-6 * Math.abs(design.best));
  },
);
