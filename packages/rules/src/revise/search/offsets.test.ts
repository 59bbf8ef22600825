import { createRandom, real } from "@hybrid/core";
import { expect, it } from "vitest";
import { interpretRules } from "../../interpret/interpret-rules";
import { parseRules } from "../../syntax/parse-rules";
import { openDraft, textOf, withChangedRules } from "../draft";
import { tidy } from "../tidy";
import { withOffset } from "./offsets";
import { Visits } from "./visits";

const fields = { sensors: { heat: real() }, actions: { power: real(-99, 99) } };
const random = createRandom(1);
const steps = Array.from({ length: 50 }, () => ({
  sensors: { heat: 50 + random.normal() },
  actions: { power: 0 },
}));
const visits = new Visits({ decisions: [steps], fitness: Float64Array.of(0) }, {});
const powers = (draft) =>
  steps.map(({ sensors }) => sensors).map(interpretRules(textOf(draft), fields));
function actsAlike(a, b) {
  const others = powers(b);
  return powers(a).every(({ power }, at) => Math.abs(power - others[at].power) < 1e-6);
}

it.each([
  [
    "power = -0.1 * (heat - 50).",
    "power = -0.3 * (heat - 9) + 12.3.",
    "power = -0.3 * (heat - 50).",
  ],
  [
    "miss = heat - 50.\npower = -0.1 * miss.",
    "miss = heat - 70.\npower = -0.3 * miss - 6.",
    "miss = heat - 50.\npower = -0.3 * miss.",
  ],
])("gives back the set point of %s", (own, drifted, plain) => {
  const draft = withChangedRules(
    openDraft("test", own, fields),
    new Map(parseRules(drifted).rules.entries()),
  );
  const work = tidy(draft, {
    actsAlike,
    withOffset: (each, number, value) => withOffset(each, visits, number, value),
    *accepts(a, b) {
      yield;
      return actsAlike(a, b);
    },
  });
  let step = work.next();
  while (!step.done) step = work.next();
  expect(textOf(step.value)).toBe(plain);
});
