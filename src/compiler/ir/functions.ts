// Builds calls of the author's functions, and inlines the trivial ones.
import { type Span, spanLocation } from "../../model/span";
import { constantOf, record } from "../../model/ir/constants";
import { type Expr, type ExprOf, isEmpty, operand, type Variable } from "../../model/ir/expr";
import { substitute } from "./rewrite";
import { childrenOf, mentions } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { isReference, named, otherwise } from "./values";

const MAX_NODES_TO_INLINE = 8;

export function apply(name: string, params: readonly Variable[], args: readonly Expr[], body: Expr, span: Span): Expr {
  const used = params.flatMap((param, index) => (mentions(body, param) ? [{ param, arg: operand(args, index) }] : []));
  if (used.length === 0) return named(name, body, span);
  const call: ExprOf<"apply"> = {
    kind: "apply",
    name,
    params: used.map(({ param }) => param),
    args: used.map(({ param, arg }) => {
      // A field of undefined and a field of `{}` are both undefined, so the `?? {}` can be dropped.
      const isZeroObject = arg.kind === "otherwise" && isEmpty(arg.fallback) && arg.fallback.kind === "record";
      return isZeroObject && onlyReadsFields(body, param) ? arg.value : arg;
    }),
    body,
    span,
    type: body.type,
  };
  const isTrivial = isReference(body) ? body.kind !== "named" : nodeBudgetLeft(body, MAX_NODES_TO_INLINE) >= 0;
  return isTrivial || used.every(({ arg }) => constantOf(arg)) ? inlined(call) : call;
}

/** Identifies the author's function, which has a different body for each combination of argument types. */
export function functionKey({ name, span }: ExprOf<"apply">): string {
  return `${spanLocation(span)} ${name}`;
}

/** The function's body, with the arguments substituted for the parameters. */
export function inlined({ params, args, body }: ExprOf<"apply">): Expr {
  const argumentFor = (param: Variable, arg: Expr): Expr => {
    // Restore a `?? {}` that `apply` may have dropped: the body assumes a defined parameter, and `arg` may not be.
    const mayHaveLostZero = isOnly(arg.type, "object", "undefined") && onlyReadsFields(body, param);
    return named(param.name, mayHaveLostZero ? otherwise(arg, record([])) : arg);
  };
  return substitute(body, new Map(params.map((param, index) => [param, argumentFor(param, operand(args, index))])));
}

function nodeBudgetLeft(expr: Expr, budget: number): number {
  if (
    budget < 0 ||
    ["named", "apply", "conditional", "or", "collect", "some", "fold", "unfold", "let"].includes(expr.kind)
  )
    return -1;
  return childrenOf(expr).reduce((left, child) => nodeBudgetLeft(child, left), budget - 1);
}

export function onlyReadsFields(body: Expr, param: Variable): boolean {
  const seen = new Set<Expr>();
  const isParam = (expr: Expr): boolean => expr.kind === "variable" && expr.variable === param;
  function check(expr: Expr): boolean {
    if (seen.has(expr) || !mentions(expr, param)) return true;
    if (isParam(expr)) return false;
    seen.add(expr);
    if (expr.kind === "field" && isParam(expr.object)) return check(expr.key);
    if (expr.kind !== "apply") return childrenOf(expr).every(check);
    const passesOn = (arg: Expr, index: number): boolean =>
      isParam(arg) ? onlyReadsFields(expr.body, operand(expr.params, index)) : check(arg);
    return expr.args.every(passesOn) && check(expr.body);
  }
  return check(body);
}
