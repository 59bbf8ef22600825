// What to call a change.
import { printReference, printTerm } from "../syntax/print-rules";
import { operandsOf, type Term } from "../syntax/tree";
import { joined, listOf, namesOf, shapeOf } from "./terms";

/** `"tuned"` changes only numbers, and `"flipped"` a comparison's direction, a sign or a `not`. */
export type ChangeKind = "tuned" | "flipped" | "changed" | "added" | "dropped" | "moved";

/** The sign with which a value or a comparison first reads each name, however deep. A lone number has its own. */
function signsOf(site: Term): Map<string, number> {
  const signsIn = (term: Term, sign: number): [string, number][] => {
    if (term.kind === "name") return [[printReference(term), sign]];
    const operands = operandsOf(term);
    const scales = term.kind === "multiply" || term.kind === "divide" ? operands : [];
    const own = scales.reduce(
      (product, each) => product * (each.kind === "number" ? Math.sign(each.value) : 1),
      term.kind === "negate" ? -sign : sign,
    );
    return operands.flatMap((operand) => signsIn(operand, own));
  };
  return new Map(
    site.kind === "number" ? [["", Math.sign(site.value)]] : signsIn(site, 1).reverse(),
  );
}

/** A sum, or a comparison of sums, without the constants that it adds. */
function withoutConstants(term: Term): Term {
  if (term.kind === "compare") return { ...term, operands: term.operands.map(withoutConstants) };
  const others = listOf("sum", term).filter(({ kind }) => kind !== "number");
  return joined("sum", others) ?? term;
}

/** The kind of the change from one term to another. */
export function kindOf(was: Term, is: Term): ChangeKind {
  const read = namesOf(was);
  if (read.length > 0 && !namesOf(is).some((name) => read.includes(name))) return "changed";
  const [olds, news] = [was, is].map(signsOf);
  const isTurned =
    was.kind === "compare" && is.kind === "compare" && was.operators[0] !== is.operators[0];
  if (isTurned || [...news].some(([names, sign]) => olds.get(names) === -sign)) return "flipped";
  const bare = (term: Term, signs: RegExp): string =>
    printTerm(withoutConstants(term))
      // A factor's sign stays, as it does where the factor is 1.
      .replace(/\b\d[\d.]*(e[-+]?\d+)? \* |-?\b\d[\d.]*(e[-+]?\d+)?(?![\d.e]| \* )/g, "")
      .replace(signs, "");
  if (shapeOf(was) === shapeOf(is) || bare(was, / /g) === bare(is, / /g)) return "tuned";
  const signs = /not |[-+() ]/g;
  return bare(was, signs) === bare(is, signs) && olds.size === news.size ? "flipped" : "changed";
}
