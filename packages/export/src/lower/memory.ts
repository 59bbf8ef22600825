// What an agent keeps between steps: the registers of its rules.
import type { Expression, Leaf, Register } from "@hybrid/core";
import type { Variable } from "../languages/language";
import { leavesOf } from "../program/expressions";
import type { Titles } from "../program/titles";
import type { Lines } from "../write/layout";
import type { Scope } from "./scope";

function leafOf({ name }: Register): Leaf {
  return { op: "register", name };
}

export function declareRegisters(scope: Scope, titles: Titles): Variable[] {
  const { writer, tidied } = scope;
  return tidied.program.registers.map((register) => {
    const title = titles.register(register.name);
    const id = writer.names.take("local", title);
    scope.identify(leafOf(register), writer.language.self + id);
    return { id, type: scope.declared(tidied.types.of(leafOf(register)), title) };
  });
}

function set(scope: Scope, register: Register, value: Expression): string {
  const leaf = leafOf(register);
  return scope.writer.assign(scope.code(leaf).text, scope.code(value, scope.tidied.types.of(leaf)));
}

export function resetRegisters(scope: Scope): Lines {
  const { program, types } = scope.tidied;
  return program.registers.map((register) => {
    const type = types.of(leafOf(register));
    if (register.initial !== 0 || type === "number") return set(scope, register, register.initial);
    return set(scope, register, type === "boolean" ? false : type.values[0]);
  });
}

/** All registers change together, so a value that reads an earlier register is worked out first. */
export function updateRegisters(scope: Scope, titles: Titles): Lines {
  const { writer, tidied } = scope;
  const changed = new Set<string>();
  const early: Lines[] = [];
  const updates = tidied.program.registers.map((register) => {
    const { name, next } = register;
    const isStale = leavesOf(next).some((leaf) => leaf.op === "register" && changed.has(leaf.name));
    changed.add(name);
    if (!isStale) return set(scope, register, next);
    const type = tidied.types.of(leafOf(register));
    const id = writer.names.take("local", "next", titles.register(name));
    early.push(
      writer.language.declare(
        { id, type: scope.declared(type) },
        scope.code(next, type).text,
        false,
      ),
    );
    return writer.assign(scope.code(leafOf(register)).text, id);
  });
  return updates.length > 0
    ? [...writer.comment("For the next step."), ...early.flat(), ...updates]
    : [];
}
