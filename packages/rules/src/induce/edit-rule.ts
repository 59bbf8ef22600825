// The best single edit of a rule. With the other rules held still, each example gains a known amount
// if the rule holds, as in tree alternating optimisation (Carreira-Perpiñán and Tavallali, 2018).
import { indexOfHighest, total } from "@hybrid/internal";
import { entryOf } from "../maps";
import { concluding } from "../revise/edits";
import { flipsOf } from "../revise/flips";
import { replaced, withCondition } from "../revise/terms";
import { isLogic, type Logic, leavesOf, type Term } from "../syntax/tree";
import { ConditionSite, gainsOfPart } from "./conditions";
import { type Gains, type Loss, savings, scaled, sparse } from "./loss";
import { Order } from "./order";
import { entryIndex, type Line, type Output, rangeOf, withBody } from "./predictions";
import { has } from "./row-sets";
import { Site, type State } from "./site";
import { offerAddends, offerFlips, offerNames, offerNumbers } from "./small-edits";
import { ALWAYS, NEVER } from "./term-columns";
import { ValueSite } from "./values";

/** What a rule's body saves, less the rule's price. */
export function worthOf(
  { predictions, prices }: State,
  line: Line,
  { rows, gains }: Gains,
): number {
  const holds = predictions.holds(line.rule.body);
  let saving = 0;
  for (let at = 0; at < rows.length; at++) saving += has(holds, rows[at]) * gains[at];
  return saving - prices.of(line);
}

export function bestLine(state: State, lines: readonly Line[], gains: Gains): Line {
  return lines[Math.max(0, indexOfHighest(lines.map((line) => worthOf(state, line, gains))))];
}

/** The place of a condition in a rule's body. */
export function siteAt(state: State, line: Line, leaf: Term, gains: Gains): ConditionSite {
  return new ConditionSite(
    state,
    line,
    leaf,
    gainsOfPart(state, line.rule.body as Term, leaf, gains),
  );
}

/** The place of one more condition in a rule's body. */
export function siteOfNew(state: State, line: Line, gains: Gains): ConditionSite {
  const blank = { ...ALWAYS };
  return siteAt(state, { ...line, rule: withCondition(line.rule, blank) }, blank, gains);
}

function logicIn(term: Term | undefined): Logic[] {
  return term && isLogic(term) ? [term, ...term.operands.flatMap(logicIn)] : [];
}

/** Whether any edit of a condition could pay, by putting rows right or by being shorter. */
function isWorthEditing({ gains: { gains }, saving, state, best, line }: ConditionSite): boolean {
  const wrong = gains.reduce((sum, gain) => sum + Math.max(gain, 0), 0) - saving;
  return wrong > state.prices.digit || (best.kind === "compare" && line.rule !== line.origin);
}

/** Each condition's best edit. Once a rule has been changed, one turn may change all of them. */
function conditionEdits(state: State, line: Line, gains: Gains): Line[] {
  const edits = [line];
  for (const leaf of leavesOf(line.rule.body)) {
    const from = line.rule === line.origin ? line : edits[edits.length - 1];
    const site = siteAt(state, from, leaf, gains);
    const edited = isWorthEditing(site) ? site.offerEdits(true).line : from;
    const without = { ...from, rule: replaced(from.rule, leaf, undefined) };
    edits.push(state.keepsLogic ? edited : bestLine(state, [edited, without], gains));
  }
  return edits;
}

function logicEdits(state: State, line: Line, gains: Gains): Line[] {
  const { rule } = line;
  const edited = (part: Term, other?: Term): Line => ({
    ...line,
    rule: replaced(rule, part, other),
  });
  const logic = logicIn(rule.body);
  const additions = [siteOfNew(state, line, gains)];
  for (const list of logic.filter(({ kind }) => kind !== "not")) {
    const blank = { ...(list.kind === "and" ? ALWAYS : NEVER) };
    const longer = edited(list, { ...list, operands: [...list.operands, blank] });
    if (list !== rule.body || list.kind !== "and")
      additions.push(siteAt(state, longer, blank, gains));
    for (const lone of list.kind === "or"
      ? list.operands.filter(({ kind }) => kind !== "and")
      : []) {
      const more = { ...ALWAYS };
      additions.push(
        siteAt(state, edited(lone, { kind: "and", operands: [lone, more] }), more, gains),
      );
    }
  }
  return [
    ...[rule.body ?? [], ...logic.map(({ operands }) => operands)]
      .flat()
      .map((part) => edited(part)),
    ...flipsOf(rule, state.predictions.terms.rules)
      .filter(([part]) => logic.includes(part as Logic))
      .map(([part, other]) => edited(part, other)),
    ...additions
      .filter(isWorthEditing)
      .filter((site) => site.best !== site.offerTests().offerSums().best)
      .map((site) => site.line),
  ];
}

function lossOf({ losses }: State, line: Line): Loss | undefined {
  return losses.find(({ head, index }) => head === line.head && index === entryIndex(line));
}

function valueEdits(state: State, line: Line, output: Output): Line[] {
  const { predictions, losses } = state;
  const { head, rule } = line;
  const [loss, own] = [lossOf(state, line), output.lines.indexOf(line)];
  const rows = predictions.terms.data.everyRow.filter((row) => output.deciders[row] === own);
  if (loss && rangeOf(head)) return [new ValueSite(state, line, loss, rows).offerEdits().line];
  if (loss && !state.keepsLogic) {
    const values = head.type.values ?? [true, false];
    const votes = values
      .map((value) => predictions.terms.data.codeOf(value))
      .map((code) =>
        rows.reduce((sum, row) => sum + loss.weights[row] * +(loss.targets[row] === code), 0),
      );
    const outcome = values[indexOfHighest(votes)];
    return outcome === line.outcome
      ? []
      : [{ ...line, outcome, rule: concluding(rule, head, outcome) }];
  }
  if (head.type.kind !== "number" || !rule.value) return [];
  const savingOf = (value: Term): number => {
    const lines = predictions.lines.map((each) =>
      each === line ? { ...line, rule: { ...rule, value } } : each,
    );
    return total(savings(losses, predictions, predictions.with(lines)));
  };
  const site = new Site(state, line, rule.value, savingOf);
  const edits = [() => offerFlips(site, "value"), () => offerNames(site), () => offerAddends(site)];
  site.offerEach([...(rule.declares ? [] : edits), () => offerNumbers(site, true)]);
  return [site.line];
}

/** Lists of rules in which one rule is dropped, moved, put back as written, or edited. */
export function editsOf(state: State, line: Line): (readonly Line[])[] {
  const { predictions, losses } = state;
  const { lines } = predictions;
  const at = lines.indexOf(line);
  const [outputs, index] = [entryOf(predictions.outputs, line.head), entryIndex(line)];
  const edited = valueEdits(state, line, outputs[index ?? line.rule.head.index ?? 0]);
  const others: Line[][] = [];
  if (!line.rule.declares) {
    const without = predictions.with(lines.toSpliced(at, 1));
    const always = withBody(line, undefined);
    const gains = sparse(savings(losses, without, without.with(lines.with(at, always))));
    const logic = state.keepsLogic ? [] : logicEdits(state, line, gains);
    edited.push(bestLine(state, [...conditionEdits(state, line, gains), ...logic], gains));
    if (!state.keepsLogic) others.push([...without.lines]);
    if (
      !state.keepsLogic &&
      index !== undefined &&
      (line.head.action || line.head.type.kind === "number")
    ) {
      const order = new Order({ ...state, predictions: without }, line);
      const holds = predictions.holds(line.rule.body);
      others.push(
        order.insert(line, order.bestRank(scaled(order.gains, (row) => has(holds, row)))),
      );
    }
  }
  return [
    ...edited.filter((other) => other !== line).map((other) => lines.with(at, other)),
    ...others,
  ];
}
