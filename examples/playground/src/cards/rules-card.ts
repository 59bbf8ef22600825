import type { Fields } from "@hybrid/core";
import { describeField } from "@hybrid/core/kit";
import { byId, html, onClick, say, setAvailable } from "../dom";
import type { Problem } from "../jobs/problem";
import type { Scenario } from "../scenarios";
import { verdictMessage } from "../state/messages";
import type { Workspace } from "../state/workspace";
import { Editor } from "./editor";
import { SYNTAX_HELP } from "./syntax-help";

function glossary(role: string, fields: Fields, { meanings }: Scenario): HTMLElement[] {
  return Object.entries(fields).flatMap(([name, field]) => [
    html("dt", name),
    html(
      "dd",
      meanings[name] ? `${meanings[name]}. ` : "",
      html("small", `${role}: ${describeField(field)}`),
    ),
  ]);
}

/** The "Write rules" card: the editor, what is known of its text, and help. */
export class RulesCard {
  readonly editor: Editor;
  private scenario: Scenario | undefined;
  private verdict: Workspace["verdict"];

  constructor(current: () => Workspace) {
    this.editor = new Editor("editor", "Your rules", (text) => current().edit(text));
    onClick("reset", () => current().edit(current().scenario.rules));
    onClick("undo", () => this.editor.undo());
    byId("syntax").append(
      ...SYNTAX_HELP.flatMap(([example, meaning]) => [html("dt", example), html("dd", meaning)]),
    );
  }

  render(workspace: Workspace): void {
    const { name, draft, scenario, verdict } = workspace;
    this.editor.show(name, draft);
    if (scenario !== this.scenario) this.describe(scenario);
    if (scenario !== this.scenario || verdict !== this.verdict) {
      if (verdict?.problem) this.editor.underline([verdict.problem], "error");
      else this.editor.underline(verdict?.value.warnings ?? [], "warning");
    }
    [this.scenario, this.verdict] = [scenario, verdict];
    setAvailable("undo", this.editor.canUndo);
    say("verdict", ...verdictMessage(workspace));
  }

  /** Brings the editor and its message into view. On a phone they are far from the other cards. */
  reveal(problem?: Problem): void {
    this.editor.focus(problem);
    byId("draft").scrollIntoView({ block: "nearest" });
  }

  private describe(scenario: Scenario): void {
    const { sensors, actions } = scenario.task;
    say("goal", scenario.goal);
    say("scoring", scenario.scoring);
    byId("fields").replaceChildren(
      ...glossary("Sensor", sensors, scenario),
      ...glossary("Action", actions, scenario),
    );
  }
}
