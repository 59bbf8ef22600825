import { LANGUAGES } from "@hybrid/export";
import { checkRules } from "@hybrid/rules";
import { expect, test } from "vitest";
import { SYNTAX_HELP } from "../cards/syntax-help";
import { FORMATS } from "../formats";
import { scenarios } from "../scenarios";
import { successRate } from "./check";
import { answer } from "./jobs";
import { replay } from "./replay";
import { writeFile } from "./write-file";

async function repliesTo(name, input) {
  const replies = [];
  await answer({ name, input: { scenario: "lander", seed: 1, ...input } }, (reply) =>
    replies.push(reply),
  );
  return replies;
}

test.each(["check", "replay", "train", "writeFile"])(
  "%s gives the place of an error",
  async (job) => {
    const input = { rules: "% first\nburn :- hieght < 3.", episodes: 100, format: "javascript" };
    const [{ problem }] = await repliesTo(job, input);
    expect(problem.message).toMatch(/^Line 2: .*"hieght"/);
    expect(problem.place).toEqual({ line: 2, column: 9, length: 6 });
  },
);

test("a check gives its warnings before its score", async () => {
  const [early, last] = await repliesTo("check", { rules: "burn :- height > 9, height < 1." });
  expect(early.value.warnings[0].message).toMatch(/^Line 1: .*never/);
  expect(last.value).toEqual({ ...early.value, success: 0 });
});

test("training gives the changes, and a curve from the old rules' score to the new ones'", async () => {
  const rules = scenarios.lander.rules.replace("speed < -10", "speed > -10");
  const replies = await repliesTo("train", { rules, episodes: 1000 });
  const { text, changes, curve, isFinished } = replies.at(-1).value;
  expect(isFinished).toBe(true);
  expect(changes[0].gain).toBeTypeOf("number");
  expect(curve[0].success).toBe(await successRate({ scenario: "lander", rules }));
  expect(curve.at(-1).success).toBe(await successRate({ scenario: "lander", rules: text }));
  // Stop keeps the last report, so that must be whole too.
  expect(replies.at(-2).value.changes).not.toEqual([]);
});

test.each(["", "burn ::- true.\npush = none ::- true."])(
  "training takes %j, which has no number to learn",
  async (rules) => {
    const replies = await repliesTo("train", { rules, episodes: 100 });
    expect(replies.at(-1).value.isFinished).toBe(true);
  },
);

test("a replay lights the rule that decides, and the intermediate that it rests on", async () => {
  const { frames, causes } = await replay({
    scenario: "lander",
    rules: scenarios.lander.rules,
    seed: 1,
  });
  const expected = frames
    .slice(0, -1)
    .map(({ sensors: { speed, height, offset, drift } }) => [
      speed < -10 ? [4, 2] : height < 15 && speed < -2 ? [5, 3] : [],
      [offset + 2 * drift > 3 ? 8 : offset + 2 * drift < -3 ? 9 : 10],
    ]);
  expect(causes.map((step) => step.map(({ lines }) => lines))).toEqual(expected);
  expect(new Set(expected.flat(2)).size).toBeGreaterThan(5);
});

test("a replay lights a safety rule, and not the rule that it overrules", async () => {
  const rules = "mode = chase.\nmode = hold.\nmode != chase ::- ammo < 8.\nfire.";
  const { causes } = await replay({ scenario: "guard", rules, seed: 1 });
  expect(causes[0][0]).toEqual({
    decision: "mode = chase",
    reason: "line 1: mode = chase.",
    lines: [1],
  });
  expect(causes[1][0]).toMatchObject({ decision: "mode = hold", lines: [2, 3] });
});

test.each(LANGUAGES)(
  "a download in %s has the rules' comments, and the calls that the page shows",
  (format) => {
    for (const [scenario, { rules }] of Object.entries(scenarios)) {
      const source = writeFile({ scenario, rules: `% My own words.\n${rules}`, format });
      expect(source).toMatch("My own words.");
      for (const call of FORMATS[format].usage(scenario).match(/\w+(?=\()/g)) {
        if (call !== "act") expect(source).toMatch(new RegExp(`\\b${call}\\b`));
      }
    }
  },
);

test("the syntax help's examples are valid", () => {
  const text = SYNTAX_HELP.map(([example]) => example).join("\n");
  expect(() => checkRules(text, scenarios.guard.task)).not.toThrow();
});

test.each(Object.entries(scenarios))(
  "the help for %s names only its own fields",
  (_, { task, meanings }) => {
    expect(Object.keys({ ...task.sensors, ...task.actions })).toEqual(
      expect.arrayContaining(Object.keys(meanings)),
    );
  },
);
