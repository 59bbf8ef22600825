import type { SourceLanguage } from "@hybrid/export";

export type FormatName = SourceLanguage | "types" | "rules";

export interface Format {
  label: string;
  extension: string;
  /** How a program uses the file with this name. */
  usage(name: string): string;
}

export const FORMATS: Record<FormatName, Format> = {
  // A .js file is CommonJS in some projects, where a .mjs file is a module in all of them.
  javascript: {
    label: "JavaScript",
    extension: ".mjs",
    usage: (name) =>
      `import { createPolicy } from "./${name}.mjs";\nconst act = createPolicy();\nconst actions = act(sensors);`,
  },
  types: {
    label: "TypeScript types",
    extension: ".d.mts",
    usage: (name) =>
      `// Put it beside ${name}.mjs.\nimport type { Actions, Sensors } from "./${name}.mjs";`,
  },
  python: {
    label: "Python",
    extension: ".py",
    usage: (name) =>
      `from ${name} import create_policy\nact = create_policy()\nactions = act(sensors)`,
  },
  c: {
    label: "C",
    extension: ".h",
    usage: (name) =>
      `#include "${name}.h"\n${name}_state state; ${name}_reset(&state);\n${name}_act(&state, &sensors, &actions);`,
  },
  csharp: {
    label: "C#",
    extension: ".cs",
    usage: (name) =>
      `var agent = new ${name[0].toUpperCase()}${name.slice(1)}();\nvar actions = agent.Act(sensors);`,
  },
  rules: {
    label: "Rules",
    extension: ".rules",
    usage: (name) =>
      `const text = readFileSync("${name}.rules", "utf8");\nconst act = createPolicy(compileRules(text, task));`,
  },
};
