// Times the calls that have no peer, at a usual size and at ten times that, and times start-up.
// Each measurement is a first call in a fresh process, so it includes warming up.
import { execFileSync } from "node:child_process";
import { printTable } from "@hybrid/bench-support";
import { growthCases } from "./growth-cases";

interface Cost {
  milliseconds: number;
  megabytes: number;
}

const REPEATS: number = 3;

async function costOf(name: string, factor: number): Promise<Cost> {
  const call = await growthCases[name](factor);
  const [began, before] = [performance.now(), process.resourceUsage().maxRSS];
  await call();
  return {
    milliseconds: performance.now() - began,
    megabytes: (process.resourceUsage().maxRSS - before) / 1024,
  };
}

function quickest(...nodeArguments: string[]): Cost {
  const run = (): Cost =>
    JSON.parse(execFileSync(process.execPath, nodeArguments, { encoding: "utf8" }));
  return Array.from({ length: REPEATS }, run).sort((a, b) => a.milliseconds - b.milliseconds)[0];
}

function startUp(what: string, code: string): string[] {
  const timed = `const began = performance.now(); ${code}; console.log(JSON.stringify({ milliseconds: performance.now() - began }))`;
  return [what, quickest("--input-type=module", "--eval", timed).milliseconds.toFixed(0)];
}

function printTables(): void {
  const rows = Object.keys(growthCases).map((name) => {
    const costs = [1, 10].map((factor) => quickest(process.argv[1], name, String(factor)));
    return [
      name,
      ...costs.map((cost) => cost.milliseconds.toFixed(0)),
      ...costs.map((cost) => cost.megabytes.toFixed(0)),
    ];
  });
  printTable(["Call, at its usual size", "ms", "ms at 10x", "MB added", "MB at 10x"], rows);

  const firstAction = `const h = await import("@hybrid/core");
    h.createPolicy(h.createController({ sensors: { x: h.real(0, 1) }, actions: { y: h.boolean() }, hidden: [8], seed: 1 }))({ x: 0 })`;
  const imports = ["core", "rules", "ec", "esp", "backprop", "export"].map((name) =>
    startUp(`import @hybrid/${name}`, `await import("@hybrid/${name}")`),
  );
  printTable(
    ["Start-up", "ms"],
    [...imports, startUp("import core, and a first action", firstAction)],
  );
}

const [name, factor] = process.argv.slice(2);
if (name === undefined) printTables();
else console.log(JSON.stringify(await costOf(name, Number(factor))));
