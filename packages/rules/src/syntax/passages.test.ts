import { createRandom } from "@hybrid/core";
import { expect, it, vi } from "vitest";
import { randomRules } from "../testing/random-rules";
import { parse } from "./grammar.generated.js";
import { parseWithPlaces } from "./parse-rules";
import { PassageParser } from "./passages";

vi.mock("./grammar.generated.js", { spy: true });

function outcomeOf(read) {
  try {
    const { tree, doubtfulFacts, source } = read();
    return { tree, doubtful: [...doubtfulFacts], text: source.text };
  } catch (error) {
    return error.message;
  }
}

const PIECES = [
  ...["a :- b.", "a :- x > 1.", "y = -2 * (x - 3).", "param p = 1 in 0..2.", "go.", "a :- b"],
  ...["y <= 4 ::- 'q.' = \"r\".", ", c.", ":- d.", "a :- x in 1..", "5.", "y = x", "v[1] = ２."],
  ...["% Said.", "# a :- b.", "/* Open.", "Shut. */", "// so", "\ufeff", "."],
];
const GAPS = ["\n", "\n", "\n", " ", "\r\n", "\n\n  ", " \n", ""];

it("gives the trees, places, comments and errors of a whole reading", () => {
  const [random, parser] = [createRandom(1), new PassageParser()];
  const pick = (items) => items[random.below(items.length)];
  const joined = (count) => Array.from({ length: count }, () => pick(PIECES) + pick(GAPS)).join("");
  const texts = [
    ...Array.from({ length: 1000 }, (_, at) => joined(at % 5)),
    ...Array.from({ length: 5 }, (_, seed) => randomRules(seed).text),
  ];
  for (const text of texts)
    expect(outcomeOf(() => parser.parse(text))).toEqual(outcomeOf(() => parseWithPlaces(text)));
});

it("parses only what is new, and shares no node between rules", () => {
  const parser = new PassageParser();
  parser.parse("% Why.\na :- b,\n  c. % So.\nd :- e.\n");
  parse.mockClear();
  const { rules } = parser.parse("d :- e.\nf :- g.\n% Why.\na :- b,\n  c. % So.\nd :- e.\n").tree;
  expect(parse.mock.calls.map(([text]) => text)).toEqual(["f :- g."]);
  expect(rules[0].body).not.toBe(rules[3].body);
});
