// Finds a Python that has Gymnasium, and opens an environment in it.
import { messageOf, show } from "@hybrid/internal";
import { jsonFrame, jsonOf, KINDS } from "./frames";
import { Server } from "./server";
import type { Spaces } from "./spaces";

export interface Settings {
  /** What starts the message of each error. */
  readonly name: string;
  readonly id: string;
  readonly options: object;
  readonly python: string | undefined;
  readonly cwd: string;
  readonly timeLimit: number;
}

export interface Connection {
  readonly server: Server;
  readonly python: string;
  readonly spaces: Spaces;
}

/** Windows has no `python3` in a virtual environment, and may have only `py`. */
const USUAL_NAMES: readonly string[] = ["python3", "python", "py"];
/** Imports from a cold disk take far longer than a step. */
const LEAST_TIME_TO_START: number = 120_000;

export async function connect(settings: Settings): Promise<Connection> {
  const { name, id, options, cwd, timeLimit } = settings;
  let withoutGymnasium: string | undefined;
  let failure: unknown;
  for (const python of settings.python === undefined ? USUAL_NAMES : [settings.python]) {
    const server = new Server(python, name, cwd);
    server.timeLimit = Math.max(timeLimit, LEAST_TIME_TO_START);
    server.send(jsonFrame(KINDS.open, { id, options }));
    try {
      const reply = jsonOf<{ executable: string; spaces?: Spaces }>(await server.receive());
      server.timeLimit = timeLimit;
      if (reply.spaces) return { server, python, spaces: reply.spaces };
      withoutGymnasium ??= reply.executable;
    } catch (error) {
      if (server.hasAnswered) throw error;
      failure = error;
    }
    await server.close();
  }
  if (withoutGymnasium !== undefined) {
    throw new Error(
      `${name}: The Python at ${withoutGymnasium} has no Gymnasium. Install it with "${withoutGymnasium} -m pip install gymnasium", or give another Python as the option "python".`,
    );
  }
  if (settings.python !== undefined) {
    throw new Error(
      `${messageOf(failure)}\nThe option "python" is ${show(settings.python)}; expected the path or name of Python 3.`,
    );
  }
  throw new Error(
    `${name}: No Python was found on the PATH, as ${USUAL_NAMES.join(", ")}. Install Python 3 and Gymnasium, or give its path as the option "python".`,
  );
}
