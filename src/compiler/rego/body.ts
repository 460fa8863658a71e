import type { Expr, InputName, Variable } from "../../model/ir/expr";
import { Facts } from "./facts";
import type { Params } from "./host";
import type { Module } from "./module";
import type { Uses } from "./sharing";
import { type Branch, infix, name, namesIn, scalar, type Statement, type Term, withoutUnused } from "./syntax";

/** What stays the same throughout one program. */
export interface Setting {
  /** Where helper rules go. */
  readonly module: Module;
  /** Where the SDK's functions go, to be shared by every policy. */
  readonly sdk: Module;
  readonly inputs: Readonly<Record<InputName, Term>>;
  /** Where the object's fields other than `metadata` can be read, if that costs less than `inputs.object`. */
  readonly objectAsSent?: Term;
  readonly params: Params;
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
  readonly facts?: Facts;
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

  get facts(): Facts | undefined {
    return this.caller?.facts;
  }
}

/** The statements of a rule or a comprehension, as they are being written. */
export class Body implements Bindings {
  private readonly statements: Statement[] = [];
  private readonly variables = new Map<string, string>();
  private readonly names = new Set<string>();
  readonly facts: Facts;

  constructor(
    readonly setting: Setting,
    private readonly outer?: Bindings,
    /** Each way through it gives an item, so it cannot search with `some`, which may succeed twice. */
    readonly isCounted = false,
  ) {
    this.facts = new Facts(outer?.facts);
  }

  add(statement: Statement): void {
    this.statements.push(statement.kind === "test" ? { ...statement, term: this.safeTest(statement) } : statement);
  }

  /** The test in a form that OPA and its tools all read as it is meant. */
  private safeTest({ term, isNegated }: Extract<Statement, { kind: "test" }>): Term {
    // Regal takes a bare value for a test of whether it exists.
    const isBare = term.kind === "index" || (term.kind === "name" && this.hasName(term.name));
    if (isBare && !isNegated) return infix(term, "==", scalar(true));
    if (term.kind !== "infix") return term;
    // `opa fmt` drops the parentheses of `(a == b) == (c == d)`, which changes its meaning.
    const operand = (side: Term): Term => (isComparison(side) ? this.assigned("holds", side) : side);
    // A line that starts with a minus would be read as the end of the line before.
    const left = startsWithMinus(term.left) ? this.assigned("number", term.left) : operand(term.left);
    // For `x in [y, "a"]`, OPA 1.17's rule index sees the constants alone, and skips the rule where x is y.
    const misleadsIndex =
      term.operator === "in" && "items" in term.right && term.right.items.some(({ kind }) => kind !== "scalar");
    return { ...term, left, right: misleadsIndex ? this.assigned("options", term.right) : operand(term.right) };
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
    return withoutUnused({ value, body: withTestsHoisted(this.statements) });
  }
}

/**
 * A test that needs nothing from a loop, or from after its start, is made once, before the loop. Out of an inner loop,
 * which is often empty, only a cheap one is moved.
 */
function withTestsHoisted(statements: readonly Statement[], isInner = false): readonly Statement[] {
  const start = statements.findIndex(({ kind }) => kind === "iterate");
  if (start === -1) return statements;
  const looped = statements.slice(start);
  const declared = new Set(
    looped.flatMap((one) => (one.kind === "iterate" ? [one.item, one.key] : one.kind === "assign" ? [one.name] : [])),
  );
  const hoisted = looped.filter(
    ({ kind, term }) =>
      kind === "test" && (!isInner || comparesName(term)) && !namesIn(term).some((used) => declared.has(used)),
  );
  const inside = looped.slice(1).filter((one) => !hoisted.includes(one));
  return [...statements.slice(0, start), ...hoisted, ...looped.slice(0, 1), ...withTestsHoisted(inside, true)];
}

function comparesName(term: Term): boolean {
  return term.kind === "infix" && term.left.kind === "name" && term.right.kind === "scalar";
}

function isComparison(term: Term): boolean {
  return term.kind === "infix" && ["==", "!=", "<", "<=", ">", ">=", "in"].includes(term.operator);
}

function startsWithMinus(term: Term): boolean {
  return term.kind === "infix"
    ? startsWithMinus(term.left)
    : term.kind === "scalar" && typeof term.value === "number" && term.value < 0;
}
