import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { byId } from "../dom";
import type { Problem } from "../jobs/problem";
import { colouring, LineMarks } from "./decorations";

/** They may all be on one line, which is then slow to lay out. */
const MOST_UNDERLINES: number = 100;

const firing: LineMarks = new LineMarks("firing");
const changed: LineMarks = new LineMarks("changed");

/** Rule text in colour. Tab is left to the browser, so the keyboard is never trapped. */
export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;
  /** Each document has its own text, cursor and undo history. */
  private readonly documents: Map<string, EditorState> = new Map();
  private name: string = "";
  private text: string = "";

  /** With no `onEdit`, the text can be read and copied but not changed. */
  constructor(id: string, label: string, onEdit?: (text: string) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      const text = docChanged ? state.doc.toString() : this.text;
      if (text === this.text) return;
      this.text = text;
      onEdit?.(text);
    });
    this.extensions = [
      onEdit ? [history(), listener] : EditorState.readOnly.of(true),
      lineNumbers(),
      colouring(),
      firing.extension,
      changed.extension,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
    ];
    this.view = new EditorView({ parent: byId(id), extensions: this.extensions });
  }

  /** Shows the document with this name. If its text is new, that is one step to undo. */
  show(name: string, text: string): void {
    const { view, extensions } = this;
    if (name !== this.name) {
      this.documents.set(this.name, view.state);
      view.setState(this.documents.get(name) ?? EditorState.create({ doc: text, extensions }));
      [this.name, this.text] = [name, view.state.doc.toString()];
    }
    if (text === this.text) return;
    this.text = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  undo(): void {
    undo(this.view);
  }

  /** Takes the focus, with the cursor at a problem or else at the top. */
  focus(problem?: Problem): void {
    const anchor = this.rangeOf(problem?.place).from;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  underline(problems: readonly Problem[], severity: Diagnostic["severity"]): void {
    const diagnostics = problems
      .slice(0, MOST_UNDERLINES)
      .flatMap(({ message, place }) =>
        place ? { severity, message, ...this.rangeOf(place) } : [],
      );
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** Lights these lines of `rules`, if that is the text on show. */
  light(rules: string, lines: readonly number[]): void {
    firing.set(this.view, rules === this.text ? lines : []);
  }

  /** Marks the lines that an earlier text did not have. */
  markChangesFrom(earlier: string): void {
    const known = new Set(earlier.split("\n"));
    const lines = this.text
      .split("\n")
      .flatMap((line, at) => (!line || known.has(line) ? [] : at + 1));
    changed.set(this.view, lines);
  }

  private rangeOf({ line, column, length }: Problem["place"] = { line: 1, column: 1, length: 0 }): {
    from: number;
    to: number;
  } {
    const { doc } = this.view.state;
    const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
    const from = Math.min(start + column - 1, end);
    return { from, to: Math.min(from + length, end) };
  }
}
