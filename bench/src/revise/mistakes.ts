// Mistakes that are planted in the rough rules of the learning suite's control tasks.
import { type Challenge, challenges } from "../tasks/challenges";
import { beam, helm, lift, reservoir } from "./further";
import { balloon, charger, junction, satellite } from "./machines";
import { archer, pond, pool, winder } from "./unseen";

/** A name, and the passages of the rules that it replaces. */
type Mistake = readonly [name: string, ...changes: (readonly [right: string, wrong: string])[]];

function planted(challenge: Challenge, ...mistakes: Mistake[]): Challenge {
  let { rules } = challenge;
  for (const [right, wrong] of mistakes.flatMap(([, ...changes]) => changes)) {
    if (!rules.includes(right)) throw new Error(`${challenge.name}'s rules lack ${right}`);
    rules = rules.replace(right, wrong);
  }
  const name = `${challenge.name}: ${mistakes.map(([each]) => each).join(" and ")}`;
  return { ...challenge, name, rules };
}

const singly = (challenge: Challenge, mistakes: Mistake[]): Challenge[] =>
  mistakes.map((mistake) => planted(challenge, mistake));

/** The search was tuned on these. */
export const tuningMistakes: Challenge[] = [
  ...singly(challenges.lander, [
    ["height > 15", ["height < 15", "height > 15"]],
    [
      "sides swapped",
      ["push = left :- offset + 2 * drift >", "push = right :- offset + 2 * drift >"],
      ["push = right :- offset + 2 * drift <", "push = left :- offset + 2 * drift <"],
    ],
    ["no landing rule", ["landing :- height < 15, speed < -2.\n", ""], ["burn :- landing.\n", ""]],
    ["a stray first rule", ["push = left", "push = left :- height > 40.\npush = left"]],
  ]),
  ...singly(challenges.ferry, [
    ["offset < 1", ["offset > 1", "offset < 1"]],
    [
      "no closing rules",
      [
        "closing :- distance < 30.\nengine = astern :- closing, speed > 1.\nengine = stop :- closing, speed > 0.5.\n",
        "",
      ],
    ],
    ["astern without closing", ["astern :- closing, ", "astern :- "]],
  ]),
  ...singly(challenges.rally, [
    ["+ 1.5 * heading", ["- 1.5 * heading", "+ 1.5 * heading"]],
    ["speed > 22", ["speed < 22", "speed > 22"]],
    ["no brake rule", ["tight :- ahead > 0.025.\npedal = brake :- tight, speed > 16.\n", ""]],
  ]),
  ...singly(challenges.crane, [
    ["+ 0.6 * speed", ["- 0.6 * speed", "+ 0.6 * speed"]],
    ["gap < 0", ["gap > 0", "gap < 0"]],
  ]),
];

const second: [Challenge, Mistake[]][] = [
  [
    challenges.greenhouse,
    [
      ["air > 20", ["air < 20", "air > 20"]],
      ["no vent rule", ["vent :- air > 24.\n", ""]],
      ["a lost not", ["not sunny", "sunny"]],
    ],
  ],
  [
    challenges.cruise,
    [
      ["+ 0.05 * closing", ["- 0.05 * closing", "+ 0.05 * closing"]],
      ["gap > 15", ["gap < 15", "gap > 15"]],
      ["no speed term", [" - 0.04 * speed", ""]],
    ],
  ],
  [
    challenges.glider,
    [
      ["above > -0.5", ["above < -0.5", "above > -0.5"]],
      ["a stray rule", ["% Do not dive.", "flap :- above > 2.\n% Do not dive."]],
      ["a lost not", ["not rising", "rising"]],
    ],
  ],
  [
    challenges.warehouse,
    [
      ["stock - coming", ["stock + coming", "stock - coming"]],
      ["no van rule", ["order = van :- low.\n", ""]],
      ["low reversed", ["coming < 30", "coming > 30"]],
    ],
  ],
  [
    challenges.keeper,
    [
      [
        "sides swapped",
        ["move = right", "move = LEFT"],
        ["move = left", "move = right"],
        ["LEFT", "left"],
      ],
      ["range > 6", ["range < 6", "range > 6"]],
      ["no left rule", ["move = left :- across + 0.1 * drift < -0.5.\n", ""]],
    ],
  ],
  [
    challenges.levitator,
    [
      ["- 0.002 * fall", ["+ 0.002 * fall", "- 0.002 * fall"]],
      ["gap - goal < 6", ["goal > 6", "goal < 6"]],
      ["no goal term", [" - 0.15 * goal", ""]],
    ],
  ],
];

/** These are on the suite's test half. The search was developed on them too. A pair is a task's first two. */
export const testMistakes: Challenge[] = second.flatMap(([challenge, mistakes]) =>
  singly(challenge, mistakes),
);
export const testPairs: Challenge[] = second.map(([challenge, mistakes]) =>
  planted(challenge, ...mistakes.slice(0, 2)),
);

/** The search was developed on these too. */
export const furtherMistakes: Challenge[] = [
  ...singly(beam, [
    ["+ 0.05 * pace", ["- 0.05 * pace", "+ 0.05 * pace"]],
    ["place < 0.8", ["place > 0.8", "place < 0.8"]],
    ["no pace term", [" - 0.05 * pace", ""]],
  ]),
  ...singly(reservoir, [
    ["not night", ["night, level", "not night, level"]],
    ["level > 40", ["level < 40", "level > 40"]],
    ["no night rule", ["pump :- night, level < 70.\n", ""]],
  ]),
  ...singly(lift, [
    ["gap < 0", ["gap > 0", "gap < 0"]],
    ["abs(gap) > 1", ["(gap) < 1", "(gap) > 1"]],
    ["a stray rule", ["motor = up", "motor = down :- speed > 0.5.\nmotor = up"]],
  ]),
  ...singly(helm, [
    ["sides swapped", ["= port", "= PORT"], ["= starboard", "= port"], ["PORT", "starboard"]],
    [
      "- 10 * heading",
      ["+ 10 * heading >", "- 10 * heading >"],
      ["+ 10 * heading <", "- 10 * heading <"],
    ],
    ["no starboard rule", ["rudder = starboard :- offset + 10 * heading < -1.\n", ""]],
  ]),
  ...singly(balloon, [
    ["- 10 * climb", ["+ 10 * climb", "- 10 * climb"]],
    ["above < 40", ["above > 40", "above < 40"]],
    ["no first rule", ["burner :- above + 10 * climb < 0.\n", ""]],
  ]),
  ...singly(junction, [
    ["not due", ["due, waiting", "not due, waiting"]],
    ["elapsed < 30", ["elapsed > 30", "elapsed < 30"]],
    ["waiting + served", ["waiting - served", "waiting + served"]],
  ]),
  ...singly(satellite, [
    ["jets swapped", ["= minus", "= MINUS"], ["= plus", "= minus"], ["MINUS", "plus"]],
    ["no plus rule", ["jet = plus :- error + 2 * spin < -0.1.\n", ""]],
    ["no spin terms", [" + 2 * spin >", " >"], [" + 2 * spin <", " <"]],
  ]),
  ...singly(charger, [
    ["heat < 44", ["heat > 44", "heat < 44"]],
    ["+ 2 * charge", ["- 2 * charge", "+ 2 * charge"]],
    ["a stray rule", ["current = 0 :-", "current = 3 :- charge > 0.6.\ncurrent = 0 :-"]],
  ]),
];

/** The search was not developed on these. */
export const unseenMistakes: Challenge[] = [
  ...singly(archer, [
    ["range > 3", ["range < 3", "range > 3"]],
    ["no reload rule", ["move = reload :- arrows < 1.\n", ""]],
    ["wait for retreat", ["move = retreat", "move = wait"]],
  ]),
  ...singly(pool, [
    ["load + servers", ["load - servers - starting", "load + servers - starting"]],
    ["no shrinking rule", ["scale = -1 :- servers - load > 4.\n", ""]],
    ["queue < 40", ["queue > 40", "queue < 40"]],
  ]),
  ...singly(pond, [
    ["a lost not", ["not dark", "dark"]],
    ["oxygen > 5", ["oxygen < 5", "oxygen > 5"]],
    ["no feeding rule", ["feed :- not dark, oxygen > 6.\n", ""]],
  ]),
  ...singly(winder, [
    ["+ 0.01 * tension", ["- 0.01 *", "+ 0.01 *"]],
    ["tension < 90", ["tension > 90", "tension < 90"]],
    ["no line term", ["line - 0.01", "2.5 - 0.01"]],
  ]),
];
