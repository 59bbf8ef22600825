// Writes a comparison that the search has reshaped as a person would, and as near to the user's as it can.
import { total } from "@hybrid/internal";
import { digitsOf, roundTo } from "../induce/decimals";
import { printTerm } from "../syntax/print-rules";
import { isEquality, type Operator, type Term } from "../syntax/tree";
import { FLIPPED } from "./flips";
import { joined, listOf, negated, numberTerm, times } from "./terms";

interface Addend {
  readonly factor: number;
  readonly feature: Term;
}

/** A weighted sum against a number. Its terms are listed by what they read. */
interface Linear {
  readonly addends: ReadonlyMap<string, Addend>;
  readonly operator: Operator;
  readonly threshold: number;
  /** Whether some terms read the same. */
  readonly repeats: boolean;
}

function addendOf(term: Term): Addend {
  if (term.kind === "negate") {
    const { factor, feature } = addendOf(term.operands[0]);
    return { factor: -factor, feature };
  }
  return term.kind === "multiply" && term.operands[0].kind === "number"
    ? { factor: term.operands[0].value, feature: term.operands[1] }
    : { factor: 1, feature: term };
}

function linearOf(term: Term | undefined): Linear | undefined {
  if (term?.kind !== "compare" || term.operands.length > 2 || isEquality(term)) return undefined;
  const [[operator], [left, right]] = [term.operators, term.operands];
  const terms = listOf("sum", left);
  if (right.kind !== "number" || terms.some(({ kind }) => kind === "number")) return undefined;
  const addends = new Map<string, Addend>();
  for (const { factor, feature } of terms.map(addendOf)) {
    const key = printTerm(feature);
    addends.set(key, { feature, factor: roundTo(factor + (addends.get(key)?.factor ?? 0), 12) });
  }
  return { addends, operator, threshold: right.value, repeats: addends.size < terms.length };
}

/**
 * What to multiply both sides by. As few as can be of the user's signs and operator are turned, and a
 * sum in which no factor is 1 or the user's takes its scale from its first term.
 */
function multiplierOf(
  own: readonly [string, Addend][],
  operator: Operator,
  users?: Linear,
): number {
  const written = own.map(([key]) => users?.addends.get(key)?.factor);
  const factors = own.map(([, { factor }]) => factor);
  const votes = factors.flatMap((factor, at) =>
    written[at] ? Math.sign(factor * written[at]) : [],
  );
  const direction = operator[0] === users?.operator[0] ? 1 : -1;
  const isTurned = (votes.length > 0 ? total(votes) + direction || votes[0] : factors[0]) < 0;
  const hasScale =
    written[0] !== undefined && Math.abs(written[0]) !== 1
      ? true
      : factors.some((factor) => Math.abs(factor) === 1);
  return (isTurned ? -1 : 1) / (hasScale ? 1 : Math.abs(factors[0]));
}

function termOf(factor: number, feature: Term): Term {
  if (Math.abs(factor) !== 1) return times(factor, feature);
  return factor < 0 ? negated(feature) : feature;
}

/** A comparison with like terms collected, in the order, direction and scale of the one that it `was`. */
export function plainComparison(term: Term, was?: Term): Term {
  const [linear, users] = [term, was].map(linearOf);
  if (!linear || users?.repeats || (was?.kind === "compare" && !users)) return term;
  const keys = new Set([...(users?.addends.keys() ?? []), ...linear.addends.keys()]);
  const own = [...keys].flatMap((key): [string, Addend][] => {
    const addend = linear.addends.get(key);
    return addend?.factor ? [[key, addend]] : [];
  });
  if (own.length === 0) return term;
  const multiplier = multiplierOf(own, linear.operator, users);
  // The digits that a division adds are for the rounding to take away.
  const scaled = (value: number): number => roundTo(multiplier * value, digitsOf(value) + 4);
  const addends = own.map(([, { factor, feature }]) => termOf(scaled(factor), feature));
  const plain: Term = {
    kind: "compare",
    operators: [multiplier < 0 ? FLIPPED[linear.operator] : linear.operator],
    operands: [joined("sum", addends) as Term, numberTerm(scaled(linear.threshold))],
  };
  return printTerm(plain) === printTerm(term) ? term : plain;
}
