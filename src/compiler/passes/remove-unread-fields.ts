// A target computes every field of a returned record, so each call is specialized to return only those that are read.
import { record } from "../../model/ir/constants";
import { type Expr, type ExprOf, operand, stringLiteralOf, unnamed } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { mapEffects } from "../ir/effects";
import { apply } from "../ir/functions";
import { mapChangedChildren } from "../ir/rewrite";
import { anyPart, childrenOf, exprKey, exprsOf, memoized } from "../../model/ir/traverse";

function recordFrom(expr: Expr): ExprOf<"record"> | undefined {
  const result = expr.kind === "apply" ? unnamed(expr.body) : undefined;
  return result?.kind === "record" ? result : undefined;
}

const hasSuchCall = anyPart((expr) => recordFrom(expr) !== undefined);

/** The fields that are read from each call's result, by the call's key. Undefined marks a use that needs them all. */
function readsOfCalls(roots: readonly Expr[]): Map<string, Set<string | undefined>> {
  const reads = new Map<string, Set<string | undefined>>();
  const visited = new Set<Expr>();
  function visit(used: Expr, field?: string): void {
    const expr = unnamed(used);
    if (!hasSuchCall(expr)) return;
    if (recordFrom(expr))
      reads.set(exprKey(expr), (reads.get(exprKey(expr)) ?? new Set<string | undefined>()).add(field));
    if (visited.has(expr)) return;
    visited.add(expr);
    for (const child of childrenOf(expr)) visit(child, expr.kind === "field" ? stringLiteralOf(expr.key) : undefined);
  }
  for (const root of roots) visit(root);
  return reads;
}

export function removeUnreadFields(program: Program): Program {
  const reads = readsOfCalls(exprsOf(program));
  const transform = (expr: Expr): Expr => (hasSuchCall(expr) ? narrowed(expr) : expr);
  const narrowed: (expr: Expr) => Expr = memoized((expr) => {
    const [result, read] = [recordFrom(expr), reads.get(exprKey(expr))];
    if (expr.kind === "apply" && result && read && !read.has(undefined) && result.keys.some((key) => !read.has(key))) {
      const kept = result.keys.flatMap((key, at) =>
        read.has(key) ? [[key, transform(operand(result.values, at))] as const] : [],
      );
      return apply(expr.name, expr.params, expr.args.map(transform), record(kept), expr.span);
    }
    return mapChangedChildren(expr, transform);
  });
  return mapEffects(program, transform);
}
