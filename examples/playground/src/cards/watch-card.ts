import { byId, choose, html, onChoice, onClick, say } from "../dom";
import type { Script } from "../jobs/check";
import { JobRunner, TYPING_PAUSE_MS } from "../jobs/job-runner";
import type { Cause, Replay } from "../jobs/replay";
import { scenarios } from "../scenarios";
import type { Version, Workspace } from "../state/workspace";

/** How long the last frame stays before the next episode. */
const REST_SECONDS: number = 2.5;
/** A hidden tab gets no frames, and must not jump ahead when it is shown again. */
const LONGEST_FRAME_SECONDS: number = 0.1;

/** What is to be watched. A run's best so far changes often, so it waits for the next episode. */
interface Subject extends Script {
  isLive: boolean;
}

/** The "Watch" card: plays one episode after another, and says which rules fire. */
export class WatchCard {
  private readonly picture: SVGElement = byId("stage");
  private readonly slider: HTMLInputElement = byId("step");
  private readonly runner: JobRunner<"replay"> = new JobRunner("replay");
  private subject: Subject | undefined;
  private playing: (Subject & Replay) | undefined;
  private episode: number = 1;
  /** In frames. It runs on past the last one, for the rest between episodes. */
  private position: number = 0;
  private lastTick: number = 0;
  private isPaused: boolean = false;

  constructor(
    current: () => Workspace,
    private readonly onFire: (rules: string, lines: number[]) => void,
  ) {
    onChoice<Version>("version", (version) => current().watch(version));
    onClick("pause", () => this.setPaused(!this.isPaused));
    onClick("next", () => this.load(this.episode + 1));
    this.slider.addEventListener("input", () => {
      this.setPaused(true);
      this.seek(this.slider.valueAsNumber);
    });
    this.setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
    requestAnimationFrame((now) => this.tick(now));
  }

  render({ name, watching, draft, trained, result }: Workspace): void {
    choose("version", watching);
    byId<HTMLInputElement>("watch-trained").disabled = trained === undefined;
    const rules = watching === "trained" ? (trained as string) : draft;
    const [last, isLive] = [this.subject, watching === "trained" && rules !== result?.text];
    this.subject = { scenario: name, rules, isLive };
    if (last?.scenario !== name) {
      this.picture.replaceChildren();
      this.load(1);
    } else if (last.isLive !== isLive || (!isLive && last.rules !== rules)) {
      this.load(this.episode, watching === "written" ? TYPING_PAUSE_MS : 0);
    }
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    byId("pause").textContent = isPaused ? "Play" : "Pause";
  }

  /** Stops at once what is playing, so that the stage never shows other rules than it claims to. */
  private load(episode: number, delayMs: number = 0): void {
    const subject = this.subject as Subject;
    this.episode = episode;
    this.setPlaying(undefined);
    say("caption", `Episode ${episode}: loading…`);
    this.runner.run(
      { ...subject, seed: episode },
      ({ value, problem }) => {
        if (value) return this.setPlaying({ ...subject, ...value });
        this.picture.replaceChildren();
        say(
          "caption",
          problem.place
            ? `Nothing to play until line ${problem.place.line} is mended.`
            : problem.message,
          "bad",
        );
      },
      delayMs,
    );
  }

  private setPlaying(playing: typeof this.playing): void {
    this.playing = playing;
    this.picture.classList.toggle("waiting", !playing);
    this.slider.disabled = !playing;
    this.showCauses("", []);
    if (!playing) return;
    this.picture.setAttribute("viewBox", scenarios[playing.scenario].film.viewBox);
    this.slider.max = String(playing.frames.length - 1);
    // A paused stage shows the whole episode as one still.
    this.seek(this.isPaused ? playing.frames.length - 1 : 0);
  }

  private tick(now: number): void {
    const seconds = Math.min((now - this.lastTick) / 1000, LONGEST_FRAME_SECONDS);
    this.lastTick = now;
    requestAnimationFrame((next) => this.tick(next));
    if (!this.playing || this.isPaused) return;
    const { framesPerSecond } = scenarios[this.playing.scenario].film;
    const position = this.position + seconds * framesPerSecond;
    if (position > this.playing.frames.length + REST_SECONDS * framesPerSecond)
      this.load(this.episode + 1);
    else if (Math.floor(position) === Math.floor(this.position)) this.position = position;
    else this.seek(position);
  }

  private seek(position: number): void {
    if (!this.playing) return;
    const { scenario, rules, isLive, frames, causes, outcome, succeeded } = this.playing;
    const frame = Math.min(Math.floor(position), frames.length - 1);
    this.position = position;
    this.slider.valueAsNumber = frame;
    this.picture.replaceChildren(...scenarios[scenario].film.draw(frames.slice(0, frame + 1)));
    this.showCauses(rules, causes[Math.min(frame, causes.length - 1)]);
    const title = `Episode ${this.episode}${isLive ? ", with the best so far" : ""}`;
    if (frame < frames.length - 1) say("caption", `${title}, step ${frame + 1}`);
    else say("caption", `${title}: ${outcome}`, succeeded ? "good" : "bad");
  }

  private showCauses(rules: string, causes: readonly Cause[]): void {
    byId("causes").replaceChildren(
      ...causes.flatMap(({ decision, reason }) => [html("dt", decision), html("dd", reason)]),
    );
    this.onFire(
      rules,
      causes.flatMap(({ lines }) => lines),
    );
  }
}
