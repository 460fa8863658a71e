// Tracks the bindings that are in scope for an expression, and decides which subexpressions are computed only once.
import { unconditionalParts } from "../ir/unconditional-parts";
import type { Expr, InputName, Variable } from "../../model/ir/expr";
import { anyPart, childrenOf, freeVariables, exprKey, memoized, mentions } from "../../model/ir/traverse";
import { isDecoded } from "./decoded";
import { inexpressible } from "./lowering";
import { freeLocals, type Term } from "./terms";
import type { Variables } from "./variables";

export interface Inputs extends Readonly<Record<InputName, Term>> {
  /** Whether the objects may be manifests that no API server has decoded, in which anything can be null. */
  readonly areAsWritten?: boolean;
}

/** Whether the order of a list's items matters to whatever uses it. Sorting a map's keys is costly. */
export type Order = "ordered" | "any order";

/** The expressions that have become policy variables. Equal nodes may rely on different tests, so this is by identity. */
type Hoisted = Readonly<Record<Order, WeakMap<Expr, Term>>>;

const noneHoisted = (): Hoisted => ({ ordered: new WeakMap(), "any order": new WeakMap() });

/** An admission policy has room for fewer nodes than this, so lowering more would only waste time. */
const MAX_LOWERED = 50_000;

/** The state that is shared by all the scopes of one program. */
export class ProgramContext {
  readonly hoisted = noneHoisted();
  private lowered = 0;

  constructor(
    /** The kind of the objects that the program evaluates. */
    readonly kind: string,
    readonly variables: Variables,
    /** Set if a loop can throw. An iteration that JavaScript never reaches may then be an error in CEL. */
    readonly throwingLoop?: "fails" | "is caught",
  ) {}

  /** Counts a node as lowered. Calls are written out, so without a limit nested ones could take exponential time. */
  count(): void {
    if (++this.lowered > MAX_LOWERED)
      inexpressible("CEL has no functions, and with each call written out it is too large to apply");
  }
}

/** A subexpression below this weight is cheaper to repeat than to bind. */
const MIN_SHARED_WEIGHT = 9;

const weightOf: (expr: Expr) => number = memoized((expr) => {
  if (["apply", "collect", "some"].includes(expr.kind)) return MIN_SHARED_WEIGHT;
  const own = { field: 0, named: 0, call: 3, otherwise: 2 }[expr.kind as string] ?? 1;
  return childrenOf(expr).reduce((sum, child) => Math.min(sum + weightOf(child), MIN_SHARED_WEIGHT), own);
});

const readsObject = anyPart((expr) => expr.kind === "input" && expr.name === "object");

/** Whether a term depends only on the request. */
export const isClosed = (term: Term): boolean => freeLocals(term).length === 0;

interface Bindings {
  readonly variables: ReadonlyMap<Variable, Term>;
  /** The variables whose values are as the API server wrote them. */
  readonly decoded: ReadonlySet<Variable>;
  readonly values: ReadonlyMap<string, readonly [Expr, Term]>;
  /** For the expressions that use a function's parameters, which differ from call to call. */
  readonly hoisted: Hoisted;
}

export class Scope {
  constructor(
    readonly context: ProgramContext,
    readonly inputs: Inputs,
    private readonly bound: Bindings = {
      variables: new Map(),
      decoded: new Set(),
      values: new Map(),
      hoisted: noneHoisted(),
    },
  ) {}

  private with(changes: Partial<Bindings>): Scope {
    return new Scope(this.context, this.inputs, { ...this.bound, ...changes });
  }

  /** An inlined function or a copied loop may rebind a variable, which invalidates the values computed from it. */
  withVariable(variable: Variable, term: Term, isFromServer = false): Scope {
    const { variables, decoded, values, hoisted } = this.bound;
    const others = [...decoded].filter((other) => other !== variable);
    return this.with({
      variables: new Map(variables).set(variable, term),
      decoded: new Set(isFromServer ? [...others, variable] : others),
      values: new Map([...values].filter(([, [expr]]) => !mentions(expr, variable))),
      hoisted: isClosed(term) ? noneHoisted() : hoisted,
    });
  }

  withValue(expr: Expr, term: Term): Scope {
    return this.with({ values: new Map(this.bound.values).set(exprKey(expr), [expr, term]) });
  }

  /** The scope of a policy variable, which cannot use the values that are bound around it. */
  withoutValues(): Scope {
    return this.with({ values: new Map() });
  }

  find(expr: Expr): Term | undefined {
    const { variables, values } = this.bound;
    return expr.kind === "variable" ? variables.get(expr.variable) : values.get(exprKey(expr))?.[1];
  }

  isDecoded(expr: Expr): boolean {
    return !this.inputs.areAsWritten && isDecoded(expr, this.context.kind, this.bound.decoded);
  }

  /** Whether the expression depends only on the request, and is named or large enough to be a policy variable. */
  isHoisted(expr: Expr): boolean {
    if (weightOf(expr) < MIN_SHARED_WEIGHT && expr.kind !== "named") return false;
    const isFixed = (variable: Variable): boolean => {
      const term = this.bound.variables.get(variable);
      return term !== undefined && isClosed(term);
    };
    return [...freeVariables(expr)].every(isFixed) && (isClosed(this.inputs.object) || !readsObject(expr));
  }

  /** Where the policy variable for a hoisted expression is remembered. */
  cacheFor(expr: Expr, order: Order): WeakMap<Expr, Term> {
    return (freeVariables(expr).size === 0 ? this.context : this.bound).hoisted[order];
  }

  /** The subexpressions that `first` always evaluates and that it and `rest` use more than once, innermost first. */
  shared(first: Expr, rest: readonly Expr[]): Expr[] {
    const isCandidate = (expr: Expr): boolean =>
      weightOf(expr) >= MIN_SHARED_WEIGHT && !this.find(expr) && !this.isHoisted(expr);
    const uses = new Map<string, number>();
    const count = (expr: Expr): void => {
      if (!isCandidate(expr)) return;
      const earlier = uses.get(exprKey(expr)) ?? 0;
      uses.set(exprKey(expr), earlier + 1);
      let inner = expr;
      while (inner.kind === "named") inner = inner.value;
      if (earlier === 0) (inner.kind === "apply" ? inner.args : childrenOf(inner)).forEach(count);
    };
    [first, ...rest].forEach(count);
    return [...unconditionalParts(first)].flatMap(([key, part]) => ((uses.get(key) ?? 0) > 1 ? [part] : []));
  }
}
