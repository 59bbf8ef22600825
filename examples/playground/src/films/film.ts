import type { Fields, Values } from "@hybrid/core";

/** One episode, as plain data that a worker can send. Frame i goes with decision i. */
export interface Recording<Frame = unknown> {
  frames: Frame[];
  succeeded: boolean;
  /** How it ends, in words. */
  outcome: string;
}

/** How a task's episodes are recorded, in a worker, and drawn, on the page. */
export interface Film<Frame = unknown, Sensors = Values<Fields>, Actions = Values<Fields>> {
  viewBox: string;
  framesPerSecond: number;
  record(
    act: (sensors: Sensors) => Actions,
    seed: number,
  ): Recording<Frame> | Promise<Recording<Frame>>;
  /** The picture after these frames. */
  draw(frames: readonly Frame[]): SVGElement[];
}
