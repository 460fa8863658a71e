// Analyses of a whole graph of expressions. Each visits a shared node once.
import { type Expr, unnamed } from "../../model/ir/expr";
import { childrenOf, exprKey, memoized } from "../../model/ir/traverse";

/** Every node below the roots, each before its children. */
export function nodesOf(roots: readonly Expr[], children: (expr: Expr) => readonly Expr[] = childrenOf): Expr[] {
  const visited = new Set<Expr>();
  const childrenFirst: Expr[] = [];
  function visit(expr: Expr): void {
    if (visited.has(expr)) return;
    visited.add(expr);
    children(expr).forEach(visit);
    childrenFirst.push(expr);
  }
  roots.forEach(visit);
  return childrenFirst.reverse();
}

/** An expression's nodes, without the bodies of the functions that it calls. */
export const ownNodes: (expr: Expr) => readonly Expr[] = memoized((root) =>
  nodesOf([root], (expr) => (expr.kind === "apply" ? expr.args : childrenOf(expr))),
);

/** Builds a function that lists the nodes which use a value, under any name. A root is its own user. */
export function usersIn(roots: readonly Expr[]): (value: Expr) => readonly Expr[] {
  const users = new Map<string, Expr[]>();
  function add(value: Expr, user: Expr): void {
    const known = users.get(exprKey(value));
    if (known) known.push(user);
    else users.set(exprKey(value), [user]);
  }
  for (const root of roots) add(root, unnamed(root));
  for (const node of nodesOf(roots)) if (node.kind !== "named") for (const child of childrenOf(node)) add(child, node);
  return (value) => users.get(exprKey(value)) ?? [];
}
