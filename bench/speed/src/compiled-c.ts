// The same network as `toSource`'s C, compiled for this very processor by the `cc` on the path.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Controller } from "@hybrid/core";
import { toSource } from "@hybrid/export";
import type { TimedWork } from "./job";
import type { Shape } from "./peers";

const PASSES: number = 200_000;

/** As `act.raw` does, it copies the inputs in and the outputs out, and scales neither. */
function driver([inputs, hidden, outputs]: Shape, samples: readonly Float32Array[]): string {
  return `#include <stdio.h>
#include <string.h>
#include <time.h>
#include "network.h"
static const float samples[][${inputs}] = { ${samples.map((each) => `{ ${each} }`).join(", ")} };
static network_state state;
static void raw(const float *in, float *out) {
  memcpy(state.units, in, sizeof(float[${inputs}]));
  network_run_network(state.units);
  memcpy(out, state.units + ${inputs + hidden}, sizeof(float[${outputs}]));
}
int main(void) {
  void (*volatile call)(const float *, float *) = raw;
  float out[${outputs}];
  const clock_t began = clock();
  for (int pass = 0; pass < ${PASSES}; pass++) call(samples[pass % ${samples.length}], out);
  printf("%g", (double)(clock() - began) / CLOCKS_PER_SEC);
}
`;
}

export function compiledC(
  controller: Controller,
  shape: Shape,
  samples: readonly Float32Array[],
): TimedWork | string {
  if (spawnSync("cc", ["--version"]).error) return "There is no C compiler, cc, on the path.";
  const cwd = mkdtempSync(join(tmpdir(), "hybrid-bench-"));
  process.on("exit", () => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "network.h"), toSource(controller, { language: "c", name: "network" }));
  writeFileSync(join(cwd, "main.c"), driver(shape, samples));
  execFileSync("cc", ["-O3", "-march=native", "main.c", "-o", "main"], { cwd });
  return async () => ({ units: PASSES, seconds: Number(execFileSync(join(cwd, "main"))) });
}
