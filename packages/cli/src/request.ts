// What passes between the process that holds the terminal and the one that does the work.
import type { Constraints } from "@hybrid/core";
import type { SourceLanguage } from "@hybrid/export";

/** The flags of all commands, once parsed. */
export interface Options {
  task?: string;
  export?: string;
  gym?: string;
  gymOptions?: Record<string, unknown>;
  python?: string;
  csv?: string;
  sensors?: string;
  actions?: string;
  ignore?: string;
  decimal?: "point" | "comma";
  skipIncomplete?: boolean;

  seed?: number;
  episodes?: number;
  steps?: number;
  epochs?: number;
  target?: number;
  constraints?: Constraints;
  memory?: boolean;
  hidden?: number[];
  learn?: "all" | "thresholds";
  optimizer?: "cma-es" | "ga" | "esp" | "cosyne";
  extract?: boolean;
  language?: SourceLanguage;
  name?: string;

  threads?: number;
  timeLimit?: number;
  redis?: string;
  queue?: string;
  patience?: number;

  write?: boolean;
  out?: string;
  report?: string;
  force?: boolean;
  runs?: string;
  resume?: string;
  fresh?: boolean;
  json?: boolean;
  quiet?: boolean;
}

/** The endings of each language's files. */
export const LANGUAGES: Record<SourceLanguage, string[]> = {
  c: [".h", ".c"],
  csharp: [".cs"],
  python: [".py"],
  javascript: [".mjs", ".js"],
};

export interface Request {
  readonly command: "check" | "revise" | "evolve" | "fit" | "evaluate" | "export";
  /** The rules, or the saved controller. */
  readonly file?: string;
  readonly options: Options;
}

/** How far a long run has got. */
export interface Status {
  /** The share of the budget that is spent, if there is one. */
  readonly share?: number;
  readonly spent: string;
  readonly figures: string;
  /** Where the run keeps itself. It is told once. */
  readonly folder?: string;
}

/** What a command has to say at its end. */
export interface Answer {
  readonly code: number;
  readonly text?: string;
  readonly json?: object;
  readonly error?: string;
}

export type Message =
  { readonly note: string } | { readonly status: Status } | { readonly answer: Answer };

/** A request, as the process that does the work sees it. */
export interface Job extends Request {
  /** Aborts at Ctrl-C. */
  readonly signal: AbortSignal;
  /** Tells the user something at once, apart from the answer. */
  note(text: string): void;
  /** From its first call on, Ctrl-C asks the job to stop, and does not kill it. */
  show(status: Status): void;
}

export const EXIT = { done: 0, failed: 1, usage: 2, problems: 3, stopped: 130 } as const;

/** A command line that cannot be followed. */
export class UsageError extends Error {}
