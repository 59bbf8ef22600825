import { RuleError, type RuleWarning } from "@hybrid/rules";

/** An error or a warning, as plain data that a worker can send. */
export interface Problem {
  message: string;
  /** Where it lies in the rules, if it does. */
  place?: { line: number; column: number; length: number };
}

export function problemAt({ reason, line, column, length }: RuleError | RuleWarning): Problem {
  return { message: `Line ${line}: ${reason}`, place: { line, column, length } };
}

export function problemOf(error: unknown): Problem {
  if (error instanceof RuleError) return problemAt(error);
  return { message: `Something went wrong: ${error instanceof Error ? error.message : error}` };
}
