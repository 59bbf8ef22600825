// Each export is compiled and run by its real toolchain, beside `createPolicy`.
import { LANGUAGES } from "@hybrid/export";
import { describe, expect, test } from "vitest";
import { inFolder, lacks, STRICT, TOOLCHAINS, writeHeaders } from "./testing/toolchains";
import {
  awkwardTrials,
  choiceTrials,
  edgeTrials,
  expectAgreement,
  largeTrials,
  networkTrials,
  refusalTrials,
  ruleTrials,
} from "./testing/trials";

const RULE_SETS = 42;
const random = [...ruleTrials(RULE_SETS), ...networkTrials(20)];
const special = [...edgeTrials(), ...choiceTrials(), ...largeTrials(), ...awkwardTrials()];

describe.each(LANGUAGES)("%s", (language) => {
  const { needs, run } = TOOLCHAINS[language];

  test.skipIf(lacks(...needs))("acts as createPolicy does on random rules and networks", () => {
    expectAgreement(random, run(random));
  });

  test.skipIf(lacks(...needs))("and on edge cases, awkward names and bad sensors", () => {
    const trials = [...special, ...refusalTrials(language === "c" || language === "csharp")];
    expectAgreement(trials, run(trials));
  });
});

test.skipIf(lacks("g++"))("the C is also clean C++", () => {
  inFolder((write, run) => {
    writeHeaders(write, [...random, ...special]);
    write("main.cpp", '#include "all.h"\n');
    expect(run("g++", ["-std=c++11", ...STRICT, "-fsyntax-only", "main.cpp"])).toBe("");
  });
});

test.skipIf(lacks("arm-none-eabi-gcc"))(
  "the C links for a Cortex-M0 with no heap and no data of its own",
  () => {
    inFolder((write, run) => {
      const trials = [...random.slice(0, 7), ...random.slice(-3), ...edgeTrials()];
      writeHeaders(write, trials);
      const calls = trials.map(
        (_, at) =>
          `bool step${at}(c${at}_state *s, c${at}_sensors *x, c${at}_actions *y) { return c${at}_act(s, x, y); }\n`,
      );
      write("main.c", `#include "all.h"\n${calls.join("")}void _start(void) {}\n`);
      const target = ["-mcpu=cortex-m0", "-mthumb", "-Os"];
      run("arm-none-eabi-gcc", [...target, "-std=c99", ...STRICT, "-c", "main.c"]);
      expect(run("arm-none-eabi-nm", ["main.o"])).not.toMatch(/ [bdc] /i);
      run("arm-none-eabi-gcc", [
        ...target,
        "--specs=nano.specs",
        "-nostartfiles",
        "main.o",
        "-lm",
        "-o",
        "main.elf",
      ]);
      const symbols = run("arm-none-eabi-nm", ["main.elf"]);
      expect(symbols).toMatch(/ T step10\n/);
      expect(symbols).not.toMatch(/alloc|sbrk/);
    });
  },
);
