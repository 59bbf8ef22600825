import type { Verdict } from "../jobs/check";
import { JobRunner, TYPING_PAUSE_MS } from "../jobs/job-runner";
import type { Reply } from "../jobs/jobs";
import type { Problem } from "../jobs/problem";
import type { Run, Settings } from "../jobs/train";
import { type Scenario, type ScenarioName, scenarios } from "../scenarios";
import { Saved } from "./saved";

/** The rules in the editor, or those that training gave. */
export type Version = "written" | "trained";

/** All the work on one task. It goes on while another task is shown, and knows nothing of the page. */
export class Workspace {
  readonly scenario: Scenario;
  readonly saved: Saved;
  /** What is known of the draft. Nothing, just after an edit. */
  verdict: Reply<Verdict> | undefined;
  isTraining: boolean = false;
  /** The latest run, which may have given no result. */
  run: Run | undefined;
  /** Why the latest run failed. */
  failure: Problem | undefined;
  private watched: Version = "written";
  private readonly checker: JobRunner<"check"> = new JobRunner("check");
  private readonly trainer: JobRunner<"train"> = new JobRunner("train");

  constructor(
    readonly name: ScenarioName,
    private readonly onChange: () => void,
  ) {
    this.scenario = scenarios[name];
    const { rules: draft, episodes } = this.scenario;
    this.saved = new Saved(name, {
      draft,
      settings: { episodes, seed: 1 },
      results: [],
      running: null,
    });
    // Closing the page in mid-run counts as Stop.
    this.keep(this.saved.get("running"));
    if (this.result && !this.isResultOld) this.watched = "trained";
    this.check();
  }

  get draft(): string {
    return this.saved.get("draft");
  }

  get result(): Run | undefined {
    return this.saved.get("results")[0];
  }

  /** Whether the draft holds an edit that the result knows nothing of. */
  get isResultOld(): boolean {
    const { result, draft } = this;
    return result !== undefined && draft !== result.from && draft !== result.text;
  }

  /** The best rules of the run under way, or else the result's. */
  get trained(): string | undefined {
    const { run } = this;
    return this.isTraining && run && run.text !== run.from ? run.text : this.result?.text;
  }

  get watching(): Version {
    return this.trained === undefined ? "written" : this.watched;
  }

  watch(version: Version): void {
    this.watched = version;
    this.onChange();
  }

  edit(draft: string): void {
    if (draft !== this.draft) {
      this.saved.set("draft", draft);
      this.check();
    }
    this.watch("written");
  }

  /** Takes up what another tab has saved. */
  refresh(): void {
    const { draft } = this;
    this.saved.load();
    if (this.draft !== draft) this.check();
    this.onChange();
  }

  configure(settings: Settings): void {
    this.saved.set("settings", settings);
    this.onChange();
  }

  /** Trains the draft. `onFault` is called if it has an error. */
  train(onFault: (problem: Problem) => void): void {
    if (this.isTraining) return;
    const input = { scenario: this.name, rules: this.draft, ...this.saved.get("settings") };
    this.isTraining = true;
    this.run = this.failure = undefined;
    this.trainer.run(input, ({ value, problem, isLast }) => {
      if (value) this.advance(value);
      this.failure = problem;
      if (isLast) this.stop();
      else this.onChange();
      if (problem?.place) onFault(problem);
    });
    this.onChange();
  }

  /** Ends the run, and keeps the best that it has found. */
  stop(): void {
    if (!this.isTraining) return;
    this.trainer.cancel();
    this.isTraining = false;
    if (!this.keep(this.run)) this.watched = "written";
    else if (!this.isResultOld) this.watched = "trained";
    this.onChange();
  }

  /** Shows the other of the two results that are kept. */
  swapResults(): void {
    this.saved.set("results", this.saved.get("results").toReversed());
    if (!this.isTraining) this.run = undefined;
    this.watch("trained");
  }

  private advance(run: Run): void {
    const isFirstFind = run.curve.length === 2 && run.text !== this.run?.text;
    if (isFirstFind && run.from === this.draft) this.watched = "trained";
    if (run.text !== this.run?.text) this.saved.set("running", run);
    this.run = run;
  }

  /** Makes a run the result, unless it has changed nothing. */
  private keep(run: Run | null | undefined): boolean {
    if (!run) return false;
    const isResult = run.text !== run.from;
    const previous = this.saved
      .get("results")
      .find(({ text, from }) => text !== run.text || from !== run.from);
    this.saved.set("running", null);
    if (isResult) this.saved.set("results", previous ? [run, previous] : [run]);
    return isResult;
  }

  private check(): void {
    this.verdict = undefined;
    if (this.failure?.place) this.failure = undefined;
    const listener = (verdict: Reply<Verdict>): void => {
      this.verdict = verdict;
      this.onChange();
    };
    this.checker.run({ scenario: this.name, rules: this.draft }, listener, TYPING_PAUSE_MS);
  }
}
