// The only cluster object that a ValidatingAdmissionPolicy can read is the request's own Namespace.
import { builtInKind } from "../../kubernetes/kinds";
import { type Expr, type ExprOf, isLiteral, operand, stringLiteralOf, unnamed } from "../../model/ir/expr";
import { inlined } from "../ir/functions";
import { inexpressible } from "./lowering";
import { atom, dyn, type Term } from "./syntax";

export function lookup({ primitive, args }: ExprOf<"call">, objectKind: string): Term {
  const kind = stringLiteralOf(operand(args, 0)) ?? "";
  if (primitive === "clusterGet" && kind === "Namespace") {
    const name = operand(args, 2);
    const mayFallBack = builtInKind(objectKind)?.namespaced !== true;
    if (isOwnNamespace(name) && !(mayFallBack && fallsBackOnAnother(name))) return dyn(atom("namespaceObject", "map"));
  }
  const what = kind === "Namespace" ? "a Namespace other than the object's" : kind;
  return inexpressible(
    `it looks up ${what}, and an admission policy sees only the object's own Namespace; pass the facts as parameters`,
  );
}

/** Whether an object with no namespace would look up some other Namespace, as with `?? metadata.name`. */
function fallsBackOnAnother(written: Expr): boolean {
  const expr = unnamed(written);
  if (expr.kind === "apply") return fallsBackOnAnother(inlined(expr));
  if (expr.kind === "conditional") return [expr.whenTrue, expr.whenFalse].some(fallsBackOnAnother);
  if (expr.kind !== "otherwise") return false;
  return !["", "default"].some((name) => isLiteral(expr.fallback, name)) || fallsBackOnAnother(expr.value);
}

/** Whether this is `metadata.namespace`, with or without a fallback. The server sets it on namespaced objects. */
function isOwnNamespace(written: Expr): boolean {
  const expr = withoutFallbacks(written);
  if (expr.kind === "conditional") {
    const arms = [expr.whenTrue, expr.whenFalse];
    return arms.some(isOwnNamespace) && arms.some((arm) => isLiteral(arm, "default")) && asksOnlyOfNamespace(expr.test);
  }
  return isField(
    expr,
    "namespace",
    (holder) => isInput(holder, "workloadMetadata") || isField(holder, "metadata", (root) => isInput(root, "object")),
  );
}

/** Whether a condition only tests if the namespace is absent or empty. */
function asksOnlyOfNamespace(written: Expr): boolean {
  const test = withoutFallbacks(written);
  if (test.kind === "and" || test.kind === "or") return test.operands.every(asksOnlyOfNamespace);
  if (test.kind === "not") return asksOnlyOfNamespace(test.operand);
  if (test.kind === "is") return isOwnNamespace(test.operand);
  return test.kind === "equals" && isLiteral(test.right, "") && isOwnNamespace(test.left);
}

function withoutFallbacks(written: Expr): Expr {
  const expr = unnamed(written);
  if (expr.kind === "apply") return withoutFallbacks(inlined(expr));
  return expr.kind === "otherwise" ? withoutFallbacks(expr.value) : expr;
}

function isField(expr: Expr, key: string, isHolder: (holder: Expr) => boolean): boolean {
  return expr.kind === "field" && isLiteral(expr.key, key) && isHolder(withoutFallbacks(expr.object));
}

function isInput(expr: Expr, name: string): boolean {
  return expr.kind === "input" && expr.name === name;
}
