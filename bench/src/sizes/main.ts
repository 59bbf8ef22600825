// The flash and the memory that exported C takes on a microcontroller. It needs arm-none-eabi-gcc.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable, whole } from "@hybrid/bench-support";
import { type Controller, createController, vector } from "@hybrid/core";
import { preyCapture, preyCaptureRules } from "@hybrid/envs";
import { toSource } from "@hybrid/export";
import { compileRules } from "@hybrid/rules";
import { CASES } from "../decisions/cases";

const M0: string[] = ["-mcpu=cortex-m0"];
const M4: string[] = ["-mcpu=cortex-m4", "-mfpu=fpv4-sp-d16", "-mfloat-abi=hard"];
const FLAGS: string[] = ["-mthumb", "-std=c99", "-Os"];
const LINKING: string[] = ["--specs=nano.specs", "-nostartfiles", "-Wl,--gc-sections,-e,step"];

const MAIN: string = `#include "controller.h"
static controller_state state;
bool step(bool isFirst, const controller_sensors *sensors, controller_actions *actions) {
  if (isFirst) controller_reset(&state);
  return controller_act(&state, sensors, actions);
}
`;

function network(inputs: number, hidden: number, outputs: number): Controller {
  const fields = { sensors: { x: vector(inputs, -1, 1) }, actions: { y: vector(outputs, -1, 1) } };
  return createController({ ...fields, hidden: [hidden], seed: 1 });
}

const controllers: Record<string, Controller> = {
  predator: compileRules(preyCaptureRules, preyCapture()),
  ...Object.fromEntries(
    Object.entries(CASES).map(([name, each]) => [name, compileRules(each.rules, each)]),
  ),
  "network, 11-13-5": network(11, 13, 5),
  "network, 64-64-8": network(64, 64, 8),
};

const cwd: string = mkdtempSync(join(tmpdir(), "hybrid-sizes-"));

function bytesOf(...options: string[]): { flash: number; memory: number } {
  execFileSync("arm-none-eabi-gcc", [...FLAGS, "main.c", ...options, "-o", "out"], { cwd });
  const report = execFileSync("arm-none-eabi-size", ["out"], { cwd, encoding: "utf8" });
  const [text, data, bss] = report.split("\n")[1].trim().split(/\s+/).map(Number);
  return { flash: text + data, memory: bss };
}

writeFileSync(join(cwd, "main.c"), MAIN);
const rows = Object.entries(controllers).map(([name, controller]) => {
  writeFileSync(join(cwd, "controller.h"), toSource(controller, { language: "c" }));
  const own = bytesOf(...M4, "-c");
  const linked = [M4, M0].map((core) => bytesOf(...core, ...LINKING, "-lm").flash);
  return [name, ...[own.flash, ...linked, own.memory].map(whole)];
});
rmSync(cwd, { recursive: true });
printTable(["Bytes for", "Its own code", "Linked, M4F", "Linked, M0", "State"], rows);
