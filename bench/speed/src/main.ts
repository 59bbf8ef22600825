// Times each public call beside the fastest peer, then prints the table and draws it.
// `pnpm bench [words]` runs the rows whose names hold those words.
// On a busy machine, set CPU_TIME=1 to count the processor's time in place of the clock's.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { printTable, writeChart } from "@hybrid/bench-support";
import { chart } from "./chart";
import type { Row } from "./job";
import { jobs } from "./jobs";

const rate = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const words: string = process.argv.slice(2).join(" ");
const rows: Row[] = [];
for (const [index, { work, peer }] of jobs.entries()) {
  if (!work.includes(words)) continue;
  const row: Row | string = JSON.parse(
    execFileSync(process.execPath, ["dist/race.js", String(index)], { encoding: "utf8" }),
  );
  console.log(
    `${work}: ${typeof row === "string" ? `skipped. ${row}` : `${row.ratio.toFixed(2)}x ${peer}`}`,
  );
  if (typeof row !== "string") rows.push(row);
}

console.log(`\nNode ${process.version}, ${cpus()[0].model}, one core`);
printTable(
  ["Work", "Peer", "Hybrid, a second", "Peer, a second", "Ratio"],
  rows.map((row) => [
    row.work,
    row.peer,
    `${rate.format(row.ours)} ${row.units}`,
    rate.format(row.theirs),
    row.ratio.toFixed(2),
  ]),
);
await writeChart("../../out/speed.svg", chart(rows));
