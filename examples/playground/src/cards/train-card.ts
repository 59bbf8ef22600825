import { byId, onClick, say, setAvailable } from "../dom";
import type { Problem } from "../jobs/problem";
import type { Settings } from "../jobs/train";
import { trainingMessage } from "../state/messages";
import type { Workspace } from "../state/workspace";
import { Curve } from "./curve";

/** The "Train" card: the settings, the two buttons and the curve. */
export class TrainCard {
  private readonly curve: Curve = new Curve();
  private readonly episodes: HTMLInputElement = byId("episodes");
  private readonly seed: HTMLInputElement = byId("seed");
  private settings: Settings | undefined;

  constructor(current: () => Workspace, onFault: (workspace: Workspace, problem: Problem) => void) {
    const form = byId<HTMLFormElement>("training");
    form.addEventListener("input", () => {
      if (!form.checkValidity()) return;
      this.settings = { episodes: this.episodes.valueAsNumber, seed: this.seed.valueAsNumber };
      current().configure(this.settings);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const workspace = current();
      workspace.train((problem) => onFault(workspace, problem));
      byId("progress").scrollIntoView({ block: "nearest" });
    });
    onClick("stop", () => current().stop());
  }

  render(workspace: Workspace): void {
    const { saved, isTraining, run, result } = workspace;
    // What is being typed is left alone.
    if (saved.get("settings") !== this.settings) {
      this.settings = saved.get("settings");
      this.episodes.valueAsNumber = this.settings.episodes;
      this.seed.valueAsNumber = this.settings.seed;
    }
    setAvailable("train", !isTraining);
    setAvailable("stop", isTraining);
    this.curve.show(run ?? result);
    say("progress", ...trainingMessage(workspace));
  }
}
