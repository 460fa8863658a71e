// Decides which values are computed once and stored in a variable.
import { argumentsOf, type Expr } from "../../model/ir/expr";
import { anyPart, childrenOf, exprKey } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";

const isCostly = anyPart(
  (expr) =>
    ["apply", "collect", "conditional", "some"].includes(expr.kind) || argumentsOf(expr, "mapValue") !== undefined,
);

/** Counts how often each value is used, either by another value or as a root. */
export class Uses {
  private readonly counts = new Map<string, number>();
  private readonly visited = new Set<string>();

  constructor(roots: readonly Expr[]) {
    for (const root of roots) this.count(root);
  }

  private count(expr: Expr): void {
    const key = exprKey(expr);
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    if (this.visited.has(key)) return;
    this.visited.add(key);
    let value = expr;
    while (value.kind === "named") value = value.value;
    const isKnownFunction = value.kind === "apply" && this.visited.has(exprKey(value.body));
    for (const child of value.kind === "apply" && isKnownFunction ? value.args : childrenOf(value)) this.count(child);
  }

  isRepeated(expr: Expr): boolean {
    return (this.counts.get(exprKey(expr)) ?? 0) > 1;
  }

  /** Whether a value should be computed once, under a name. */
  deservesName(expr: Expr): boolean {
    if (expr.kind === "named" && expr.name !== "") return true;
    // Counting a named list again is cheaper than looking up a stored count.
    const [counted] = argumentsOf(expr, "length") ?? [];
    if (counted?.kind === "named" && counted.name !== "") return false;
    if (expr.kind === "named") return this.isRepeated(expr);
    return (
      !isOnly(expr.type, "boolean") &&
      !["field", "list", "record"].includes(expr.kind) &&
      this.isRepeated(expr) &&
      isCostly(expr)
    );
  }
}

/** Whether an expression has a part with this key. */
export function contains(expr: Expr, key: string, seen = new Set<string>()): boolean {
  if (exprKey(expr) === key) return true;
  if (expr.kind === "named") return contains(expr.value, key, seen);
  if (seen.has(exprKey(expr))) return false;
  seen.add(exprKey(expr));
  return childrenOf(expr).some((child) => contains(child, key, seen));
}
