// Colours for the words of rules, and marks for whole lines.
import { type Extension, StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const TOKENS: RegExp =
  /(?<comment>(?:%|#|\/\/).*)|(?<keyword>::?-|\b(?:not|and|or|if|of|in|param|const|prev|since|streak)\b)|(?<name>'[^']*'|[a-z_][\w-]*)|(?<number>-?\d+(?:\.\d+)?)/gi;

/** Browsers take seconds to lay out one line of thousands of coloured words. */
const LONGEST_COLOURED_LINE: number = 2000;

export function colouring(): Extension {
  const decorator = new MatchDecorator({
    regexp: TOKENS,
    decorate(add, from, to, { groups = {} }, { state }) {
      if (state.doc.lineAt(from).length > LONGEST_COLOURED_LINE) return;
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
      add(from, to, Decoration.mark({ class: `rule-${kind}` }));
    },
  });
  return ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update(change: ViewUpdate): void {
        this.marks = decorator.updateDeco(change, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

/** Gives some lines a class, until the text changes. */
export class LineMarks {
  readonly extension: Extension;
  private readonly effect: StateEffectType<readonly number[]> = StateEffect.define();
  private readonly lines: StateField<readonly number[]>;

  constructor(className: string) {
    const mark = Decoration.line({ class: className });
    this.lines = StateField.define<readonly number[]>({
      create: () => [],
      update: (lines, { effects, docChanged }) =>
        effects.find((effect) => effect.is(this.effect))?.value ?? (docChanged ? [] : lines),
    });
    const decorations = EditorView.decorations.compute([this.lines], (state) => {
      const lines = state.field(this.lines).filter((line) => line <= state.doc.lines);
      return Decoration.set(
        lines.map((line) => mark.range(state.doc.line(line).from)),
        true,
      );
    });
    this.extension = [this.lines, decorations];
  }

  set(view: EditorView, lines: readonly number[]): void {
    if (lines.join() !== view.state.field(this.lines).join())
      view.dispatch({ effects: this.effect.of(lines) });
  }
}
