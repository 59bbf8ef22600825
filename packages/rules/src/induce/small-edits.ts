// Edits that suit any condition or value: a sign, a name, a term less, or another number.

import { clamp, variance } from "@hybrid/internal";
import { flipsOf } from "../revise/flips";
import { negated, numberTerm, replaced, times, withAddend } from "../revise/terms";
import { isMemoryCall } from "../syntax/functions";
import { printTerm } from "../syntax/print-rules";
import {
  isEquality,
  type NumberTerm,
  operandsOf,
  partsOf,
  type Term,
  termsOf,
} from "../syntax/tree";
import { digitsOf, roundTo, shortestBetween } from "./decimals";
import { linearFormOf } from "./linear-form";
import type { Site } from "./site";
import { thinned } from "./stepwise";

/** A line search tries these multiples of its reach, and then looks closer around the best. */
const STRIDES: readonly number[] = [-4, -2, -1, -0.5, -0.25, 0.25, 0.5, 1, 2, 4];
const ZOOMS: number = 4;

/** A term with one of its parts replaced, or taken away. */
export function swap(term: Term, part: Term, replacement?: Term): Term {
  return replaced({ head: { name: "" }, body: term }, part, replacement).body as Term;
}

/** The parts that may change. What a memory reads is past, and exponents stay as written. */
function openParts(term: Term): Term[] {
  if (isMemoryCall(term)) return [];
  const operands = operandsOf(term).slice(0, term.kind === "power" ? 1 : undefined);
  return [term, ...operands.flatMap(openParts)];
}

/** Whether a value or a comparison only adds up names, so that regression can do all there is to do. */
export function isPlainSum(term: Term): boolean {
  return linearFormOf(term).every(({ feature }) => !feature || feature.kind === "name");
}

function numbersIn({ state }: Site, term: Term): NumberTerm[] {
  const { meanings } = state.predictions.terms;
  return openParts(term).filter(
    (part): part is NumberTerm => part.kind === "number" && !meanings.has(part),
  );
}

/** Flips, and sums with a term less. */
export function offerFlips(site: Site, role: "body" | "value"): void {
  const { best: term } = site;
  const open = new Set(openParts(term)).add(term);
  for (const [part, other] of flipsOf(
    { head: { name: "" }, [role]: term },
    site.state.predictions.terms.rules,
  )) {
    if (open.has(part) && !(part.kind === "name" && site.state.features.isPinned(part)))
      site.offer(swap(term, part, other));
  }
  for (const part of open) {
    for (const addend of part.kind === "sum" ? part.operands : []) site.offer(swap(term, addend));
  }
}

/** Each number sensor or named number in the place of each other. */
export function offerNames(site: Site): void {
  const { best: term, state } = site;
  const { terms } = state.predictions;
  const names = state.features
    .for(site.head)
    .filter((each) => each.isNumber && each.term.kind === "name");
  for (const part of openParts(term)) {
    const { kind, length } = terms.rules.types.get(part) ?? {
      kind: terms.typeOf(part).kind,
      length: 1,
    };
    if (part.kind !== "name" || kind !== "number" || length > 1 || state.features.isPinned(part))
      continue;
    // A copy, since a term may come to name one thing twice.
    for (const name of names) site.offer(swap(term, part, terms.copyOf(name.term)));
  }
}

/** Where regression cannot go: a value with one more sensor, as it is or at half the value's spread. */
export function offerAddends(site: Site): void {
  const { best: term, state } = site;
  const { predictions } = state;
  const rows = thinned(predictions.terms.data.count);
  const spreadOf = (part: Term): number => Math.sqrt(variance(predictions.values(part, rows)));
  const [spread, used] = [spreadOf(term), partsOf(term).map((part) => printTerm(part))];
  for (const { term: name, text, isNumber } of state.features.for(site.head)) {
    if (!isNumber || name.kind !== "name" || used.includes(text)) continue;
    const factor = roundTo(spread / spreadOf(name) / 2, 1);
    const copy = predictions.terms.copyOf(name);
    for (const addend of factor > 0 && factor < Infinity ? [copy, times(factor, copy)] : [copy]) {
      for (const signed of [addend, negated(addend)]) site.offer(withAddend(term, signed));
    }
  }
}

/** Each number with fewer digits, as the user wrote it, and with `searches` wherever it does best. */
export function offerNumbers(site: Site, searches: boolean): void {
  const { min = -Infinity, max = Infinity } = site.head.bounds ?? {};
  const { origin } = site.line;
  const written = (origin ? termsOf(origin) : []).flatMap((part) =>
    part.kind === "number" ? [part.value] : [],
  );
  if (isEquality(site.best)) return;
  for (let index = numbersIn(site, site.best).length - 1; index >= 0; index--) {
    const term = site.best;
    const number = numbersIn(site, term)[index];
    let [centre, highest] = [number.value, site.saving];
    const tried = new Set([centre]);
    const offer = (wanted: number): void => {
      const value = clamp(wanted, min, max);
      if (tried.has(value)) return;
      tried.add(value);
      const other = swap(term, number, numberTerm(value));
      const saving = site.savingOf(other);
      site.offer(other, saving);
      if (saving > highest) [centre, highest] = [value, saving];
    };
    let reach = max - min < Infinity ? (max - min) / 4 : Math.abs(centre) || 1;
    for (let zoom = 0; searches && zoom < ZOOMS; zoom++, reach /= 5) {
      const around = centre;
      for (const stride of STRIDES) {
        const [value, slack] = [around + stride * reach, Math.abs(stride * reach) / 4];
        offer(shortestBetween(value - slack, value + slack));
      }
    }
    const found = centre;
    if (written.includes(found)) continue;
    for (const digits of [1, digitsOf(found) - 1]) offer(roundTo(found, Math.max(1, digits)));
    for (const value of written) if (Math.abs(value - found) < Math.abs(found) / 2) offer(value);
  }
}
