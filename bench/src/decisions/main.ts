// The time of one decision by rules with frozen logic, beside the same logic written by hand.
import { printTable } from "@hybrid/bench-support";
import { createPolicy, createRandom, toModule } from "@hybrid/core";
import { sampleValues } from "@hybrid/core/kit";
import { toSource } from "@hybrid/export";
import { compileRules } from "@hybrid/rules";
import { CASES, type Case, type Decide } from "./cases";

const STATES: number = 1024;
const DECISIONS: number = 50_000;
const ROUNDS: number = 100;

/** Each side gets a loop of its own, into which the engine may inline it, as in a simulator. */
function timer(decide: Decide, states: object[]): () => number {
  const body = `let last; for (let i = 0; i < ${DECISIONS}; i++) last = decide(states[i % ${STATES}]); return last; // ${timers++}`;
  const loop = new Function("decide", "states", body);
  return () => {
    const began = performance.now();
    loop(decide, states);
    return (1e6 * (performance.now() - began)) / DECISIONS;
  };
}
let timers: number = 0;

async function nanoseconds(task: Case): Promise<number[]> {
  const controller = compileRules(task.rules, task, { learn: "thresholds" });
  const texts = [toModule(controller), toSource(controller, { language: "javascript" })];
  const modules = await Promise.all(
    texts.map((text) => import(`data:text/javascript,${encodeURIComponent(text)}`)),
  );
  const random = createRandom(1);
  // Through JSON, so that the states are laid out as a simulator's object literals are.
  const states = JSON.parse(
    JSON.stringify(
      Array.from({ length: STATES }, () => sampleValues(task.sensors, () => random.uniform())),
    ),
  );
  const sides: Decide[] = [
    task.byHand(),
    createPolicy(controller),
    ...modules.map((each) => each.createPolicy()),
  ];
  const [expected, ...others] = sides.map((decide) =>
    JSON.stringify(states.map(decide), (_, value) =>
      typeof value === "number" ? (value + 9).toFixed(6) : value,
    ),
  );
  if (others.some((actions) => actions !== expected))
    throw new Error("The sides decide differently.");
  const timed = sides.map((decide) => timer(decide, states));
  const best = sides.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, time] of timed.entries()) best[side] = Math.min(best[side], time());
  }
  return best;
}

const rows: string[][] = [];
for (const [name, task] of Object.entries(CASES)) {
  const [byHand, ...ours] = await nanoseconds(task);
  rows.push([
    name,
    byHand.toFixed(1),
    ...ours.map((time) => `${time.toFixed(1)} (${(time / byHand).toFixed(2)}x)`),
  ]);
}
printTable(["Rules", "By hand, ns", "createPolicy, ns", "toModule, ns", "toSource, ns"], rows);
