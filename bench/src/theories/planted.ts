// One run: plant a mistake, and see whether the true rules come back.
import { createPolicy, createRandom, type Example } from "@hybrid/core";
import { compileRules, parseRules, printRules, RuleError, reviseRules } from "@hybrid/rules";
import { accuracyOf, examplesOf } from "./examples";
import { mistakesIn, structureOf } from "./mistakes";
import type { Theory } from "./theories";

export interface Run {
  readonly theory: string;
  readonly kind: string;
  readonly given: string;
  readonly text: string;
  /** Whether it has the theory's structure, and makes 98% of its decisions. */
  readonly isTrue: boolean;
  readonly accuracy: number;
}

const NO_MISTAKE: string = "none";
/** A mistake has to change this share of the decisions, or a thousand noisy examples may not show it. */
const LEAST_HARM: number = 0.02;

function accuracy(text: string, theory: Theory, fresh: readonly Example[]): number {
  try {
    return accuracyOf(
      createPolicy(compileRules(text, theory, { learn: "thresholds" })),
      fresh,
      theory.actions,
    );
  } catch (error) {
    if (error instanceof RuleError) return Number.NaN;
    throw error;
  }
}

/** A run for each kind of mistake that the theory allows, and one from the true rules. */
export async function runsOf(theory: Theory, seed: number): Promise<Run[]> {
  const random = createRandom(seed);
  const fresh = examplesOf(theory, 3000, 0, random);
  const { rules } = parseRules(theory.rules);
  const runs: Run[] = [];
  for (const [kind, forms] of Object.entries({
    ...mistakesIn(rules, theory, random),
    [NO_MISTAKE]: [rules],
  })) {
    const texts = forms.map((form) => printRules({ rules: form }));
    random.shuffle(texts);
    const given = texts.find(
      (text) => kind === NO_MISTAKE || accuracy(text, theory, fresh) <= 1 - LEAST_HARM,
    );
    if (given === undefined) continue;
    const examples = examplesOf(theory, 1000, 0.05, random);
    const { text } = await reviseRules(given, { task: theory, examples, seed });
    const share = accuracy(text, theory, fresh);
    const isTrue = share >= 0.98 && structureOf(parseRules(text).rules) === structureOf(rules);
    runs.push({ theory: theory.name, kind, given, text, isTrue, accuracy: share });
  }
  return runs;
}
