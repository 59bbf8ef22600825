// Parses texts that differ in a few rules, as a search's do, without parsing the others again.
import { remember } from "../maps";
import { attachComments } from "./comments";
import { type Parsed, parseWithPlaces } from "./parse-rules";
import { RuleError } from "./rule-error";
import { SourceText } from "./source-text";
import type { Place, Range, Reference, Rule, RulePlace, Term } from "./tree";

/** The lines up to a full stop that seems to end one. Only parsing can tell whether it ends a rule. */
const PASSAGE: RegExp = /(?=[^ \t\n])[\s\S]*?(?:\.[ \t]*(?:(?:[%#]|\/\/).*)?(?=\n)|$)/g;
/** The most characters whose rules are kept. */
const KEPT_CHARACTERS: number = 100_000;

function movedRange({ start, end }: Range, by: number): Range {
  return { start: start + by, end: end + by };
}

function movedPlace({ start, end, height, isBracketed, digits, sign }: Place, by: number): Place {
  const place: { -readonly [Key in keyof Place]: Place[Key] } = {
    start: start + by,
    end: end + by,
    height,
  };
  if (digits) place.digits = movedRange(digits, by);
  if (sign) place.sign = { at: sign.at + by, isOperator: sign.isOperator };
  if (isBracketed) place.isBracketed = true;
  return place;
}

/** A copy that stands so many characters later. */
function moved<Node extends Term | Reference>(node: Node, by: number): Node {
  const copy: { place?: Place; operands?: readonly Term[] } = { ...node };
  copy.place = movedPlace(node.place as Place, by);
  if (copy.operands) copy.operands = copy.operands.map((operand) => moved(operand, by));
  return copy as Node;
}

function movedRule(rule: Rule, by: number, id: number, source: SourceText): Rule {
  const { start, end } = movedRange(rule.place as RulePlace, by);
  const copy = { ...rule };
  copy.head = moved(rule.head, by);
  if (rule.value) copy.value = moved(rule.value, by);
  if (rule.range) copy.range = [moved(rule.range[0], by), moved(rule.range[1], by)];
  if (rule.body) copy.body = moved(rule.body, by);
  copy.place = { start, end, id, line: source.lineAt(start) };
  return copy;
}

function parseAlone(passage: string): Parsed | null {
  try {
    return parseWithPlaces(passage);
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
}

/** Whether the lines after a passage could be more of its last rule. */
function isOpen({ tree, source }: Parsed): boolean {
  const end = tree.rules.at(-1)?.place?.end;
  return end !== undefined && source.text[end - 1] !== ".";
}

/** A parser that remembers the passages that it has read. */
export class PassageParser {
  private readonly known: Map<string, Parsed | null> = new Map();
  private characters: number = 0;

  /** Gives what `parseWithPlaces` gives, in nodes that no other tree has. */
  parse(text: string): Parsed {
    const source = new SourceText(text);
    const rules: Rule[] = [];
    const doubtfulFacts = new Set<Rule>();
    for (const { 0: passage, index } of source.text.matchAll(PASSAGE)) {
      const own = this.passage(passage);
      const isLast = index + passage.length === source.text.length;
      if (own?.source.text !== passage || (isOpen(own) && !isLast)) return parseWithPlaces(text);
      for (const rule of own.tree.rules) {
        const copy = movedRule(rule, index, rules.length, source);
        rules.push(copy);
        if (own.doubtfulFacts.has(rule)) doubtfulFacts.add(copy);
      }
    }
    attachComments(rules, source.text);
    return { tree: { rules }, source, doubtfulFacts };
  }

  private passage(text: string): Parsed | null {
    return remember(this.known, text, () => {
      this.characters += text.length;
      if (this.characters > KEPT_CHARACTERS) {
        this.known.clear();
        this.characters = text.length;
      }
      return parseAlone(text);
    });
  }
}
