import type { Options } from "tsup";

/** How every published package is built: ESM and CommonJS, with types for each. */
export function library(...entry: string[]): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2022",
    // Only entries that share code need it, and it slows `??` in CommonJS, and breaks it around a `yield`.
    splitting: entry.length > 1,
    // `typecheck` checks the source, and doing so again here would double the build's time.
    dts: { compilerOptions: { noCheck: true } },
    clean: true,
  };
}

/** How every example is built: one runnable ES module for each entry. */
export function example(...entry: string[]): Options {
  return { entry, format: "esm", target: "node20", clean: true };
}
