import { checkController } from "../controller/check-controller";
import { type Controller, isRecurrent, networkWeightCount } from "../controller/controller";
import { literal } from "../fields/codec-source";
import type { Field, Fields } from "../fields/fields";
import { refuseOptions } from "../fields/refuse-options";
import { actSource } from "../policy/act-source";
import { networkSource } from "./network-source";

function lines(parts: (string | false | undefined)[], depth: number): string {
  return parts.filter(Boolean).join("\n").replace(/^/gm, "  ".repeat(depth));
}

/**
 * The source of an ES module that exports `createPolicy()`, whose `act` has `reset` and `spawn`.
 * It has no imports, no WebAssembly and no `new Function`, and gives the same actions as the library.
 */
export function toModule(controller: Controller): string;
export function toModule(controller: Controller, options?: unknown): string {
  refuseOptions("toModule", options);
  checkController("toModule", controller);
  const network = controller.layers.length > 0 ? networkSource(controller) : undefined;
  const recalls = isRecurrent(controller.layers);
  const size = network?.size ?? 0;
  // All agents share `x`, so each lends it the previous step that it remembers.
  const run = recalls
    ? `x.set(previous, ${size});\nforward();\nprevious.set(units);`
    : "forward();";
  const { helpers, parameters, state, reset, body } = actSource(
    controller,
    network && { start: 0, end: size, prepare: "", run },
  );
  const values = controller.weights.slice(networkWeightCount(controller));
  const constants = parameters.map((name, index) => `const ${name} = ${values[index]};`);
  const memory = [
    recalls && `const units = x.subarray(0, ${size}), previous = new Float32Array(${size});`,
    state,
  ];
  return `// A controller exported by Hybrid.
${[constants.join("\n"), network?.source, ...helpers].filter(Boolean).join("\n\n")}

export function createPolicy() {
${lines([...memory, "function act(values) {", lines([body], 1), "}"], 1)}
  act.reset = () => { ${[reset, recalls && "previous.fill(0);"].filter(Boolean).join(" ")} };
  act.spawn = createPolicy;
  return act;
}
`;
}

function typeOf(field: Field, list: string): string {
  if (field.kind === "choice") return field.values.map(literal).join(" | ");
  if (field.kind === "vector") return list;
  return field.kind === "boolean" ? "boolean" : "number";
}

function members(fields: Fields, list: string): string {
  return Object.entries(fields)
    .map(([name, field]) => `  ${literal(name)}: ${typeOf(field, list)};\n`)
    .join("");
}

/** The type declarations of the module that {@link toModule} writes, for a `.d.ts` file beside it. */
export function toDeclarations(controller: Controller): string;
export function toDeclarations(controller: Controller, options?: unknown): string {
  refuseOptions("toDeclarations", options);
  checkController("toDeclarations", controller);
  return `export interface Sensors {
${members(controller.sensors, "ArrayLike<number>")}}

export interface Actions {
${members(controller.actions, "number[]")}}

export interface Policy {
  (sensors: Sensors): Actions;
  /** Clears the memory of a controller that has one. */
  reset(): void;
  /** Another agent, with a clear memory of its own. */
  spawn(): Policy;
}

export declare function createPolicy(): Policy;
`;
}
