import { runWorker } from "@hybrid/cluster";
import { readTextFile } from "../files";
import { type Request, UsageError } from "../request";
import { moduleOf, specOf } from "../tasks/task-spec";

/** A file of rules is read only for the names in its comments. */
export async function worker({ file, options }: Request): Promise<void> {
  const { redis, queue, threads: count, patience, task, gym } = options;
  if (!task && !gym) throw new UsageError("worker needs a task: a .ts or .js file, or --gym <id>.");
  const spec = specOf(options, file && readTextFile(file).text);
  if (spec) await runWorker({ module: moduleOf(spec), redis, queue, count, patience }, "hybrid");
}
