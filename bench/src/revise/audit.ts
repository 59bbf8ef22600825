// Checks a returned text from outside: it takes each part out, or shortens it, and plays what is left.
import { createPolicy, evaluate, runEpisode, type Step } from "@hybrid/core";
import { compileRules, parseRules, printRules, RuleError, type Term } from "@hybrid/rules";
import type { Challenge } from "../tasks/challenges";

/** How many there are of each kind of part, and how many of those do nothing. */
export type Findings = Record<"parts" | "terms" | "numbers", { all: number; idle: number }> & {
  /** The most added terms in one sum. */
  longest: number;
};

const [RECORDED, PLAYED]: number[] = [100, 500];
/** A term or a digit does nothing if it gains less than this share of what the whole revision has. */
const NOTHING: number = 0.001;
const SEED: number = 987_654;

type Node = { operands?: readonly Term[] };

function partsOf(term: Term | undefined): Term[] {
  return term ? [term, ...((term as Node).operands ?? []).flatMap(partsOf)] : [];
}

function namesOf(term: Term): string[] {
  return partsOf(term).flatMap((part) => (part.kind === "name" ? part.name : []));
}

function replace(term: Term | undefined, old: Term, other?: Term): Term | undefined {
  if (term === old) return other;
  if (!term || !("operands" in term)) return term;
  const operands = term.operands.flatMap((operand) => replace(operand, old, other) ?? []);
  const isList = ["and", "or", "sum"].includes(term.kind);
  return isList && operands.length === 1 ? operands[0] : { ...term, operands };
}

/** Each term of a sum, under the names that it and the sum's first term read. */
function addendsOf(terms: readonly Term[]): { sum: Term; addend: Term; key: string }[] {
  return terms
    .filter(({ kind }) => kind === "sum")
    .flatMap((sum) =>
      ((sum as Node).operands ?? []).slice(1).map((addend) => {
        return { sum, addend, key: `${namesOf(sum)[0]} ${namesOf(addend)}` };
      }),
    )
    .filter(({ addend }) => addend.kind !== "number");
}

function withoutOrphans(
  rules: ReturnType<typeof parseRules>["rules"],
  actions: object,
): typeof rules {
  const read = rules.flatMap(({ value, body }) =>
    [value, body].flatMap((t) => (t ? namesOf(t) : [])),
  );
  const kept = rules.filter(({ head }) => head.name in actions || read.includes(head.name));
  return kept.length < rules.length ? withoutOrphans(kept, actions) : kept;
}

export async function audit({ task, rules: given }: Challenge, text: string): Promise<Findings> {
  const [input, rules] = [given, text].map((each) => parseRules(each).rules);
  const [old, terms] = [input, rules].map((each) =>
    each.flatMap(({ value, body }) => [...partsOf(value), ...partsOf(body)]),
  );
  const compile = (source: string) => compileRules(source, task, { learn: "thresholds" });
  const textWith = (term: Term, other?: Term): string => {
    const changed = rules.map((rule) => {
      return {
        ...rule,
        value: replace(rule.value, term, other),
        body: replace(rule.body, term, other),
      };
    });
    return printRules({ rules: withoutOrphans(changed, task.actions) });
  };
  const count = (episodes: number): number => (task.deterministic ? 1 : episodes);
  const fitnessOf = async (source: string): Promise<number> =>
    (await evaluate(compile(source), { task, episodes: count(PLAYED), seed: SEED })).mean.fitness;

  const [controller, episodes] = [compile(text), [] as Step[][]];
  for (let seed = SEED; episodes.length < count(RECORDED); seed++)
    episodes.push((await runEpisode(controller, { task, seed })).steps);
  const decidesAlike = (source: string): boolean => {
    try {
      const act = createPolicy(compile(source));
      return episodes.every((steps) => {
        act.reset();
        return steps.every(({ sensors, actions }) =>
          Object.entries(act(sensors)).every(([name, value]) => value === actions[name]),
        );
      });
    } catch (error) {
      if (error instanceof RuleError) return false;
      throw error;
    }
  };
  // The first rule of an action that always holds may state the default, and is not counted.
  const isDefault = (at: number): boolean =>
    at === rules.findIndex(({ head, body }) => !body && head.name === rules[at].head.name);
  const shorter = rules.flatMap(({ body }, at) => [
    ...(isDefault(at)
      ? []
      : [printRules({ rules: withoutOrphans(rules.toSpliced(at, 1), task.actions) })]),
    ...(body?.kind === "and" || body?.kind === "or" ? body.operands : body ? [body] : []).map((c) =>
      textWith(c),
    ),
  ]);

  const written = new Set(addendsOf(old).map(({ key }) => key));
  const added = addendsOf(terms).filter(({ key }) => !written.has(key));
  const sizes = new Set(old.map((term) => term.kind === "number" && Math.abs(term.value)));
  const rounder = terms.flatMap((term) => {
    if (term.kind !== "number" || sizes.has(Math.abs(term.value))) return [];
    const { length } = Math.abs(term.value).toExponential().split("e")[0].replace(".", "");
    const value = Number(term.value.toPrecision(Math.max(1, length - 1)));
    return [length > 1 ? textWith(term, { ...term, value }) : undefined];
  });
  const own = await fitnessOf(text);
  const least = NOTHING * Math.abs(own - (await fitnessOf(given)));
  const judge = async (sources: (string | undefined)[]): Promise<Findings["terms"]> => {
    let idle = 0;
    for (const source of sources) if (source && own - (await fitnessOf(source)) < least) idle++;
    return { all: sources.length, idle };
  };
  return {
    parts: { all: shorter.length, idle: shorter.filter(decidesAlike).length },
    terms: await judge(added.map(({ addend }) => textWith(addend))),
    numbers: await judge(rounder),
    longest: Math.max(
      0,
      ...added.map(({ sum }) => added.filter((each) => each.sum === sum).length),
    ),
  };
}
