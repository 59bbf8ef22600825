// Checks each `param` and `const`, and works out the ranges.
import { show } from "@hybrid/internal";
import { Interpreter } from "../interpret/interpreter";
import { isMemoryCall } from "../syntax/functions";
import { partsOf, type Range, type Term } from "../syntax/tree";
import type { CheckedRules } from "./checked-rules";

function checkFixed(term: Term, what: string, { meanings, source }: CheckedRules): void {
  for (const part of partsOf(term)) {
    const meaning = meanings.get(part);
    const isFixed =
      meaning?.kind === "head"
        ? meaning.head.rules[0]?.declares === "const"
        : (meaning?.kind ?? "constant") === "constant";
    if (isFixed && !isMemoryCall(part)) continue;
    source.refuse(part, `${what} is made of numbers and other consts, but this may change.`);
  }
}

export function checkDeclarations(rules: CheckedRules): void {
  const { source } = rules;
  const interpreter = new Interpreter(rules);
  for (const head of rules.heads) {
    const { declares, value, range } = head.rules[0] ?? {};
    if (!declares || !value) continue;
    if (declares === "const") {
      if (range)
        source.refuse(
          range[0],
          'a const never changes, so it has no range. To learn it, write "param".',
        );
      checkFixed(value, "a const", rules);
      const entries = [interpreter.terms.evaluate(value)].flat();
      if (!entries.every(Number.isFinite)) source.refuse(value, "this is not a finite number.");
      interpreter.decide(head);
      continue;
    }
    if (value.kind !== "number") {
      throw source.errorAt(
        value.place as Range,
        `a param starts from one plain number. For an expression, leave out "param": its numbers are learned too.`,
      );
    }
    if (!range) continue;
    for (const end of range) checkFixed(end, "a range", rules);
    const [min, max] = range.map((end) => Number(interpreter.terms.evaluate(end)) + 0);
    if (!(Number.isFinite(max - min) && min <= max)) {
      source.refuse(
        range[0],
        `a range runs from a lower number to a higher one, but this is ${min}..${max}.`,
      );
    }
    if (value.value < min || value.value > max) {
      source.refuse(
        value,
        `${show(head.name)} starts at ${value.value}, outside its range of ${min}..${max}.`,
      );
    }
    head.bounds = { min, max };
  }
}
