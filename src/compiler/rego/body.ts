import { type Expr, type InputName, operand } from "../../model/ir/expr";
import { Facts } from "./facts";
import type { Params } from "./host";
import type { Module } from "./module";
import type { Wanted } from "./names";
import { tidied } from "./peephole";
import { widthOf } from "./printer";
import type { Uses } from "./sharing";
import { type Branch, infix, name, scalar, type Statement, type Term } from "./syntax";

/** The state that is constant while one program is lowered. */
export interface ProgramContext {
  /** The module that receives helper rules. */
  readonly module: Module;
  /** The module that receives the SDK's functions, which all policies share. */
  readonly sdk: Module;
  readonly inputs: Readonly<Record<InputName, Term>>;
  /** A cheaper term than `inputs.object` for reading the object's fields other than `metadata`, if there is one. */
  readonly objectAsSent?: Term;
  readonly params: Params;
  readonly uses: Uses;
  /** The rules that were already generated for values that depend only on the input. */
  readonly rules: Readonly<Record<"value" | "predicate", WeakMap<Expr, Term>>>;
  /** The functions that were already generated and that read an input, by their bodies. */
  readonly functions: Module["functions"];
}

export { variableKey } from "../../model/ir/traverse";

/** A wider comparison of two calls reads better if the first is in a variable. Names are still to be filled in. */
const MAX_TEST_WIDTH = 96;

/** Looks up the Rego variable that holds a value. */
export interface Bindings {
  find(key: string): string | undefined;
  /** Whether `find` would succeed. Unlike `find`, this never captures a variable. */
  knows(key: string): boolean;
  hasName(name: string): boolean;
  readonly facts?: Facts;
  /** The author's name for the function or value that is being lowered, if there is one. */
  readonly owner: string;
}

/** The parameters of a helper function. Each variable of the caller that the helper uses is added as one. */
export class Parameters implements Bindings {
  readonly names: string[] = [];
  readonly captured: Term[] = [];
  private readonly byKey = new Map<string, string>();

  constructor(
    readonly owner: string,
    private readonly caller?: Bindings,
    /** A helper that several rules share cannot rely on what one of them has tested. */
    readonly facts: Facts | undefined = caller?.facts,
  ) {}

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

/** Accumulates the statements of a rule or a comprehension. */
export class Body implements Bindings {
  private statements: Statement[] = [];
  private readonly temporaries = new Set<string>();
  private readonly variables = new Map<string, string>();
  private readonly names = new Set<string>();
  readonly facts: Facts;

  constructor(
    readonly context: ProgramContext,
    private readonly outer?: Bindings,
    /** Each solution of a comprehension yields an item, so a test cannot use `some`, which may succeed twice. */
    readonly isListComprehension = false,
  ) {
    this.facts = new Facts(outer?.facts);
  }

  get owner(): string {
    return this.outer?.owner ?? "";
  }

  add(statement: Statement): void {
    this.statements.push(statement);
  }

  /** Rewrites a test to avoid forms that OPA or its tools misread. */
  private safeTest({ term, isNegated }: Extract<Statement, { kind: "test" }>): Term {
    // Regal reads a bare value as a test of whether it exists.
    const isBare = term.kind === "index" || (term.kind === "name" && this.hasName(term.name));
    if (isBare && !isNegated) return infix(term, "==", scalar(true));
    if (term.kind !== "infix") return term;
    const stored = (side: Term): Term => this.assigned(this.context.module.namesOf(side, this.owner), side);
    // `opa fmt` drops the parentheses of `(a == b) == (c == d)`, which changes its meaning.
    const safe = (side: Term): Term => (isComparison(side) ? stored(side) : side);
    // A line that starts with a minus would be parsed as a continuation of the previous line.
    const isLong = term.left.kind === "call" && term.right.kind === "call" && widthOf(term) > MAX_TEST_WIDTH;
    const left = startsWithMinus(term.left) || isLong ? stored(term.left) : safe(term.left);
    // For `x in [y, "a"]`, OPA 1.17's rule index sees the constants alone, and skips the rule where x is y.
    const misleadsIndex =
      term.operator === "in" && "items" in term.right && term.right.items.some(({ kind }) => kind !== "scalar");
    return { ...term, left, right: misleadsIndex ? stored(term.right) : safe(term.right) };
  }

  /** Assigns a term to a new variable, and returns the variable. */
  assigned(wanted: Wanted, term: Term): Term {
    const local = this.reserve(wanted);
    this.statements.push({ kind: "assign", name: local, term });
    return name(local);
  }

  /** Stores the value with this key in a variable. A temporary one is inlined again if it is used only once. */
  store(key: string, wanted: Wanted, term: Term, isTemporary: boolean): Term {
    const local = this.reserve(wanted);
    this.add({ kind: "assign", name: local, term });
    this.bind(key, local);
    if (isTemporary) this.temporaries.add(local);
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

  /** Returns a placeholder for a new variable, which gets its name when the whole rule is finished. */
  reserve(wanted: Wanted): string {
    const local = this.context.module.placeholder(wanted);
    this.names.add(local);
    return local;
  }

  bind(key: string, local: string): void {
    this.variables.set(key, local);
  }

  finish(result?: Term): Branch {
    const { value, body } = tidied({ value: result, body: this.statements }, this.temporaries);
    this.statements = [];
    for (const statement of body)
      this.add(statement.kind === "test" ? { ...statement, term: this.safeTest(statement) } : statement);
    const branch = { value, body: this.statements };
    return this.outer ? branch : operand(this.context.module.withNames({ params: [], branches: [branch] }).branches, 0);
  }
}

function isComparison(term: Term): boolean {
  return term.kind === "infix" && ["==", "!=", "<", "<=", ">", ">=", "in"].includes(term.operator);
}

function startsWithMinus(term: Term): boolean {
  return term.kind === "infix"
    ? startsWithMinus(term.left)
    : term.kind === "scalar" && typeof term.value === "number" && term.value < 0;
}
