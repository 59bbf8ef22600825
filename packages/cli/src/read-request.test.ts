import { expect, test } from "vitest";
import { createProgram } from "./program";
import { readRequest } from "./read-request";
import { specOf } from "./tasks/task-spec";

async function parse(line) {
  const requests = [];
  await createProgram(async (...given) => {
    requests.push(readRequest(...given));
  }).parseAsync(line.split(" "), { from: "user" });
  return requests[0];
}

test("files are told apart by their endings, and limits become constraints", async () => {
  expect(
    await parse("revise a.ts a.rules --steps 1.5M --seed 0 --max hit=0 --min gas=1 --max gas=2"),
  ).toEqual({
    command: "revise",
    file: "a.rules",
    options: {
      task: "a.ts",
      steps: 1_500_000,
      seed: 0,
      constraints: { hit: { max: 0 }, gas: { min: 1, max: 2 } },
    },
  });
});

test.each([
  ["revise a.rules a.ts --epsiodes 3", "Did you mean --episodes?"],
  ["revise a.rules a.ts --episodes 1.5", "Expected a whole number"],
  ["revise a.rules a.csv --time-limit 3", "--time-limit is for a simulator"],
  ["revise a.rules a.ts --sensors x", "--sensors is for --gym or a CSV"],
  ["revise a.rules a.ts --gym Id", "Expected one task, but got Id and a.ts"],
])("%s is refused", async (line, message) => {
  await expect(parse(line)).rejects.toThrow(message);
});

test("Gymnasium's names come from the flags, or else from the rules' comments", () => {
  const rules = "% Sensors: x y\r\n# actions: engine = off, main\r\nengine = off.";
  expect(specOf({ gym: "Id" }, rules).options).toEqual({
    sensors: ["x", "y"],
    actions: { engine: ["off", "main"] },
  });
  expect(specOf({ gym: "Id", actions: "a=u,v,b=w,z" }, rules).options.actions).toEqual({
    a: ["u", "v"],
    b: ["w", "z"],
  });
});
