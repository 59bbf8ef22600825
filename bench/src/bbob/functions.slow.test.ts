import { spawnSync } from "node:child_process";
import { createRandom } from "@hybrid/core";
import { expect, test } from "vitest";
import { bbob, NAMES } from "./functions";

const REFERENCE = `
import json, sys, numpy
from cma.bbobbenchmarks import instantiate
def excess(number, instance, x):
    function, optimum = instantiate(number, instance)
    return float(function(numpy.array(x))) - optimum
print(json.dumps([excess(*case) for case in json.load(sys.stdin)]))`;

const hasPycma = spawnSync("python3", ["-c", "import cma"]).status === 0;

test.runIf(hasPycma || process.env.CI)("the functions give what pycma's do", () => {
  const random = createRandom(1);
  const cases = NAMES.flatMap((_, at) =>
    [2, 5, 5, 10, 10, 20].map((size) => {
      const x = Array.from({ length: size }, () => 11 * random.uniform() - 5.5);
      return [at + 1, 1 + random.below(120), x];
    }),
  );
  const { stdout } = spawnSync("python3", ["-c", REFERENCE], { input: JSON.stringify(cases) });
  const expected = JSON.parse(String(stdout).trim().split("\n").at(-1));
  for (const [at, [number, instance, x]] of cases.entries()) {
    const error = Math.abs(bbob(number, x.length, instance)(x) - expected[at]);
    expect(error, NAMES[number - 1]).toBeLessThan(1e-8 * (1 + expected[at]));
  }
});
