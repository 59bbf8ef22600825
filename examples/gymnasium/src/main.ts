// Corrects rough rules for Gymnasium's pendulum, and writes them as a Python module.
import { mkdirSync, writeFileSync } from "node:fs";
import { cmaEs } from "@hybrid/ec";
import { toSource } from "@hybrid/export";
import { gymnasium } from "@hybrid/gymnasium";
import { printChanges, reviseRules } from "@hybrid/rules";

const task = await gymnasium("Pendulum-v1", {
  sensors: ["cos", "sin", "spin"],
  actions: ["torque"],
});

const rules = `top :- cos > 0.7.
torque = -5 * sin - 0.5 * spin :- top.  % balance
torque = 2 :- spin > 0.                 % swing up
torque = -2.
`;

const { text, controller, changes, before, after } = await reviseRules(rules, {
  task,
  optimizer: cmaEs(),
  seed: 1,
  budget: { steps: 200_000 },
});
await task.close();

mkdirSync("out", { recursive: true });
writeFileSync("out/pendulum.py", toSource(controller, { language: "python" }));

console.log(`${text}\n${printChanges(changes)}\n`);
console.log(`The rules scored ${before.mean.fitness.toFixed(0)}.`);
console.log(`They now score ${after.mean.fitness.toFixed(0)}, and are in out/pendulum.py.`);
