import type { Expression, Leaf } from "@hybrid/core";
import { variableOf } from "../program/expressions";
import type { ValueType } from "../program/types";
import type { Lines } from "../write/layout";
import type { Code } from "../write/writer";
import type { Scope } from "./scope";

/** The variable that an operation's statements set. */
export class Target {
  readonly id: string;
  readonly isNew: boolean;
  private readonly type: ValueType;

  /** `former` is the variable whose identifier it takes over, and `isPassedOn` says that another will. */
  constructor(
    private readonly scope: Scope,
    name: string,
    readonly title: string,
    private readonly former: string | undefined,
    private readonly isPassedOn: boolean,
  ) {
    const own: Leaf = { op: "variable", name };
    const inherited =
      former === undefined ? former : scope.identifierOf({ op: "variable", name: former });
    this.id = scope.identify(own, inherited ?? scope.writer.names.take("local", title));
    this.isNew = inherited === undefined;
    this.type = scope.tidied.types.of(own);
  }

  /** Whether it has this value before any statement. */
  holds(value: Expression): boolean {
    return !this.isNew && variableOf(value) === this.former;
  }

  /** Declares it, for the arms of an `if` to set. */
  declare(): Lines {
    return this.isNew ? this.declaration(undefined, true) : [];
  }

  /** Gives it its first value. */
  start(value: Expression | Code, changes: boolean = false): Lines {
    if (!this.isNew) return [this.set(value)];
    return this.declaration(this.text(value), changes || this.isPassedOn);
  }

  set(value: Expression | Code): string {
    return this.scope.writer.assign(this.id, this.text(value));
  }

  private text(value: Expression | Code): string {
    const isCode = typeof value === "object" && "text" in value;
    return (isCode ? value : this.scope.code(value, this.type)).text;
  }

  private declaration(value: string | undefined, changes: boolean): Lines {
    const type = this.scope.declared(this.type, this.title);
    return this.scope.writer.language.declare({ id: this.id, type }, value, changes);
  }
}
