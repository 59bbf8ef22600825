import { readFileSync } from "node:fs";

const TICKS_A_SECOND: number = 100;

/** The CPU seconds of this process, and of those of its children that have ended. Linux only. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  const afterName = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (user + system) / 1e6 + (Number(afterName[13]) + Number(afterName[14])) / TICKS_A_SECOND;
}

/** The CPU seconds of the main threads of the children that still run. Linux only. */
export function cpuSecondsOfLiveChildren(): number {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").match(/\d+/g);
  const nanoseconds = (pid: string): number =>
    Number.parseFloat(readFileSync(`/proc/${pid}/schedstat`, "utf8"));
  return (children ?? []).reduce((sum: number, pid) => sum + nanoseconds(pid) / 1e9, 0);
}
