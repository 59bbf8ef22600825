// The one JavaScript printer. `createPolicy` and `toModule` differ only in how they run the network.
import { type Controller, lowestOutput } from "../controller/controller";
import { checkSource } from "../fields/check-source";
import { decodeSource, encodeSource, refuseSource } from "../fields/codec-source";
import { inputLayout, outputLayout } from "../fields/layout";
import { type ProgramSource, programSource } from "../program/program-source";

/** How the code reaches a controller's network. */
export interface NetworkAccess {
  /** Its activations are the entries of `x` from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
  /** Statements that come before its inputs are written, and that run it. */
  readonly prepare: string;
  readonly run: string;
}

/** The parts of a policy, where `body` is that of a function of `values`. */
export function actSource(controller: Controller, network?: NetworkAccess): ProgramSource {
  const { sensors, actions, program } = controller;
  const { read, write } = encodeSource(sensors, network?.start);
  const call = network && {
    run: network.run,
    firstComputed: network.start + inputLayout(sensors).size,
    firstOutput: network.end - outputLayout(actions).size,
    lowest: lowestOutput(controller),
  };
  const parts: ProgramSource = program
    ? programSource(controller, program, call)
    : {
        ...{ helpers: [], parameters: [], state: "", reset: "" },
        body: `${call?.run}\n${decodeSource(actions, call?.firstOutput ?? 0, lowestOutput(controller))}`,
      };
  const { check, helpers } = network
    ? { check: write, helpers: [] }
    : checkSource(sensors, `${read}\n${write}`);
  return {
    ...parts,
    helpers: [...parts.helpers, ...helpers, refuseSource("sensor")],
    body: [read, network?.prepare, check, parts.body].filter(Boolean).join("\n"),
  };
}
