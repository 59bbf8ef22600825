// Guesses at other numbers and new terms, in the sizes that the visited states suggest.
import type { Random } from "@hybrid/core";
import { type Draft, rulesOf, withNumbers, withRule } from "../draft";
import type { Edit } from "../edits";
import { constantOf, replaced, shifted, times, withAddend } from "../terms";
import {
  type Feature,
  fieldFeatures,
  levelOf,
  measureSites,
  missingTerms,
  momentsOf,
  pick,
  roundedTo,
  type Site,
} from "./sites";
import type { Reading, Visits } from "./visits";

/** Scales a number, or moves a threshold to where a visited state stands. */
function jump(draft: Draft, sites: readonly Site[], random: Random): Edit | undefined {
  const number = pick([...rulesOf(draft).learnable], random);
  if (!number) return undefined;
  const site = sites.find(
    ({ term }) => term.kind === "compare" && constantOf(term)?.number === number,
  );
  const row =
    site && random.below(3) > 0 && pick(random.below(2) ? site.nearest : site.rows, random);
  const factor = 1.2 + 3 * random.uniform() * random.uniform();
  const scaled = (number.value || random.normal()) * (random.below(2) ? factor : 1 / factor);
  const value = row
    ? roundedTo(
        number.value - (constantOf(site.term)?.sign ?? 0) * levelOf(site.term, row),
        site.reach / 100,
      )
    : Number(scaled.toPrecision(3));
  const apply = (): Draft => withNumbers(draft, new Map([[number, value]]));
  return Number.isFinite(value) ? { kind: "number", at: site?.at ?? 0, apply } : undefined;
}

/** Adds a term, and moves the constant so that the states where the site matters most change least. */
function tilt(
  draft: Draft,
  site: Site,
  feature: Feature<number>,
  size: number,
  wide: readonly Reading[],
): Edit | undefined {
  const factor = Number(
    ((size * site.reach) / momentsOf(wide.map(feature.valueIn)).spread).toPrecision(2),
  );
  if (!Number.isFinite(factor)) return undefined;
  const { centre, spread } = momentsOf(site.nearest.map(feature.valueIn));
  const tilted = withAddend(site.term, times(factor, feature.term));
  const term = Math.abs(centre) < spread / 2 ? tilted : shifted(tilted, -factor * centre);
  const apply = (): Draft => withRule(draft, site.at, replaced(site.rule, site.term, term));
  return { kind: "add", at: site.at, apply };
}

/** About `count` edits: new terms, each with either sign, among far jumps of numbers. */
export function numberGuesses(
  draft: Draft,
  visits: Visits,
  random: Random,
  count: number,
): (Edit | undefined)[] {
  const rules = rulesOf(draft);
  const [sites, sensors] = [measureSites(rules, visits), fieldFeatures(rules, "sensors", "step")];
  const [rows, wide] = [visits.read(rules), visits.read(rules, "wide")];
  const pairs = sites.flatMap((site) =>
    missingTerms(site, sensors, rows).map((feature) => ({ site, feature })),
  );
  random.shuffle(pairs);
  return Array.from({ length: Math.ceil(count / 3) }, (_, at) => {
    const { site, feature } = pairs[at % pairs.length] ?? {};
    const sizes = [1, -1].map((sign) => sign * (0.1 + 0.9 * random.uniform() * random.uniform()));
    return [
      jump(draft, sites, random),
      ...sizes.map((size) => site && tilt(draft, site, feature, size, wide)),
    ];
  }).flat();
}
