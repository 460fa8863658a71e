// Tracks the bindings that are in scope for an expression, and decides which subexpressions are computed only once.
import { unconditionalParts } from "../ir/unconditional-parts";
import type { Expr, InputName, Variable } from "../../model/ir/expr";
import { anyPart, childrenOf, freeVariables, exprKey, memoized, mentions } from "../../model/ir/traverse";
import type { Term } from "./syntax";
import type { Variables } from "./variables";

export type Inputs = Readonly<Record<InputName, Term>>;

/** The state that is constant while one program is lowered. */
export interface ProgramContext {
  /** The kind of the objects that the program evaluates. */
  readonly kind: string;
  readonly variables: Variables;
  readonly inputs: Inputs;
  /** True if the object is a loop variable, so that no expression that reads it can be a policy variable. */
  readonly isObjectLocal: boolean;
  /** Set if a loop can throw. An iteration that JavaScript never reaches may then be an error in CEL. */
  readonly throwingLoop?: "fails" | "is caught";
  /** The expressions that have become policy variables: first the ordered ones, then those in any order. */
  readonly hoisted: readonly [WeakMap<Expr, Term>, WeakMap<Expr, Term>];
}

/** A subexpression below this weight is cheaper to repeat than to bind. */
const MIN_SHARED_WEIGHT = 9;

const weightOf: (expr: Expr) => number = memoized((expr) => {
  if (["apply", "collect", "some"].includes(expr.kind)) return MIN_SHARED_WEIGHT;
  const own = { field: 0, named: 0, call: 3, otherwise: 2 }[expr.kind as string] ?? 1;
  return childrenOf(expr).reduce((sum, child) => Math.min(sum + weightOf(child), MIN_SHARED_WEIGHT), own);
});

const readsObject = anyPart((expr) => expr.kind === "input" && expr.name === "object");

export class Scope {
  constructor(
    readonly context: ProgramContext,
    private readonly variables: ReadonlyMap<Variable, Term> = new Map(),
    private readonly values: ReadonlyMap<string, readonly [Expr, Term]> = new Map(),
  ) {}

  /** An inlined function or a copied loop may rebind a variable, which invalidates the values computed from it. */
  withVariable(variable: Variable, term: Term): Scope {
    const kept = [...this.values].filter(([, [expr]]) => !mentions(expr, variable));
    return new Scope(this.context, new Map(this.variables).set(variable, term), new Map(kept));
  }

  withValue(expr: Expr, term: Term): Scope {
    return new Scope(this.context, this.variables, new Map(this.values).set(exprKey(expr), [expr, term]));
  }

  find(expr: Expr): Term | undefined {
    return expr.kind === "variable" ? this.variables.get(expr.variable) : this.values.get(exprKey(expr))?.[1];
  }

  /** Whether the expression depends only on the request, and is large enough to become a policy variable. */
  isHoisted(expr: Expr): boolean {
    const isClosed = freeVariables(expr).size === 0 && !(this.context.isObjectLocal && readsObject(expr));
    return isClosed && (weightOf(expr) >= MIN_SHARED_WEIGHT || expr.kind === "named");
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
