// All the work whose time grows with the rules. It runs in workers, so that no text can freeze the page.
import { check } from "./check";
import { type Problem, problemOf } from "./problem";
import { replay } from "./replay";
import { train } from "./train";
import { writeFile } from "./write-file";

const jobs = { check, replay, train, writeFile } as const;

export type JobName = keyof typeof jobs;
export type InputOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Request {
  name: JobName;
  input: unknown;
}

/** A job may send early values before its last one. */
export type Reply<Value = unknown> =
  | { value: Value; isLast: boolean; problem?: undefined }
  | { value?: undefined; isLast: true; problem: Problem };

export async function answer(
  { name, input }: Request,
  send: (reply: Reply) => void,
): Promise<void> {
  try {
    const value = await jobs[name](input as never, (early) =>
      send({ value: early, isLast: false }),
    );
    send({ value, isLast: true });
  } catch (error) {
    send({ problem: problemOf(error), isLast: true });
  }
}
