// Turns terms into a program's expressions: names, numbers and memory.
import type { Expression, Parameter } from "@hybrid/core";
import { addedTerm, isApplication } from "@hybrid/core/kit";
import { entryOf, remember } from "../maps";
import {
  type CheckedRules,
  defaultOf,
  type Head,
  indicesOf,
  typeOfField,
} from "../meaning/checked-rules";
import { isMemoryCall, NEVER } from "../syntax/functions";
import type { Compound, NameTerm, NumberTerm, Term } from "../syntax/tree";
import { entrywise, lowerCompound } from "./lower-functions";
import { apply, type ProgramBuilder } from "./program-builder";
import type { ZeroTerms } from "./zero-terms";

/**
 * When a term is read: as the rules decide; at the end of the step, when the actions are those really
 * taken; or in the step that is imagined before the first, when no rule held.
 */
type Moment = "deciding" | "ending" | "before";

export class TermLowerer {
  /** What the rules conclude for each head, and each action as it is really taken. */
  readonly concluded: Map<Head, readonly Expression[]> = new Map();
  readonly taken: Map<Head, readonly Expression[]> = new Map();
  private readonly known: Map<Term, readonly Expression[]> = new Map();
  private hasStarted?: Expression;

  constructor(
    private readonly rules: CheckedRules,
    private readonly builder: ProgramBuilder,
    private readonly zeroTerms: ZeroTerms,
  ) {}

  /** A term's entries. Each term is lowered once, so its parameters and its memory are too. */
  lower(term: Term, moment: Moment = "deciding"): readonly Expression[] {
    if (moment === "before" && term.kind !== "number") return this.lowerAnew(term, moment);
    return remember(this.known, term, () => this.withZeroTerms(term, this.lowerAnew(term, moment)));
  }

  /** Lowers the number of a `param`, which gives its parameter a name and a range. */
  lowerParam({ name, bounds, rules: [{ value }] }: Head): readonly Expression[] {
    return remember(this.known, value as Term, () => [
      this.number(value as NumberTerm, { name, ...bounds }),
    ]);
  }

  private lowerAnew(term: Term, moment: Moment): readonly Expression[] {
    const meaning = this.rules.meanings.get(term);
    if (meaning?.kind === "constant") return [meaning.value];
    if (term.kind === "number") return [this.number(term)];
    if (term.kind === "name") return this.name(term, moment);
    if (isMemoryCall(term)) return this.memory(term, moment);
    const operands = term.operands.map((operand) => this.lower(operand, moment));
    const types = term.operands.map((operand) => entryOf(this.rules.types, operand));
    return lowerCompound(term, operands, types, this.builder);
  }

  private parameterAt(at: number, value: number, more?: Partial<Parameter>): Expression {
    return this.builder.parameter({ at, line: this.rules.source.lineAt(at), ...more }, value);
  }

  private number(term: NumberTerm, more?: Partial<Parameter>): Expression {
    if (!this.rules.learnable.has(term)) return term.value;
    return this.parameterAt(term.place?.digits?.start ?? 0, term.value, more);
  }

  /** Adds to a value, or to the left side of a comparison. */
  private withZeroTerms(term: Term, entries: readonly Expression[]): readonly Expression[] {
    const terms = this.zeroTerms
      .get(term)
      ?.map((added) => addedTerm(this.parameterAt(term.place?.start ?? 0, 0, { added }), added));
    const [whole] = entries;
    if (!terms) return entries;
    if (term.kind !== "compare" || !isApplication(whole)) return [apply("add", [whole, ...terms])];
    const [left, right] = whole.operands;
    return [apply(whole.op, [apply("add", [left, ...terms]), right])];
  }

  private name(term: NameTerm, moment: Moment): readonly Expression[] {
    const meaning = entryOf(this.rules.meanings, term);
    if (meaning.kind === "constant") return [meaning.value];
    if (meaning.kind === "sensor") {
      const { name, field } = meaning.slot;
      if (field.kind !== "vector") return [{ op: "sensor", name }];
      return indicesOf(term, typeOfField(field).length).map((index) => ({
        op: "sensor",
        name,
        index,
      }));
    }
    const { head } = meaning;
    const isUndecided = moment === "before" && !head.rules[0]?.declares;
    const entries = isUndecided
      ? []
      : entryOf(moment === "ending" && head.action ? this.taken : this.concluded, head);
    const picked = indicesOf(term, head.type.length).map(
      (index) => entries[index] ?? defaultOf(head),
    );
    return meaning.kind === "valueTest" ? [apply("=", [picked[0], meaning.value])] : picked;
  }

  private memory(call: Compound & { name: string }, moment: Moment): readonly Expression[] {
    const { builder } = this;
    const [subject, first] = call.operands;
    const { length } = entryOf(this.rules.types, call);
    const each = (make: (index: number) => Expression): Expression[] =>
      Array.from({ length }, (_, at) => make(at));
    const atEnd = (index: number): Expression => {
      const entries = this.lower(subject, "ending");
      return entries[index] ?? entries[0];
    };
    if (call.name === "since") {
      const counted = (own: Expression): Expression =>
        apply("min", [apply("add", [own, 1]), NEVER]);
      const next = (index: number) => (own: Expression) =>
        apply("if", [atEnd(index), 1, counted(own)]);
      return each((index) =>
        moment === "before" ? NEVER : builder.register("since", NEVER, next(index)),
      );
    }
    if (call.name === "streak") {
      if (moment === "before") return each(() => 0);
      return this.lower(subject, moment).map((holds) => {
        const last = builder.register("streak", 0, () => run);
        const run: Expression = builder.share(apply("if", [holds, apply("add", [last, 1]), 0]));
        return run;
      });
    }
    const firsts = first ? this.lower(first, moment) : this.lower(subject, "before");
    const filled = entrywise([firsts, each(() => 0)], builder, ([entry]) => entry);
    if (moment === "before") return filled;
    const name = subject.kind === "name" ? `prev ${subject.name}` : "prev";
    return filled.map((initial, index) => {
      if (typeof initial !== "object") return builder.register(name, initial, () => atEnd(index));
      this.hasStarted ??= builder.register("started", false, () => true);
      return apply("if", [this.hasStarted, builder.register(name, 0, () => atEnd(index)), initial]);
    });
  }
}
