// What the exported text looks like. That it runs, in every language, is in toolchains.slow.test.ts.
import { boolean, choice, deserialize, extend, integer, real, serialize } from "@hybrid/core";
import { LANGUAGES, toSource } from "@hybrid/export";
import { compileRules } from "@hybrid/rules";
import { expect, test } from "vitest";
import { TOOLCHAINS } from "./testing/toolchains";
import { edgeTrials, expectAgreement, networkTrials, ruleTrials } from "./testing/trials";

const fields = {
  sensors: { hp: real(0, 100), distance: real(), sees: boolean(), ammo: integer(0, 8) },
  actions: { mode: choice("hold", "chase", "flee"), fire: boolean(), pace: real(0, 1) },
};

const text = `% A guard.

param gain = 0.05 in 0..0.2.  % How eagerly it closes in.
const reach = 8.

% Run when hurt.
mode = flee :- hp < 30.
mode = chase :- distance > reach.

/* Take aim, and
   let the gun cool. */
fire :- streak(sees) > 1,  # Steady.
  % Not too soon.
  since(fire) > 4.  // Only in bursts.

pace = gain * distance - 0.002 * hp.

% Never charge with an empty gun.
mode != chase ::- ammo = 0.
pace <= 0.3 ::- sees.
`;
const guard = compileRules(text, fields);
const python = (controller) => toSource(controller, { language: "python" });

test("rules are named constants and ifs, with every comment", () => {
  expect(python(guard)).toContain(`# A guard.

# How eagerly it closes in.
GAIN = 0.05
REACH = 8.0

MODE_FLEE_MAX_HP = 30.0
FIRE_MIN_SEES_STREAK = 1.0
FIRE_MIN_STEPS_SINCE_FIRE = 4.0
PACE_HP_GAIN = 0.002
`);
  expect(python(guard)).toContain(`
        # Never charge with an empty gun.
        mode_chase_forbidden = ammo == 0.0

        # Run when hurt.
        if hp < MODE_FLEE_MAX_HP:
            mode = "flee"
        elif distance > REACH and not mode_chase_forbidden:
            mode = "chase"
        else:
            mode = "hold"

        sees_streak = self.prev_sees_streak + 1.0 if sees else 0.0

        # Take aim, and
        # let the gun cool.
        # Steady.
        # Not too soon.
        # Only in bursts.
        fire = (
            sees_streak > FIRE_MIN_SEES_STREAK and self.steps_since_fire > FIRE_MIN_STEPS_SINCE_FIRE
        )

        pace = GAIN * distance - PACE_HP_GAIN * hp
        pace = _clip(pace, 0.0, 1.0)
        if sees:
            pace = _min(pace, 0.3)
`);
});

test.each(LANGUAGES)("%s is the same however the rules were compiled or saved", (language) => {
  const plain = toSource(compileRules(text, fields, { learn: "thresholds" }), { language });
  const fromWindows = compileRules(`\ufeff${text.replaceAll("\n", "\r\n")}`, fields);
  const saved = deserialize(serialize(guard));
  for (const each of [guard, saved, fromWindows, compileRules(text, fields, { flatten: true })]) {
    expect(each.layers).not.toEqual([]);
    expect(toSource(each, { language })).toBe(plain);
  }
});

test("learned numbers keep the rules, and any change to the network does not", () => {
  const changed = (at) => ({ ...guard, weights: guard.weights.with(at, 33.5) });
  expect(python(changed(guard.weights.lastIndexOf(30)))).toBe(
    python(guard).replace("HP = 30.0", "HP = 33.5"),
  );
  for (const each of [
    changed(0),
    extend(guard, { units: 1 }),
    compileRules(text, fields, { weight: 4 }),
  ]) {
    expect(python(each)).toContain("_run_network(self.units)");
  }
});

test("the JavaScript acts as createPolicy does", () => {
  const trials = [...ruleTrials(7), ...networkTrials(5), ...edgeTrials()];
  expectAgreement(trials, TOOLCHAINS.javascript.run(trials));
});

test("a name that had to change stands beside its identifier", () => {
  const sensors = {
    int: real(),
    windSpeed: real(),
    "wind speed": real(),
    größe: real(),
    高: real(),
  };
  const controller = compileRules("go :- int > 0.", { sensors, actions: { go: boolean() } });
  expect(toSource(controller, { language: "c", name: "My 2nd-car" })).toContain(`typedef struct {
    double int_;
    double wind_speed;
    double wind_speed_2; // "wind speed"
    double grosse; // "größe"
    double u9ad8; // "高"
} my_2nd_car_sensors;`);
});

test.each([
  [undefined, 'the option "language" is missing'],
  [{ language: "rust" }, 'the option "language" is "rust"; expected ("c" | "csharp"'],
  [{ language: "c", name: " " }, 'the option "name" is " "'],
  [{ language: "c", nmae: "x" }, 'unknown option "nmae". Did you mean "name"?'],
])("refuses the options %j", (options, message) => {
  expect(() => toSource(guard, options)).toThrow(message);
});

test("refuses what is no controller, and damaged rules beside a network", () => {
  expect(() => toSource(text, { language: "c" })).toThrow("toSource: expected a controller");
  const damaged = { ...guard, written: { ...guard.written, results: [] } };
  expect(() => python(damaged)).toThrow("toSource: the controller is not valid");
});
