// Runs every measurement of docs/speed.md, and rewrites its tables and its chart. A printed table
// replaces the one in the page that has the same heading row. `pnpm bench:docs [parts]` runs only some.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pickByName } from "@hybrid/bench-support";

const PAGE: string = "../../docs/speed.md";
const TABLE: RegExp = /(?:^\|.*\n)+/gm;

const parts = [
  { name: "peers", program: "dist/main.js" },
  { name: "decisions", program: "../dist/decisions/main.js" },
  { name: "overhead", program: "../dist/overhead/main.js" },
  { name: "growth", program: "dist/growth.js" },
  { name: "scaling", program: "../dist/scaling/main.js" },
];

function headingOf(table: string): string {
  return table.split("\n")[0].replace(/ +/g, " ");
}

for (const { name, program } of pickByName(parts, process.argv.slice(2))) {
  console.log(`Measuring ${name}…`);
  const output = execFileSync(process.execPath, [program], { encoding: "utf8" });
  console.log(output);
  if (output.includes("skipped"))
    throw new Error(`A row was skipped, so ${PAGE} keeps its old table.`);
  let page = readFileSync(PAGE, "utf8");
  for (const [table] of output.matchAll(TABLE)) {
    const old = page.match(TABLE)?.find((each) => headingOf(each) === headingOf(table));
    if (!old) throw new Error(`${PAGE} has no table that starts ${headingOf(table)}`);
    page = page.replace(old, () => table.replace(/ +/g, " ").replace(/-{4,}/g, "---"));
  }
  writeFileSync(PAGE, page);
  if (name === "peers") copyFileSync("../../out/speed.svg", "../../docs/figures/speed.svg");
}
