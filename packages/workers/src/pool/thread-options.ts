import { availableParallelism } from "node:os";
import { wholeNumber } from "@hybrid/internal";
import * as v from "valibot";
import { moduleOption, type Source } from "./source";

/** What to run on worker threads, and on how many. */
export interface ThreadOptions {
  /** The file that exports the task: its URL, or its path from the working directory. */
  module: string | URL;
  /** The name of a task, a list of tasks, a problem or a scoring function. Default: `"default"`. */
  export?: string;
  /** How many threads. Default: one for each core. */
  count?: number;
}

export type ThreadSettings = Source & { readonly count: number };

const MOST_THREADS: number = 1024;

/** The schemas of {@link ThreadOptions}, to spread into a call's own. */
export function threadOptions(): {
  [Name in keyof ThreadSettings]: v.GenericSchema<unknown, ThreadSettings[Name]>;
} {
  return {
    module: moduleOption(),
    export: v.optional(v.string(), "default"),
    count: v.optional(wholeNumber(1, MOST_THREADS), availableParallelism),
  };
}
