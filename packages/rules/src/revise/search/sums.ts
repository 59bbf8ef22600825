// Sites that the user wrote alike, as in `aim > 3` and `aim < -3`, are one sum. They are tuned, extended
// and pruned together, which halves the numbers to search and keeps the text symmetric.
import { remember } from "../../maps";
import { printTerm } from "../../syntax/print-rules";
import type { NumberTerm, Term } from "../../syntax/tree";
import { constantOf, listOf } from "../terms";
import type { Site } from "./sites";
import type { Reading } from "./visits";

/** A term that is not a constant. */
export interface Addend {
  /** As it stands in each site. */
  readonly terms: readonly Term[];
  /** Its number in each site, if it starts with one. */
  readonly factors: readonly NumberTerm[];
  /** What the factor multiplies. */
  readonly feature: Term;
  /** −1 on the right of a comparison, and else 1. */
  readonly side: number;
}

export interface Sum {
  readonly sites: readonly Site[];
  readonly addends: readonly Addend[];
  /** The constants that shift it. A sum whose constants are each other's opposites stays centred, and has none. */
  readonly shifts: readonly { number: NumberTerm; sign: number }[];
  /** The rows in which its level matters most. */
  readonly nearest: readonly Reading[];
  readonly reach: number;
}

function addendsIn({ term: site }: Site): { term: Term; side: number }[] {
  return (site.kind === "compare" ? site.operands : [site])
    .flatMap((each, at) => listOf("sum", each).map((term) => ({ term, side: at > 0 ? -1 : 1 })))
    .filter(({ term }) => term.kind !== "number");
}

function factorOf(term: Term): NumberTerm | undefined {
  return term.kind === "multiply" && term.operands[0].kind === "number"
    ? term.operands[0]
    : undefined;
}

/** One sensor against two thresholds is no sign that they belong together, unless those are alike too. */
function keyOf(site: Site): string {
  const addends = addendsIn(site);
  const isLong = addends.filter(({ term }) => factorOf(term)?.value !== 0).length > 1;
  return JSON.stringify([
    site.term.kind === "compare" || [site.rule.head.name, site.rule.head.index],
    addends.map(({ term, side }) => [printTerm(term), side]),
    isLong || Math.abs(constantOf(site.term)?.number.value ?? 0),
  ]);
}

function sumOf(sites: readonly Site[]): Sum {
  const lists = sites.map(addendsIn);
  const addends = lists[0].map(({ term, side }, at): Addend => {
    const terms = lists.map((list) => list[at].term);
    const factors = terms.flatMap((each) => factorOf(each) ?? []);
    const feature = factors.length > 0 && "operands" in term ? term.operands[1] : term;
    return { terms, factors, feature, side };
  });
  const constants = sites.flatMap(({ term }) => constantOf(term) ?? []);
  const values = constants.map(({ number }) => number.value);
  const isMirrored = values.some((value) => value !== 0 && values.includes(-value));
  return {
    ...{ sites, addends, shifts: isMirrored ? [] : constants },
    nearest: sites.flatMap(({ nearest }) => nearest),
    reach: sites[0].reach,
  };
}

export function sumsOf(sites: readonly Site[]): Sum[] {
  const groups = new Map<string, Site[]>();
  for (const site of sites) remember(groups, keyOf(site), () => []).push(site);
  return Array.from(groups.values(), sumOf);
}
