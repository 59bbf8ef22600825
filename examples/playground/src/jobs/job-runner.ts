import type { InputOf, JobName, OutputOf, Reply } from "./jobs";

/** Rules are checked and played once typing has paused for this long. */
export const TYPING_PAUSE_MS: number = 250;

/** Runs one kind of job in a Web Worker. Only the latest job counts: it cuts short the one before. */
export class JobRunner<Name extends JobName> {
  private worker: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isBusy: boolean = false;

  constructor(private readonly name: Name) {}

  run(
    input: InputOf<Name>,
    listener: (reply: Reply<OutputOf<Name>>) => void,
    delayMs: number = 0,
  ): void {
    this.cancel();
    this.timer = setTimeout(() => {
      this.isBusy = true;
      this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }: MessageEvent<Reply<OutputOf<Name>>>) => {
        this.isBusy = !data.isLast;
        listener(data);
      };
      this.worker.onerror = () => {
        this.cancel();
        const message =
          "The page could not start its work. Check that its server is still running.";
        listener({ problem: { message }, isLast: true });
      };
      this.worker.postMessage({ name: this.name, input });
    }, delayMs);
  }

  /** Ends the job at once, with no further reply. */
  cancel(): void {
    clearTimeout(this.timer);
    if (!this.worker || !this.isBusy) return;
    Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
