// Inlines the functions that are not worth a definition. The result takes the function's name if it has no other.
import { type Expr, type ExprOf, unnamed } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { exprsOf, freeVariables } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { isInSdk } from "../../model/span";
import { mapEffects } from "../ir/effects";
import { functionKey, inlined } from "../ir/functions";
import { nodesOf, ownNodes } from "../ir/graph";
import { rewriting } from "../ir/rewrite";
import { isReference, named } from "../ir/values";

type Call = ExprOf<"apply">;

export function inlineCalls(program: Program): Program {
  const counts = new Map<string, number>();
  const assigned = new Set<string>();
  for (const node of nodesOf(exprsOf(program))) {
    if (node.kind === "apply") counts.set(functionKey(node), (counts.get(functionKey(node)) ?? 0) + 1);
    if (node.kind === "named" && node.name !== "" && node.value.kind === "apply") assigned.add(functionKey(node.value));
  }

  function inlineCall(call: Call): Expr {
    // A back end may know a function of the SDK by its name.
    if (isInSdk(call.span)) return call;
    if (onlyForwards(call)) return inlined({ ...call, body: unnamed(call.body) });
    // Without free variables, the result is computed once for each request wherever it stands.
    const fitsInPlace = freeVariables(call).size === 0 || isFormula(call.body);
    if (counts.get(functionKey(call)) !== 1 || !fitsInPlace) return call;
    const result = inlined(call);
    return assigned.has(functionKey(call)) ? withoutName(result) : named(call.name, result, call.span);
  }
  return mapEffects(
    program,
    rewriting((expr) => (expr.kind === "apply" ? inlineCall(expr) : expr)),
  );
}

/** Leaves a result to take the name of the variable that it is assigned to. */
function withoutName(result: Expr): Expr {
  return result.kind === "named" ? { ...result, name: "" } : result;
}

/** Whether the function only passes its parameters on to another. */
function onlyForwards({ body }: Call): boolean {
  const value = unnamed(body);
  const isPassedOn = (arg: Expr): boolean => arg.kind === "variable" || arg.kind === "literal";
  return (value.kind === "apply" || value.kind === "call") && value.args.every(isPassedOn);
}

/** A predicate, or a body with a branch or a loop, reads better as a function and would need one in Rego anyway. */
function isFormula(body: Expr): boolean {
  const isStraight = (expr: Expr): boolean => isReference(expr) || !(expr.kind === "conditional" || "clauses" in expr);
  return !isOnly(body.type, "boolean") && ownNodes(body).every(isStraight);
}
