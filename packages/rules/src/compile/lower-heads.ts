// Turns each head's rules into operations: what the rules propose, and the safety rules around that.
import type { Case, Expression, NumberField } from "@hybrid/core";
import { fitted } from "@hybrid/core/kit";
import { entryOf, remember } from "../maps";
import { type CheckedRules, defaultOf, type Head, indicesOf } from "../meaning/checked-rules";
import type { Rule, Term } from "../syntax/tree";
import type { TermLowerer } from "./lower-terms";
import { allOf, apply, not, type ProgramBuilder } from "./program-builder";

/** A value that a rule may give a boolean or a choice, and what that needs beside the rule's body. */
export interface Outcome {
  readonly value: boolean | string;
  readonly needs: Expression;
}

/** An action's rules, lowered. */
export interface LoweredAction {
  /** What the `:-` rules give each entry. */
  readonly proposal: readonly Expression[];
  /** For a choice, when each value is forbidden. */
  readonly forbidden: ReadonlyMap<string, Expression>;
  /** Puts the safety rules around the entries that have been decided. */
  guard(entries: readonly Expression[]): readonly Expression[];
}

function caseOf({ place }: Rule, when: Expression, value: Expression): Case {
  const { line, comment } = place ?? {};
  return comment ? { when, value, line, comment } : { when, value, line };
}

export class HeadLowerer {
  constructor(
    private readonly rules: CheckedRules,
    private readonly terms: TermLowerer,
    private readonly builder: ProgramBuilder,
  ) {}

  /** The entries of a head that is no action. */
  lowerOwn(head: Head): readonly Expression[] {
    if (head.rules[0].declares === "param") return this.terms.lowerParam(head);
    return head.type.kind === "number"
      ? this.numbers(head, head.rules)
      : [this.discrete(head, head.rules, new Map())];
  }

  lowerAction(head: Head): LoweredAction {
    const safety = head.rules.filter(({ definition }) => definition);
    const ordinary = head.rules.slice(safety.length);
    const forbidden = new Map<string, Expression>();
    if (head.type.kind === "number") {
      const guard = (entries: readonly Expression[]): Expression[] =>
        this.bounded(head, safety, entries);
      return { proposal: this.numbers(head, ordinary), forbidden, guard };
    }
    const forced = this.forceAndForbid(head, safety, forbidden);
    return {
      proposal: [this.discrete(head, ordinary, forbidden)],
      forbidden,
      guard: ([value]) => [
        forced.length > 0 ? this.builder.assign(`safe ${head.name}`, forced, value) : value,
      ],
    };
  }

  /** The values that a rule may give. One such as `mode = prev(mode)` may give any. */
  outcomesOf(rule: Rule, forbidden: ReadonlyMap<unknown, Expression>): Outcome[] {
    const isAllowed = (value: unknown): Expression => not(forbidden.get(value) ?? false);
    const fixed = this.rules.outcomes.get(rule);
    if (fixed !== undefined) return [{ value: fixed, needs: isAllowed(fixed) }];
    const [source] = this.terms.lower(rule.value as Term);
    const { values = [] } = entryOf(this.rules.types, rule.value as Term);
    return values.map((value) => ({
      value,
      needs: allOf(apply("=", [source, value]), isAllowed(value)),
    }));
  }

  private body({ body }: Rule, isShared: boolean): Expression {
    const [holds] = body ? this.terms.lower(body) : [true];
    return isShared ? this.builder.share(holds) : holds;
  }

  private casesOf(rule: Rule, forbidden: ReadonlyMap<string, Expression>): Case[] {
    const outcomes = this.outcomesOf(rule, forbidden);
    const body = this.body(rule, outcomes.length > 1);
    return outcomes.map(({ value, needs }) => caseOf(rule, allOf(body, needs), value));
  }

  private discrete(
    head: Head,
    rules: readonly Rule[],
    forbidden: ReadonlyMap<string, Expression>,
  ): Expression {
    const cases = rules.flatMap((rule) => this.casesOf(rule, forbidden));
    const { values = [] } = head.type;
    let first = 0;
    for (; first < values.length - 1 && forbidden.has(values[first]); first++) {
      cases.push({ when: not(entryOf(forbidden, values[first])), value: values[first] });
    }
    return this.builder.assign(head.name, cases, values[first] ?? false);
  }

  /** Fills in `forbidden`, and returns the cases that force a value. The earlier rule wins a conflict. */
  private forceAndForbid(
    head: Head,
    safety: readonly Rule[],
    forbidden: Map<string, Expression>,
  ): Case[] {
    const { builder } = this;
    const forbids = (rule: Rule): boolean => rule.operator === "!=" && head.type.kind === "choice";
    const named = safety
      .filter(forbids)
      .flatMap((rule) => this.outcomesOf(rule, new Map()).map(({ value }) => value));
    const count = head.type.values?.length;
    // Only where every value can be forbidden is it worth counting those that are left.
    let left: Expression | undefined = new Set(named).size === count ? count : undefined;
    return safety.flatMap((rule) => {
      if (!forbids(rule)) return this.casesOf(rule, forbidden);
      for (const each of this.casesOf(rule, left === undefined ? new Map() : forbidden)) {
        const value = each.value as string;
        const when =
          left === undefined ? each.when : builder.share(allOf(each.when, apply(">", [left, 1])));
        const name = `no ${head.name} ${value}`;
        forbidden.set(
          value,
          builder.assign(name, [{ ...each, when, value: true }], forbidden.get(value) ?? false),
        );
        if (left !== undefined)
          left = builder.share(apply("add", [left, apply("if", [when, -1, 0])]));
      }
      return [];
    });
  }

  /** A rule's case for each entry that it decides. A NaN in any entry fails them all. */
  private numberCases(head: Head, rule: Rule): [index: number, Case][] {
    const indices = indicesOf(rule.head, head.type.length);
    const lowered = this.terms.lower(rule.value as Term);
    if (indices.length === 1)
      return [[indices[0], caseOf(rule, this.body(rule, false), lowered[0])]];
    const values = lowered.map((value) => this.builder.share(value));
    const sound = values.map((value) => typeof value === "number" || apply("=", [value, value]));
    const when = this.builder.share(allOf(this.body(rule, false), apply("and", sound)));
    return indices.map((index) => [index, caseOf(rule, when, values[index] ?? values[0])]);
  }

  private numbers(head: Head, rules: readonly Rule[]): Expression[] {
    const { length } = head.type;
    const cases = new Map<number, Case[]>();
    for (const [index, each] of rules.flatMap((rule) => this.numberCases(head, rule))) {
      remember(cases, index, () => []).push(each);
    }
    return Array.from({ length }, (_, index) =>
      this.builder.assign(
        length > 1 ? `${head.name}[${index}]` : head.name,
        cases.get(index) ?? [],
        defaultOf(head),
      ),
    );
  }

  /** The rules apply from the last to the first, so that the earliest has the last word. */
  private bounded(
    head: Head,
    safety: readonly Rule[],
    decided: readonly Expression[],
  ): Expression[] {
    const field = head.action?.field as NumberField;
    const entries = [...decided];
    for (const rule of safety.toReversed()) {
      const [join, rounding] =
        rule.operator === "<=" ? (["min", "floor"] as const) : (["max", "ceil"] as const);
      for (const [index, each] of this.numberCases(head, rule)) {
        const value = rule.operator
          ? apply(join, [entries[index], fitted(each.value, field, rounding)])
          : fitted(each.value, field, "round");
        entries[index] = this.builder.assign(
          `safe ${head.name}`,
          [{ ...each, value }],
          entries[index],
        );
      }
    }
    return entries;
  }
}
