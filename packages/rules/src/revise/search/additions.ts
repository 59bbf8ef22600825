// Guesses at new conditions and rules, drawn from the visited states.
import type { Random } from "@hybrid/core";
import type { CheckedRules, Head } from "../../meaning/checked-rules";
import { printTerm } from "../../syntax/print-rules";
import { type Rule, type Term, termsOf } from "../../syntax/tree";
import { type Draft, rulesOf, withNewRule, withRule } from "../draft";
import { concluding, type Edit, openRules } from "../edits";
import { mirrorImages } from "../flips";
import { joined, negated, numberTerm, replaced, withCondition } from "../terms";
import { featureGroups, split, subjectsOf } from "./conditions";
import { rulesBehind } from "./focus";
import { unusedValues } from "./omissions";
import { type Feature, fieldFeatures, isReached, pick, valueAt } from "./sites";
import type { Reading, Visits } from "./visits";

/** How many conditions a new rule has is drawn from these. */
const CONDITIONS: readonly number[] = [1, 1, 2, 2, 2, 3];

class Guesser {
  private readonly rules: CheckedRules;
  private readonly open: [at: number, rule: Rule][];
  private readonly sensors: Feature[];
  private readonly groups: Feature[][];
  private readonly unused: { head: Head; value: string | true }[];

  constructor(
    private readonly draft: Draft,
    private readonly rows: readonly Reading[],
    private readonly random: Random,
    memory: boolean,
  ) {
    this.rules = rulesOf(draft);
    this.open = openRules(this.rules);
    this.sensors = fieldFeatures(this.rules, "sensors", "step");
    this.groups = featureGroups(this.rules, rows, memory);
    this.unused = this.rules.heads.flatMap((head) =>
      unusedValues(head, this.rules).map((value) => ({ head, value })),
    );
  }

  private pick<Item>(items: readonly Item[]): Item | undefined {
    return pick(items, this.random);
  }

  private change(at: number, rule: Rule): Edit {
    return { kind: "add", at, apply: () => withRule(this.draft, at, rule) };
  }

  /** Keeps a rule from holding in a row. */
  condition(): Edit | undefined {
    // A rule that was guessed is the likeliest to be too wide.
    const [guessed, state] = [this.random.below(2), this.pick(this.rows) as Reading];
    const [at, rule] =
      this.pick(this.open.filter(([at]) => guessed && !this.draft.lines[at].origin)) ??
      this.pick(this.open.filter(([, { body }]) => !body || valueAt(body, state))) ??
      [];
    const head = rule && this.rules.heads.find(({ rules }) => rules.includes(rule));
    if (!rule || !head || rule.declares) return undefined;
    const holding = this.rows.filter(
      (row) => isReached(rule, head, row) && (!rule.body || valueAt(rule.body, row)),
    );
    const row = this.pick(holding);
    const condition = row && split(this.groups, row, holding, false, this.random)?.condition;
    return condition && this.change(at as number, withCondition(rule, condition));
  }

  private otherValue(head: Head, now: unknown): Term | string | true | undefined {
    const field = head.action?.field;
    if (field?.kind === "choice") return this.pick(field.values.filter((value) => value !== now));
    if (!field || field.kind === "boolean") return now ? undefined : true;
    const share = this.pick([0, 0.25, 0.5, 0.75, 1]) as number;
    const value = field.min + share * (field.max - field.min);
    return numberTerm(field.kind === "integer" ? Math.round(value) : value);
  }

  /**
   * Conditions on different things that hold in a row. Half of the time, the first is on what the action's
   * rules compare already, as it is in a special case of a rule, or in its opposite.
   */
  private conditionsFor(head: Head, row: Reading): Term[] {
    const { rules, random } = this;
    const compared = (
      random.below(2) ? subjectsOf(rulesBehind(rules, head.name), rules) : []
    ).filter(({ term }) => rules.types.get(term)?.kind === "number");
    const conditions: Term[] = [];
    let [groups, among] = [this.groups, this.rows];
    for (let at = 0, count = this.pick(CONDITIONS) as number; at < count; at++) {
      const from = at === 0 && compared.length > 0 ? [compared] : groups;
      const found = split(from, row, among, true, random);
      if (!found) continue;
      conditions.push(found.condition);
      const tested = printTerm(found.feature);
      groups = groups.map((group) => group.filter(({ term }) => printTerm(term) !== tested));
      among = found.left;
    }
    return conditions;
  }

  /** Does something else in a row, and in those like it. Half of the time, that is what no rule does yet. */
  rule(): Edit | undefined {
    const { rules, random, draft } = this;
    const row = this.pick(this.rows) as Reading;
    const unused = random.below(2) ? this.pick(this.unused) : undefined;
    const head = unused?.head ?? (this.pick(rules.heads.filter(({ action }) => action)) as Head);
    const index = head.action?.field.kind === "vector" ? random.below(head.type.length) : undefined;
    const verdict = row.interpreter.verdicts.get(head)?.[index ?? 0];
    const value = unused?.value ?? this.otherValue(head, verdict?.value);
    if (value === undefined || verdict?.rule?.definition) return undefined;
    const bare: Rule = {
      head: { name: head.name, index },
      value: numberTerm(0),
      body: joined("and", this.conditionsFor(head, row)),
    };
    const rule = typeof value === "object" ? { ...bare, value } : concluding(bare, head, value);
    const last = Math.max(-1, ...head.rules.map(({ place }) => place?.id ?? 0));
    const at = verdict?.rule?.place?.id ?? (last < 0 ? draft.lines.length : last + 1);
    return { kind: "add", at, apply: () => withNewRule(draft, at, rule) };
  }

  /** The mirror image of a rule, as left is of right; or a rule with one sensor mistaken for another. */
  likeness(): Edit | undefined {
    const { rules, draft } = this;
    const [at, rule] = this.pick(this.open) ?? [];
    if (!rule || at === undefined) return undefined;
    const head = rules.heads.find((each) => each.rules.includes(rule)) as Head;
    const mirrored = this.pick(mirrorImages(rule, rules));
    if (mirrored && this.random.below(2)) {
      const value = head.type.values && this.otherValue(head, rules.outcomes.get(rule));
      const image =
        typeof value === "string"
          ? concluding(mirrored, head, value)
          : {
              ...mirrored,
              value: head.type.kind === "number" ? negated(rule.value as Term) : rule.value,
            };
      return { kind: "add", at: at + 1, apply: () => withNewRule(draft, at + 1, image) };
    }
    const name = this.pick(
      termsOf(rule).filter((term) => rules.meanings.get(term)?.kind === "sensor"),
    );
    const kind = name && typeof this.rows[0].interpreter.terms.evaluate(name);
    const read = new Set(termsOf(rule).map((term) => printTerm(term)));
    const other = this.pick(
      this.sensors.filter(
        ({ term, valueIn }) => typeof valueIn(this.rows[0]) === kind && !read.has(printTerm(term)),
      ),
    );
    return name && other && this.change(at, replaced(rule, name, other.term));
  }
}

/** Up to `count` edits: new rules and conditions, and sensors in the place of others. */
export function additions(
  draft: Draft,
  visits: Visits,
  random: Random,
  count: number,
  memory: boolean,
): (Edit | undefined)[] {
  const rows = visits.read(rulesOf(draft));
  if (rows.length === 0) return [];
  const guesser = new Guesser(draft, rows, random, memory);
  const kinds = ["condition", "rule", "rule", "rule", "likeness"] as const;
  return Array.from({ length: count }, () => guesser[kinds[random.below(kinds.length)]]());
}
