// The functions that rules may call. None of their names is reserved: a call is known by its bracket.
import { partsOf, type RuleSet, type Term } from "./tree";

/** How a function treats vectors, and the fewest and the most arguments that it takes. */
type Signature = readonly [
  kind: "each" | "all" | "vector" | "memory",
  fewest: number,
  most: number,
];

const EACH: Signature = ["each", 1, 1];
const ALL: Signature = ["all", 1, Infinity];

const SIGNATURES = {
  abs: EACH,
  sign: EACH,
  sqrt: EACH,
  exp: EACH,
  log: EACH,
  sin: EACH,
  cos: EACH,
  tan: EACH,
  tanh: EACH,
  wrap: EACH,
  floor: EACH,
  ceil: EACH,
  round: EACH,
  atan2: ["each", 2, 2],
  mod: ["each", 2, 2],
  clamp: ["each", 3, 3],
  min: ALL,
  max: ALL,
  sum: ALL,
  mean: ALL,
  hypot: ALL,
  any: ALL,
  all: ALL,
  count: ALL,
  length: ["all", 1, 1],
  dot: ["all", 2, 2],
  unit: ["vector", 1, 1],
  prev: ["memory", 1, 2],
  since: ["memory", 1, 1],
  streak: ["memory", 1, 1],
} satisfies Record<string, Signature>;

export type FunctionName = keyof typeof SIGNATURES;

/** An `"each"` function works entry by entry, and an `"all"` one gives one value from all entries. */
export const FUNCTIONS: Readonly<Record<FunctionName, Signature>> = SIGNATURES;

/** What `since` gives for a condition that has never held. */
export const NEVER: number = 1e9;

/** Whether a term calls `prev`, `since` or `streak`. */
export function isMemoryCall(
  term: Term,
): term is Term & { kind: "call"; name: "prev" | "since" | "streak" } {
  return term.kind === "call" && FUNCTIONS[term.name][0] === "memory";
}

/** Every call of `prev`, `since` or `streak` in some rules. */
export function memoryCallsOf({ rules }: RuleSet): (Term & { kind: "call" })[] {
  const terms: Term[] = [];
  for (const { value, body } of rules) partsOf(body, partsOf(value, terms));
  return terms.filter(isMemoryCall);
}

/** Whether a word, in lower case, names a function. */
export function isFunctionName(word: string): word is FunctionName {
  return Object.hasOwn(FUNCTIONS, word);
}
