// The saved form of a controller; docs/formats.md describes it.

import { isRecord, messageOf, show } from "@hybrid/internal";
import { checkController } from "../controller/check-controller";
import {
  asWeight,
  type Controller,
  networkWeightCount,
  storedWeight,
} from "../controller/controller";
import { FIELD_KEYS } from "../fields/check-field";
import { type Field, type Fields, NO_RANGE, type Signature } from "../fields/fields";
import { refuseOptions } from "../fields/refuse-options";
import { checkSignature, signatureDifference } from "../fields/signature";

const FORMAT: string = "hybrid-controller";
const VERSION: number = 3;

/**
 * Fields are saved as a list, since their order fixes the inputs and a JSON tool may sort keys.
 * JSON has no infinities, so an open end of a range is left out.
 */
function listFields(fields: Fields): object[] {
  return Object.entries(fields).map(([name, field]) =>
    Object.fromEntries(
      Object.entries({ name, ...field }).filter(
        ([, value]) => value !== Infinity && value !== -Infinity,
      ),
    ),
  );
}

function withOpenEnds(field: Field): Field {
  if (field.kind !== "real" && field.kind !== "vector") return field;
  const { min = NO_RANGE.min, max = NO_RANGE.max } = field;
  return { ...field, min, max };
}

/** Version 1 let a field carry keys that mean nothing. */
function withKnownKeys(field: Field): Field {
  const known = ["kind", ...(Object.hasOwn(FIELD_KEYS, field.kind) ? FIELD_KEYS[field.kind] : [])];
  return Object.fromEntries(Object.entries(field).filter(([key]) => known.includes(key))) as never;
}

function unlistFields(file: Record<string, unknown>, role: string): Fields {
  const saved = file[role];
  const isList = Array.isArray(saved) && saved.every((field) => typeof field?.name === "string");
  if (!isList) throw new TypeError(`deserialize: "${role}" must be a list of named fields.`);
  return Object.fromEntries(
    saved.map(({ name, ...field }) => [
      name,
      file.version === 1 ? withKnownKeys(field) : withOpenEnds(field),
    ]),
  );
}

/** A short decimal that rounds to the same float32; nine digits always do. */
export function shortWeight(weight: number): number {
  const exact = asWeight(weight);
  if (Number.isInteger(exact)) return exact;
  const short = Number(exact.toPrecision(7));
  return Math.fround(short) === exact ? short : Number(exact.toPrecision(9));
}

/** A controller as versioned JSON text, with its step sizes and labels. */
export function serialize(controller: Controller): string;
export function serialize(controller: Controller, options?: unknown): string {
  refuseOptions("serialize", options);
  checkController("serialize", controller);
  const { sensors, actions, program, layers, weights, steps, labels, source, written } = controller;
  const inNetwork = networkWeightCount(controller);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    sensors: listFields(sensors),
    actions: listFields(actions),
    program,
    layers,
    weights: weights.map((weight, index) => (index < inNetwork ? shortWeight(weight) : weight)),
    steps,
    labels,
    source,
    written,
  });
}

/** Parses the JSON object that a saved file starts with, and checks its format and version. */
export function parseVersioned(
  place: string,
  text: string,
  format: string,
  newest: number,
): Record<string, unknown> {
  if (typeof text !== "string")
    throw new TypeError(`${place}: expected text, but got ${show(text)}.`);
  let saved: unknown;
  try {
    // `trim` also drops the byte order mark that some editors add.
    saved = JSON.parse(text.trim());
  } catch (cause) {
    const fault = text.includes("\0")
      ? "it has NUL bytes, as UTF-16 does; save it as UTF-8"
      : messageOf(cause);
    throw new SyntaxError(`${place}: the text is cut short, damaged or not JSON (${fault}).`, {
      cause,
    });
  }
  if (!isRecord(saved) || saved.format !== format) {
    const found = isRecord(saved) ? saved.format : undefined;
    throw new TypeError(
      `${place}: expected the format "${format}", but found ${found === undefined ? "none" : show(found)}.`,
    );
  }
  const version = Number.isInteger(saved.version) ? Number(saved.version) : 0;
  if (version < 1 || version > newest) {
    const isNewer = version > newest;
    const advice = isNewer
      ? "It comes from a newer release: upgrade @hybrid/core."
      : "It is damaged.";
    throw new TypeError(
      `${place}: its version is ${show(saved.version)}, but this release reads up to version ${newest}. ${advice}`,
    );
  }
  return saved;
}

/** The controller that `serialize` saved. With a task, its fields are checked and it is typed. */
export function deserialize<Sensors extends Fields = Fields, Actions extends Fields = Fields>(
  text: string,
  task?: Signature<Sensors, Actions>,
): Controller<Sensors, Actions> {
  const saved = parseVersioned("deserialize", text, FORMAT, VERSION);
  const { program, layers, weights, steps, labels, source, written } = saved;
  const controller = {
    sensors: unlistFields(saved, "sensors"),
    actions: unlistFields(saved, "actions"),
    ...(program === undefined ? {} : { program }),
    ...{ layers, weights, steps, labels },
    ...(source === undefined ? {} : { source }),
    ...(written === undefined ? {} : { written }),
  } as Controller<Sensors, Actions>;
  checkController("deserialize", controller);
  if (task !== undefined) {
    checkSignature("deserialize", task);
    const difference = signatureDifference(
      ["the saved controller", controller],
      ["the task", task],
    );
    if (difference) throw new TypeError(`deserialize: ${difference}`);
  }
  const stored = controller.weights.map((weight, index) => storedWeight(controller, index, weight));
  return { ...controller, weights: stored };
}
