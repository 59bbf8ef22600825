// Builds one program of examples/ or bench/, and runs it from the repository's root:
// `pnpm example <name> [arguments]`.
import { execSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

// The playground is a web page, and has a script of its own.
const examples = readdirSync("examples").filter(
  (name) => name !== "playground" && existsSync(`examples/${name}/src/main.ts`),
);
const measurements = readdirSync("bench/src").filter((name) =>
  existsSync(`bench/src/${name}/main.ts`),
);

async function buildAndRun(workspace, main) {
  execSync(`turbo run build --filter=${workspace} --output-logs=errors-only`, { stdio: "inherit" });
  await import(main);
}

const [name] = process.argv.splice(2, 1);
// The prefix picks a measurement that has the name of an example.
const measurement = name?.replace(/^bench\//, "");
if (examples.includes(name)) await buildAndRun(`@hybrid/example-${name}`, `./${name}/dist/main.js`);
else if (measurements.includes(measurement))
  await buildAndRun("@hybrid/bench", `../bench/dist/${measurement}/main.js`);
else {
  console.error(`Usage: pnpm example <name> [arguments]
Examples: ${examples.join(", ")}.
Measurements: ${measurements.join(", ")}.`);
  process.exitCode = 2;
}
