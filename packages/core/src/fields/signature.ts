import { isRecord, listKnown, show } from "@hybrid/internal";
import { faultOf } from "./check-field";
import { describeField, type Field, type Fields, hasRange, type Signature } from "./fields";

/** Checks that `fields` holds sensors or actions. A number action needs a range. */
export function checkFields(call: string, role: "sensor" | "action", fields: Fields): void {
  if (!isRecord(fields)) {
    throw new TypeError(
      `${call}: "${role}s" must be an object of fields, but got ${show(fields)}.`,
    );
  }
  for (const name of Object.keys(fields)) {
    const field = fields[name];
    const fault = faultOf(field) ?? scaleFault(role, field);
    if (fault) throw new TypeError(`${call}: the ${role} ${show(name)}: ${fault}.`);
  }
}

function scaleFault(role: "sensor" | "action", field: Field): string | undefined {
  if ("scale" in field && field.scale) return "only a variable of optimize can have a log scale";
  if (role === "sensor" || !("min" in field) || hasRange(field)) return undefined;
  return `an action needs a range of finite width, but it is ${describeField(field)}`;
}

/** Checks that a value has valid sensors and at least one valid action. */
export function checkSignature(call: string, signature: Signature): void {
  if (!isRecord(signature)) {
    throw new TypeError(`${call}: expected { sensors, actions }, but got ${show(signature)}.`);
  }
  checkFields(call, "sensor", signature.sensors);
  checkFields(call, "action", signature.actions);
  if (Object.keys(signature.actions).length === 0) {
    throw new TypeError(`${call}: "actions" needs at least one field.`);
  }
}

/** The same text for fields that hold the same values, whatever their order or encoding. */
function meaningOf(field: Field): string {
  if (field.kind === "choice") return describeField({ ...field, values: [...field.values].sort() });
  return describeField(field.kind === "integer" ? { ...field, encoding: "scaled" } : field);
}

/** A signature, and what an error message calls its owner. */
export type NamedSignature = readonly [owner: string, signature: Signature];

function firstLack(
  role: "sensor" | "action",
  has: NamedSignature,
  lacks: NamedSignature,
): string | undefined {
  const others = lacks[1][`${role}s`];
  for (const [name, field] of Object.entries(has[1][`${role}s`])) {
    const subject = `the ${role} ${show(name)}`;
    if (!Object.hasOwn(others, name)) {
      return `${has[0]} has ${subject}, but ${lacks[0]} does not. ${listKnown(Object.keys(others))}`;
    }
    if (field !== others[name] && meaningOf(field) !== meaningOf(others[name])) {
      return `${subject} is ${describeField(field)} in ${has[0]}, but ${describeField(others[name])} in ${lacks[0]}.`;
    }
  }
  return undefined;
}

function firstMisfit(reader: NamedSignature, source: NamedSignature): string | undefined {
  return (
    firstLack("sensor", reader, source) ??
    firstLack("action", reader, source) ??
    firstLack("action", source, reader)
  );
}

/** The first difference between two signatures, as a sentence. Fields match by name, in any order. */
export function signatureDifference(a: NamedSignature, b: NamedSignature): string | undefined {
  return firstMisfit(a, b) ?? firstLack("sensor", b, a);
}

/** Checks that a controller can play a task. The task may have sensors that it does not read. */
export function checkFit(call: string, controller: Signature, task: Signature): void {
  const misfit = firstMisfit(["the controller", controller], ["the task", task]);
  if (misfit) throw new TypeError(`${call}: ${misfit}`);
}
