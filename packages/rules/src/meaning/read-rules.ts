import type { Signature } from "@hybrid/core";
import { checkSignature } from "@hybrid/core/kit";
import { show } from "@hybrid/internal";
import { falseComment } from "../syntax/faults";
import { type Parsed, parseWithPlaces } from "../syntax/parse-rules";
import { isRuleSet, printConclusion, printRules } from "../syntax/print-rules";
import { partsOf, type Rule, type RuleSet, termsOf } from "../syntax/tree";
import { checkDeclarations } from "./check-declarations";
import { TypeChecker } from "./check-types";
import type { CheckedRules, Head } from "./checked-rules";
import { gatherHeads } from "./gather-heads";
import { learnableNumbers, sealedRules } from "./learnable";
import { orderHeads } from "./order-heads";
import { NameResolver } from "./resolve-names";
import { Scope } from "./scope";
import { typeHeads } from "./type-heads";
import { suggestAction } from "./unknown-name";

/** Rules as text, or as the tree that `parseRules` gives. */
export type Rules = string | RuleSet;

function textOf(call: string, rules: Rules): string {
  if (typeof rules === "string") return rules;
  if (isRuleSet(rules)) return printRules(rules);
  throw new TypeError(
    `${call}: expected the rules as a string or a syntax tree, but got ${show(rules)}.`,
  );
}

/** After a rule with no full stop may come an action's default, or a number's one definition. */
function checkLostCommas({ tree, doubtfulFacts, source }: Parsed, scope: Scope): void {
  const counts = new Map<string, number>();
  for (const { head } of tree.rules) counts.set(head.name, (counts.get(head.name) ?? 0) + 1);
  for (const rule of doubtfulFacts) {
    const { name } = rule.head;
    const isDefinition = rule.value !== undefined && counts.get(name) === 1;
    const isRule = scope.actions.has(name) || scope.bareValues.has(name) || isDefinition;
    if (isRule && !scope.sensors.has(name)) continue;
    const reason = `a comma or a full stop is missing from the line above. Is ${show(printConclusion(rule))} one of its conditions, or a rule of its own?`;
    source.refuse(rule.head, reason);
  }
}

/** In `go :- 3 < tick % 10` with no full stop, the comment would silently drop the divisor. */
function checkRemainders({ rules }: RuleSet, scope: Scope): void {
  const isNumber = (name: string): boolean =>
    "min" in (scope.sensors.get(name)?.field ?? {}) ||
    scope.own.get(name)?.rules[0].value !== undefined;
  for (const { body, value, place } of rules) {
    const last = partsOf(body ?? value).at(-1);
    const end = (body ?? value)?.place?.end;
    if (
      last?.kind !== "name" ||
      end === undefined ||
      (body && end !== place?.end) ||
      !isNumber(last.name)
    )
      continue;
    const { divisor = "", reason = "" } =
      falseComment(scope.source.text.slice(end, end + 200)) ?? {};
    if (/^\d/.test(divisor) || (divisor !== last.name && isNumber(divisor))) {
      throw scope.source.errorAt({ start: end, end: end + 2 }, reason);
    }
  }
}

/** A misspelt action is reported as that, and not for the value that it cannot have. */
function resolveNames(
  heads: Map<Rule, Head>,
  outcomes: Map<Rule, unknown>,
  scope: Scope,
): Set<Head> {
  const resolver = new NameResolver(scope);
  const mentioned = new Set<string>();
  for (const rule of heads.keys()) {
    for (const part of termsOf(rule)) if (part.kind === "name") mentioned.add(part.name);
  }
  for (const [rule, head] of heads) {
    const isWanted = head.action || rule.declares || mentioned.has(head.name);
    if (isWanted && !outcomes.has(rule)) resolver.resolve(rule, head, "value");
    resolver.resolve(rule, head, "body");
  }
  return resolver.tested;
}

function checkAllUsed(heads: readonly Head[], scope: Scope): void {
  const used = new Set(
    heads.flatMap((reader) =>
      reader.reads.map(({ head }) => head).filter((head) => head !== reader),
    ),
  );
  for (const head of scope.own.values()) {
    if (used.has(head) || head.rules[0].declares) continue;
    const reason = `${show(head.name)} is not an action, and no rule uses it. ${suggestAction(head.name, scope)}`;
    scope.source.refuse(head.rules[0].head, reason);
  }
}

/** Parses rules, and checks their names, their types and their order against a task's fields. */
export function readRules(
  call: string,
  rules: Rules,
  task: Signature,
  file?: string,
): CheckedRules {
  const text = textOf(call, rules);
  checkSignature(call, task);
  return checkParsed(parseWithPlaces(text, file), task);
}

/** The checks of {@link readRules}, against fields that are known to be valid. */
export function checkParsed(parsed: Parsed, task: Signature): CheckedRules {
  const { tree, source } = parsed;
  const scope = new Scope(task, source);
  checkLostCommas(parsed, scope);
  const { heads, outcomes } = gatherHeads(tree, scope);
  checkRemainders(tree, scope);
  const tested = resolveNames(heads, outcomes, scope);
  const ordered = orderHeads([...heads.values(), ...scope.actions.values()], source);
  checkAllUsed(ordered, scope);
  typeHeads(ordered, tested, outcomes, scope);
  const checker = new TypeChecker(scope);
  for (const [rule, head] of heads) checker.checkRule(rule, head, outcomes.has(rule));
  const sealed = sealedRules(heads, scope);
  const checked: CheckedRules = {
    sensors: task.sensors,
    actions: task.actions,
    tree,
    source,
    heads: ordered,
    meanings: scope.meanings,
    types: checker.types,
    outcomes,
    sealed,
    learnable: learnableNumbers(tree.rules, sealed, outcomes, scope),
  };
  checkDeclarations(checked);
  return checked;
}
