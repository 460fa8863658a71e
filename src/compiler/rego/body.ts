import type { Expr, InputName, Variable } from "../ir/expr";
import type { Module } from "./module";
import type { Uses } from "./sharing";
import { type Branch, name, type Statement, type Term, withoutUnused } from "./syntax";

/** What stays the same throughout one program. */
export interface Setting {
  /** Where helper rules go. */
  readonly module: Module;
  /** Where the SDK's functions go, to be shared by every policy. */
  readonly sdk: Module;
  readonly inputs: Readonly<Record<InputName, Term>>;
  readonly uses: Uses;
  /** The rules that have been written for values that depend on the input alone. */
  readonly rules: Readonly<Record<"value" | "predicate", WeakMap<Expr, Term>>>;
}

export function variableKey({ id }: Variable): string {
  return `#${id}`;
}

/** Something that can give the variable that holds a value. */
export interface Bindings {
  find(key: string): string | undefined;
  /** Whether `find` would succeed. */
  knows(key: string): boolean;
  hasName(name: string): boolean;
}

/** The parameters of a helper function. A variable of its caller's becomes one by being used. */
export class Parameters implements Bindings {
  readonly names: string[] = [];
  readonly captured: Term[] = [];
  private readonly byKey = new Map<string, string>();

  constructor(private readonly caller?: Bindings) {}

  declare(key: string, param: string): void {
    this.byKey.set(key, param);
    this.names.push(param);
  }

  find(key: string): string | undefined {
    const outer = this.byKey.has(key) ? undefined : this.caller?.find(key);
    if (outer !== undefined) {
      this.declare(key, outer);
      this.captured.push(name(outer));
    }
    return this.byKey.get(key);
  }

  knows(key: string): boolean {
    return this.byKey.has(key) || this.caller?.knows(key) === true;
  }

  hasName(candidate: string): boolean {
    return this.names.includes(candidate) || this.caller?.hasName(candidate) === true;
  }
}

/** The statements of a rule or a comprehension, as they are being written. */
export class Body implements Bindings {
  private readonly statements: Statement[] = [];
  private readonly variables = new Map<string, string>();
  private readonly names = new Set<string>();

  constructor(
    readonly setting: Setting,
    private readonly outer?: Bindings,
    /** Each way through it gives an item, so it cannot search with `some`, which may succeed twice. */
    readonly isCounted = false,
  ) {}

  add(statement: Statement): void {
    const { term } = statement;
    if (statement.kind !== "test" || term.kind !== "infix") {
      this.statements.push(statement);
      return;
    }
    // A line that starts with a minus would be read as the end of the line before.
    const left = startsWithMinus(term.left) ? this.assigned("number", term.left) : term.left;
    // For `x in [y, "a"]`, OPA 1.17's rule index sees the constants alone, and skips the rule where x is y.
    const misleadsIndex =
      term.operator === "in" && "items" in term.right && term.right.items.some(({ kind }) => kind !== "scalar");
    const right = misleadsIndex ? this.assigned("options", term.right) : term.right;
    this.statements.push({ ...statement, term: { ...term, left, right } });
  }

  /** A new variable that holds a term. */
  assigned(wanted: string, term: Term): Term {
    const local = this.reserve(wanted);
    this.statements.push({ kind: "assign", name: local, term });
    return name(local);
  }

  find(key: string): string | undefined {
    return this.variables.get(key) ?? this.outer?.find(key);
  }

  knows(key: string): boolean {
    return this.variables.has(key) || this.outer?.knows(key) === true;
  }

  hasName(candidate: string): boolean {
    return this.names.has(candidate) || this.outer?.hasName(candidate) === true;
  }

  reserve(wanted: string): string {
    const local = this.setting.module.localName(wanted, (candidate) => this.hasName(candidate));
    this.names.add(local);
    return local;
  }

  bind(key: string, local: string): void {
    this.variables.set(key, local);
  }

  finish(value?: Term): Branch {
    return withoutUnused({ value, body: this.statements });
  }
}

function startsWithMinus(term: Term): boolean {
  return term.kind === "infix"
    ? startsWithMinus(term.left)
    : term.kind === "scalar" && typeof term.value === "number" && term.value < 0;
}
