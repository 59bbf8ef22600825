// The rules of one name, as statements: the first rule that holds, and whose value is not NaN, wins.
import type { Assignment, Case, Expression } from "@hybrid/core";
import { isApplication } from "@hybrid/core/kit";
import type { Branch } from "../languages/language";
import { operandsIf } from "../program/expressions";
import type { Lines } from "../write/layout";
import type { Operand } from "../write/writer";
import type { Scope } from "./scope";
import type { Target } from "./target";

/** Compilers recurse along a chain of `else if`, and Microsoft's C takes 128. */
const LONGEST_CHAIN: number = 100;
/** More rules than this are easier to read as a chain than as one condition. */
const MOST_ALTERNATIVES: number = 8;

interface Rule extends Case {
  readonly comments: Lines;
}

function isAlways({ when }: Case): boolean {
  return when === true;
}

/** Neighbours that each test one name, and give the same value, read better as one rule. */
function joined(rules: readonly Rule[]): Rule[] {
  const isName = ({ when }: Rule): boolean => typeof when === "object" && !isApplication(when);
  const groups: Rule[][] = [];
  for (const rule of rules) {
    const group = groups.at(-1) ?? [];
    const isAlike =
      group[0]?.value === rule.value &&
      rule.comments.length === 0 &&
      group.length < MOST_ALTERNATIVES;
    if (isAlike && isName(group[0]) && isName(rule)) group.push(rule);
    else groups.push([rule]);
  }
  return groups.map((group) => (group.length > 1 ? { ...group[0], when: anyOf(group) } : group[0]));
}

function anyOf(rules: readonly Rule[]): Expression {
  return { op: "or", operands: rules.map(({ when }) => when) };
}

/** `if`, `else if` and `else`. A comment that only the first rule has is most often about them all. */
function chain(scope: Scope, target: Target, rules: readonly Rule[], otherwise: Expression): Lines {
  const { writer } = scope;
  const isHeading = rules.slice(1).every(({ comments }) => comments.length === 0);
  const arms = joined(rules).map(
    (rule): Branch => ({
      test: isAlways(rule) ? undefined : writer.text(scope.code(rule.when)),
      body: [...(isHeading ? [] : rule.comments), target.set(rule.value)],
    }),
  );
  const heading = isHeading ? rules[0].comments : [];
  const { branches } = writer.language;
  if (rules.some(isAlways)) return [...heading, ...target.declare(), ...branches(arms)];
  if (target.holds(otherwise)) return [...heading, ...branches(arms)];
  if (rules.length === 1 && target.isNew)
    return [...heading, ...target.start(otherwise, true), ...branches(arms)];
  return [
    ...heading,
    ...target.declare(),
    ...branches([...arms, { body: [target.set(otherwise)] }]),
  ];
}

/** One `if` for each rule, which applies only while `isOpen`. */
function inTurn(
  scope: Scope,
  rules: readonly Rule[],
  isOpen: Operand,
  take: (rule: Rule) => Lines,
): Lines {
  const { writer } = scope;
  return rules.flatMap((rule) => {
    const conjuncts = operandsIf("and", rule.when);
    const tests = (conjuncts.length > 0 || isAlways(rule) ? conjuncts : [rule.when]).map((each) =>
      scope.code(each),
    );
    return [...rule.comments, ...writer.when(writer.apply("and", isOpen, ...tests), ...take(rule))];
  });
}

/** The number stays NaN until a rule gives it a value. */
function numbers(
  scope: Scope,
  target: Target,
  rules: readonly Rule[],
  otherwise: Expression,
): Lines {
  const { writer } = scope;
  const isOpen = writer.call("isNaN", target.id);
  const [first, ...rest] = rules;
  const last = rules[rules.length - 1];
  const isSettled = isAlways(last) && scope.tidied.bounds.of(last.value).isSound;
  const opening = isAlways(first)
    ? target.start(first.value, true)
    : [
        ...target.start(writer.code(writer.symbol("NaN")), true),
        ...writer.when(scope.code(first.when), target.set(first.value)),
      ];
  return [
    ...first.comments,
    ...opening,
    ...inTurn(scope, rest, isOpen, ({ value }) => [target.set(value)]),
    ...(isSettled ? [] : writer.when(isOpen, target.set(otherwise))),
  ];
}

function longList(
  scope: Scope,
  target: Target,
  rules: readonly Rule[],
  otherwise: Expression,
): Lines {
  const { writer } = scope;
  const id = writer.names.take("local", target.title, "undecided");
  return [
    ...(target.holds(otherwise) ? [] : target.start(otherwise, true)),
    ...writer.language.declare({ id, type: "boolean" }, writer.symbol("true"), true),
    ...inTurn(scope, rules, id, ({ value }) => [
      target.set(value),
      writer.assign(id, writer.symbol("false")),
    ]),
  ];
}

/** Whether a number has to be tested for NaN, or has so many rules that it is written as if it did. */
export function startsAsNaN({ tidied }: Scope, { name, cases }: Assignment): boolean {
  if (tidied.types.of({ op: "variable", name }) !== "number") return false;
  return (
    cases.length > LONGEST_CHAIN || cases.some(({ value }) => !tidied.bounds.of(value).isSound)
  );
}

export function lowerAssignment(scope: Scope, assignment: Assignment, target: Target): Lines {
  const { cases, otherwise } = assignment;
  const rules = cases.map((each): Rule => ({ ...each, comments: scope.commentsOf(each) }));
  const [first, ...rest] = rules;
  if (startsAsNaN(scope, assignment)) return numbers(scope, target, rules, otherwise);
  if (!first || isAlways(first)) return [...(first?.comments ?? []), ...target.start(otherwise)];
  const isDisjunction =
    otherwise === false &&
    rules.length <= MOST_ALTERNATIVES &&
    rules.every(({ value }) => value === true) &&
    rest.every(({ comments }) => comments.length === 0);
  if (isDisjunction) {
    return [...first.comments, ...target.start(anyOf(rules))];
  }
  return (rules.length > LONGEST_CHAIN ? longList : chain)(scope, target, rules, otherwise);
}
