// A value, or a comparison's left side less its right, as a sum of features with factors.
import { joined, negated, numberTerm, times } from "../revise/terms";
import { type Operator, operandsOf, type Term } from "../syntax/tree";

export interface Addend {
  /** Missing for a constant. */
  readonly feature?: Term;
  /** As it stands on its side. */
  readonly factor: number;
  /** −1 on the right of a comparison, and else 1. */
  readonly side: number;
  /** How it was written, and with what factor. */
  readonly written?: readonly [term: Term, factor: number];
}

function parted(term: Term): [feature: Term | undefined, factor: number] {
  if (term.kind === "number") return [undefined, term.value];
  const operands = operandsOf(term);
  if (term.kind === "negate") {
    const [feature, factor] = parted(operands[0]);
    return [feature, -factor];
  }
  const at = term.kind === "multiply" ? operands.findIndex(({ kind }) => kind === "number") : -1;
  return at < 0 ? [term, 1] : [operands[1 - at], parted(operands[at])[1]];
}

export function linearFormOf(term: Term, side: number = 1): Addend[] {
  if (term.kind === "compare")
    return term.operands.flatMap((each, at) => linearFormOf(each, at > 0 ? -1 : 1));
  if (term.kind === "sum") return term.operands.flatMap((each) => linearFormOf(each, side));
  const [feature, factor] = parted(term);
  return [{ feature, factor, side, written: [term, factor] }];
}

function termOf({ feature, factor, written }: Addend): Term {
  if (written?.[1] === factor) return written[0];
  if (!feature) return numberTerm(factor);
  return factor === 1 ? feature : factor === -1 ? negated(feature) : times(factor, feature);
}

/** The addends of one side, as a term. */
export function sumTerm(addends: readonly Addend[], side: number = 1): Term {
  const own = addends.filter((addend) => addend.side === side && addend.factor !== 0);
  return joined("sum", own.map(termOf)) ?? numberTerm(0);
}

/** A new `a - b > 0` is written `a > b`. */
export function comparisonTerm(addends: readonly Addend[], operator: Operator): Term {
  const isBare = addends.every(
    ({ side, factor, written }) => !written && (side > 0 || factor === 0),
  );
  const sided = addends.map((addend) =>
    isBare && addend.factor < 0 ? { ...addend, side: -1, factor: -addend.factor } : addend,
  );
  return { kind: "compare", operators: [operator], operands: [sumTerm(sided), sumTerm(sided, -1)] };
}

/** Addends whose constant makes the left side less the right this much. A new one stands on `side`. */
export function withConstant(addends: readonly Addend[], constant: number, side: number): Addend[] {
  const own = addends.findLast(({ feature }) => !feature) ?? { factor: 0, side };
  const others = addends.includes(own) ? addends : [...addends, own];
  return others.flatMap((addend) =>
    addend === own ? [{ ...own, factor: constant * own.side + 0 }] : addend.feature ? [addend] : [],
  );
}
