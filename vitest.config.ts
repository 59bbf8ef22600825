import { defineConfig } from "vitest/config";

const testsEndingIn = (ending: string): string[] => [
  `{packages,examples}/*/src/**/*${ending}`,
  `{tests,bench,bench/support}/src/**/*${ending}`,
];
/** These take long, or need another program: Python, a compiler, a browser or Redis. */
const slow = testsEndingIn(".slow.test.ts");

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: testsEndingIn(".test.ts"), exclude: slow } },
      { extends: true, test: { name: "slow", include: slow } },
    ],
    // Built packages load as users load them, without being transformed again.
    server: { deps: { external: [/\/dist\//] } },
    // By default a machine with two cores would use one.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
