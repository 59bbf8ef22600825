// Controllers to export, each with the steps to take, and the check against `createPolicy`.
import {
  boolean,
  choice,
  createController,
  createPolicy,
  createRandom,
  extend,
  integer,
  real,
  vector,
} from "@hybrid/core";
import { sampleValues } from "@hybrid/core/kit";
import { compileRules } from "@hybrid/rules";
import { expect } from "vitest";
import { randomNetwork } from "../../../../packages/core/src/testing/networks";
import {
  everyField,
  randomRules,
  randomStates,
  shaken,
} from "../../../../packages/rules/src/testing/random-rules";
import { play } from "./toolchains";

const range = (length) => Array.from({ length }, (_, at) => at);

/** Two agents take turns at the states, and each is reset now and then. */
function trialOf(controller, states = sampled(controller, 30)) {
  const random = createRandom(states.length);
  const steps = states.map((sensors) => ({
    agent: random.below(2),
    reset: random.below(10) === 0,
    sensors,
  }));
  return { controller, steps };
}

function sampled({ sensors }, count) {
  const random = createRandom(count);
  return range(count).map(() => sampleValues(sensors, () => random.uniform()));
}

/** Each way in which rules become a controller, before and after learning. */
const BUILDS = [
  (text) => compileRules(text, everyField),
  (text, seed) => shaken(compileRules(text, everyField, { learn: "thresholds" }), 2, seed),
  (text) => compileRules(text, everyField, { flatten: true }),
  (text, seed) => shaken(compileRules(text, everyField), 2, seed),
  (text) => compileRules(text, everyField, { learn: "thresholds" }),
  (text, seed) =>
    shaken(
      extend(compileRules(text, everyField, { weight: 4 }), { units: 2, recurrent: true }),
      1,
      seed,
    ),
  (text, seed) =>
    shaken(extend(compileRules(text, everyField, { learn: "thresholds" }), { units: 2 }), 4, seed),
];

export function ruleTrials(count) {
  return range(count).map((seed) => {
    return trialOf(
      BUILDS[seed % BUILDS.length](randomRules(seed).text, seed),
      randomStates(seed, 30),
    );
  });
}

export function networkTrials(count) {
  const sensors = { ...everyField.sensors, open: real(), wide: integer(-(2 ** 40), 2 ** 40) };
  const plain = ["tanh", "sigmoid", "relu"].map((activation, seed) =>
    shaken(
      createController({
        sensors,
        actions: everyField.actions,
        hidden: [5],
        activation,
        recurrent: seed > 0,
        seed,
      }),
      1,
      seed,
    ),
  );
  // Its last layer's outputs run from 0 to 1.
  const fromZero = {
    ...plain[0],
    layers: plain[0].layers.map((layer) => ({ ...layer, activation: "sigmoid" })),
  };
  const overflowing = {
    ...plain[2],
    weights: plain[2].weights.map((weight) => Math.fround(weight * 1e30)),
  };
  const random = range(count).map((seed) => randomNetwork(seed, { widest: 12 }));
  return [...plain, fromZero, overflowing, ...random].map((controller) => trialOf(controller));
}

const EDGES = [0, -0, 1, -1, 0.5, -2.5, 3, 1000, -1000, 1e-320, 1.7e308, -1.7e308];

/** Every function and operator where it divides by zero, leaves its domain or overflows. */
export function edgeTrials() {
  const terms =
    `x/y x^y x^-1 x^3 x^0.5 x^1.5 sqrt(x) log(x) exp(x) tanh(x*y) atan2(x,y) sign(x/y) 1/sign(x)
    floor(x/y) 1/ceil(x/8) 1/round(x/8) round(x) mod(x,3) 2*x+-2*y 1/max(x,y) 1/min(x,y) min(x/y,1) max(1,x/y)
    clamp(x,y,1) hypot(x,y) sin(1/sign(x)) cos(1/sign(x)) tan(1/sign(x)) wrap(x) wrap(1/sign(x))
    count(x/y!=1) 1/prev(out[0]) (x+y)*0`.split(/\s+/);
  const rules = terms.map((term, at) => `out[${at}] = ${term}.\nout[${at}] = 7.`);
  const fields = {
    sensors: { x: real(), y: real() },
    actions: { out: vector(rules.length, -10, 10) },
  };
  const states = EDGES.flatMap((x) => EDGES.map((y) => ({ x, y })));
  return [trialOf(compileRules(rules.join("\n"), fields), states)];
}

/** Choices of unlike fields that are compared, copied and remembered, and memory of memory. */
export function choiceTrials() {
  const sensors = {
    wind: choice("north", "south", "calm"),
    last: choice("south", "north"),
    on: boolean(),
    x: real(0, 1),
  };
  const actions = {
    move: choice("calm", "east", "south", "north"),
    only: choice("one"),
    go: boolean(),
    y: real(0, 1),
  };
  const text = `move != calm ::- on.  move != east ::- x > 0.7.
    move = wind :- wind != last, x < 0.5.
    move = prev(last) :- prev(wind, last) = south.
    move = prev(prev(move)) :- prev(on) = on.
    go :- prev(move, wind) = last; prev(prev(go)), not on.
    y = prev(prev(x)) :- move = wind.`;
  const rules = compileRules(text, { sensors, actions });
  return [rules, shaken(rules, 3, 1)].map((controller) =>
    trialOf(controller, sampled(controller, 200)),
  );
}

/** More rules, terms and nesting than a compiler takes in one statement. */
export function largeTrials() {
  const sensors = { x: real(0, 1), v: vector(300, 0, 1) };
  const actions = {
    band: choice("a", "b", "c"),
    y: real(0, 200),
    z: real(0, 300),
    deep: real(-9, 9),
  };
  const text = [
    ...range(150).map(
      (at) => `band = ${"abc"[at % 3]} :- x < ${at / 160}.  y = ${at} :- x < ${at / 160}.`,
    ),
    "z = sum(v) + 50 * min(v) :- any(v > 0.997).",
    `deep = ${"abs(1 - ".repeat(45)}x${")".repeat(45)} * ${range(300)
      .map(() => "1.001")
      .join(" * ")}.`,
  ].join("\n");
  return [trialOf(compileRules(text, { sensors, actions }, { learn: "thresholds" }))];
}

const NAMES =
  `int class def function None lambda double namespace import new this self sensors actions state
  math Math abs exp sqrt min max clip isnan NAN errno near unix i units Act Reset act reset ToString Sensors
  check_number _divide array range constructor toString __proto__ wind_speed windSpeed Wind-Speed 7 -1 + -
  größe высота 高度 θ ΐ ǆ 🚀 a"b a\\ */ /* ??/ </script> {0} %s`.split(/\s+/);

const COMMENTS = [
  "coding: rot13",
  "ends in a backslash \\",
  "ends in a trigraph ??/",
  "a space after the backslash \\ ",
  "*/ \"\"\" ''' ` </script> <!-- \\u000a throw \\N{x}",
  "form\ffeed, \vtab\t, \u001a, \u202eright to left, 🚀 \ud800",
  `${"long ".repeat(17)}line\\ ${"long ".repeat(40)}`,
];

/** Keywords, library names, names that collide, and text that would end a comment or a string. */
export function awkwardTrials() {
  const byName = (names, make) => Object.fromEntries(names.map((name, at) => [name, make(at)]));
  const odd = ["", " ", "a\nb", "a\u2028b", "a\u0085b", "a\0b", "it's", "\ud800"];
  const kinds = (at) =>
    [real(0, 1), boolean(), choice("if", "If", "int"), integer(0, 3), vector(2, 0, 1)][at % 5];
  const every = { ...byName([...NAMES, ...odd], kinds), values: choice(...NAMES, ...odd) };
  const network = shaken(
    createController({ sensors: every, actions: every, hidden: [2], recurrent: true, seed: 1 }),
    2,
    1,
  );

  const plain = NAMES.filter((name) => !name.includes("\\"));
  const quote = (name) => `'${name}'`;
  const uses = plain.map(
    (name, at) =>
      `out[${at}] = clamp(sqrt(${quote(name)}) / exp(x), 0, prev(${quote(name)})). % ${COMMENTS[at % COMMENTS.length]}`,
  );
  const actions = { out: vector(plain.length, 0, 1) };
  const asSensors = compileRules(
    [`% ${COMMENTS[0]}\n`, ...uses].join("\n"),
    { sensors: { x: real(0, 1), ...byName(plain, () => real(0, 1)) }, actions },
    { learn: "thresholds" },
  );
  const defined = (declare) =>
    compileRules(
      [
        ...plain.map(
          (name, at) => `% ${COMMENTS[at % COMMENTS.length]}\n${declare(quote(name), at / 100)}`,
        ),
        ...uses,
      ].join("\n"),
      { sensors: { x: real(0, 1) }, actions },
      { learn: "thresholds" },
    );
  const edited = JSON.parse(
    JSON.stringify(asSensors).replaceAll("coding: rot13", "a\\u2028throw\\u0085throw\\r\\nthrow"),
  );
  return [
    network,
    asSensors,
    edited,
    defined((name, value) => `${name} = x + ${value}.`),
    defined((name, value) => `param ${name} = ${value}.`),
  ].map((controller) => trialOf(controller, sampled(controller, 8)));
}

/** Steps of which every other has a bad sensor. Only dicts and objects can lack one, or hold a wrong type. */
export function refusalTrials(isTyped) {
  const text = "steer = prev(x) + streak(a).";
  const faults = [
    ...[Number.NaN, Infinity, -Infinity].flatMap((bad) => [
      { x: bad },
      { "wind speed": bad },
      { ray: [0, bad, 0] },
    ]),
    ...[{ gear: "reverse" }, { bits: 2 }, { bits: 13 }],
    ...(isTyped
      ? []
      : [
          { x: null },
          { x: "1" },
          { a: null },
          { a: "yes" },
          { n: 1.5 },
          { ray: [1, 2] },
          { ray: 3 },
          { ray: ["1", 2, 3] },
        ]),
  ];
  const states = randomStates(1, 2 * faults.length).map((state, at) => ({
    ...state,
    ...faults[at / 2],
  }));
  if (!isTyped) states.push({}, { ...states[1], unknown: "is ignored" });
  const rules = compileRules(text, everyField);
  return [rules, shaken(extend(rules, { units: 2, recurrent: true }), 1, 1)].map((each) =>
    trialOf(each, states),
  );
}

/** Decisions must be the same, and numbers within 1e-5 of their range. */
export function expectAgreement(trials, results) {
  expect(results).toHaveLength(trials.length);
  for (const [at, { controller, steps }] of trials.entries()) {
    const expected = play(() => createPolicy(controller), steps);
    const snapped = results[at].map((actions, step) => {
      if (actions === "refused" || expected[step] === "refused") return actions;
      const entries = Object.entries(actions).map(([name, value]) => {
        const { kind, min, max } = controller.actions[name];
        const snap = (own, wanted) => (Math.abs(own - wanted) <= 1e-5 * (max - min) ? wanted : own);
        const wanted = expected[step][name];
        if (kind === "vector") return [name, value.map((own, index) => snap(own, wanted[index]))];
        return [name, kind === "real" ? snap(value, wanted) : value];
      });
      return Object.fromEntries(entries);
    });
    const step = expected.findIndex(
      (actions, step) => JSON.stringify(actions) !== JSON.stringify(snapped[step]),
    );
    const place = `trial ${at}, step ${step}: ${JSON.stringify(steps[step])}\n${controller.source ?? ""}`;
    expect(snapped[step], place).toEqual(expected[step]);
  }
}
