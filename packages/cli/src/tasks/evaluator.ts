// Where a command's episodes are played.
import { availableParallelism } from "node:os";
import { type Evaluator, inProcess } from "@hybrid/core";
import type { Job } from "../request";
import { closeLater } from "./closing";
import { fasterOf } from "./faster-of";
import type { Simulator } from "./inputs";
import { moduleOf } from "./task-spec";

export async function evaluatorFor(
  { options, note }: Job,
  { spec }: Simulator,
): Promise<Evaluator> {
  const { threads: count, timeLimit, redis, queue } = options;
  if (redis !== undefined) {
    const { cluster } = await import("@hybrid/cluster");
    return closeLater(cluster({ redis, queue, timeLimit, onWarning: note }));
  }
  const onThreads = async (): Promise<Evaluator> => {
    const { threads } = await import("@hybrid/workers");
    return closeLater(threads({ module: moduleOf(spec), count, timeLimit }));
  };
  // Only an episode on another thread can be cut short.
  if (timeLimit !== undefined || (count ?? 1) > 1) return onThreads();
  if (count === 1 || availableParallelism() === 1) return inProcess();
  return fasterOf(inProcess(), onThreads, note);
}
