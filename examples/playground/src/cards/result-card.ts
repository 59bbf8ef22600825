import type { Change } from "@hybrid/rules";
import { byId, html, onClick, say, setAvailable } from "../dom";
import { signed } from "../format";
import type { Run } from "../jobs/train";
import { resultMessage } from "../state/messages";
import type { Workspace } from "../state/workspace";
import { Editor } from "./editor";

function rowOf({ line, orphans = [], kind, from, to, gain }: Change): HTMLElement {
  const parts = [from && html("del", from), from && to && " → ", to && html("ins", to)];
  return html(
    "tr",
    html("td", [line, ...orphans].join(", ")),
    html("td", kind),
    html("td", ...parts),
    html("td", Number.isNaN(gain) ? "?" : signed(gain)),
  );
}

/** The "Read the changes" card: what training changed, and the corrected rules. */
export class ResultCard {
  readonly editor: Editor = new Editor("learned", "The trained rules");
  private result: Run | undefined;

  constructor(current: () => Workspace, onAdopt: () => void) {
    onClick("swap", () => current().saved.get("results").length > 1 && current().swapResults());
    onClick("adopt", () => {
      const { result } = current();
      if (!result) return;
      current().edit(result.text);
      onAdopt();
    });
  }

  render(workspace: Workspace): void {
    const { name, result, saved } = workspace;
    say("summary", ...resultMessage(workspace));
    setAvailable("adopt", result !== undefined);
    setAvailable("swap", saved.get("results").length > 1);
    byId("result").classList.toggle("empty", !result);
    if (result === this.result) return;
    this.result = result;
    this.editor.show(name, result?.text ?? "");
    this.editor.markChangesFrom(result?.from ?? "");
    byId("changes").replaceChildren(...(result?.changes ?? []).map(rowOf));
  }
}
