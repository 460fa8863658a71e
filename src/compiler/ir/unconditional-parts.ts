import type { Expr } from "../../model/ir/expr";
import { childrenOf, clauseExpr, exprKey, memoized } from "../../model/ir/traverse";

/**
 * The subexpressions that are evaluated on every path through an expression, outermost last. Only these may be hoisted
 * out of it, because any other subexpression may depend on a test having passed.
 */
export const unconditionalParts: (expr: Expr) => ReadonlyMap<string, Expr> = memoized((expr) => {
  const parts = new Map(unconditionalChildren(expr).flatMap((child) => [...unconditionalParts(child)]));
  if (expr.kind === "conditional") {
    const whenFalse = unconditionalParts(expr.whenFalse);
    // A copy in each branch may depend on that branch's condition, so only a node that both share is hoisted.
    for (const [key, part] of unconditionalParts(expr.whenTrue))
      if (isSameNode(part, whenFalse.get(key))) parts.set(key, part);
  }
  return parts.set(exprKey(expr), expr);
});

function isSameNode(a: Expr, b: Expr | undefined): boolean {
  return a === b || (a.kind === "named" && b?.kind === "named" && a.value === b.value);
}

function unconditionalChildren(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "conditional":
    case "otherwise":
    case "and":
    case "or":
      return childrenOf(expr).slice(0, 1);
    case "collect":
    case "some":
      return expr.clauses.slice(0, 1).map(clauseExpr);
    case "let":
      return [];
    case "unfold":
      return [expr.initial, ...expr.args];
    case "apply":
      return expr.args;
    default:
      return childrenOf(expr);
  }
}
