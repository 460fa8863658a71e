// An iteration runs if it is not after the first one that exits, which is to say if no earlier one exits.
import { argumentsOf, type Expr, isLiteral, unnamed } from "../../../model/ir/expr";
import { exprKey, freeVariables, mentions, variablesOf } from "../../../model/ir/traverse";
import { call } from "../../ir/calls";
import { some, where } from "../../ir/comprehensions";
import { not } from "../../ir/logic";

/** Rewrites `i <= (firstIndex ?? i)`. A first index that depends only on the request stays, as it is found only once. */
export function noEarlierExit(expr: Expr): Expr | undefined {
  const [index, bound] = expr.kind === "call" && expr.primitive === "lessOrEqual" ? expr.args : [];
  if (!index || bound?.kind !== "otherwise" || exprKey(bound.fallback) !== exprKey(index)) return undefined;
  const [found, position] = argumentsOf(bound.value, "item") ?? [];
  const exits = found && position && isLiteral(position, 0) ? unnamed(found) : undefined;
  if (exits?.kind !== "collect" || freeVariables(exits).size === 0) return undefined;
  const { clauses, item: exit } = exits;
  const at = clauses.findIndex(({ kind }) => kind === "for");
  const loop = clauses[at];
  if (loop?.kind !== "for" || exit.kind !== "variable" || exit.variable !== loop.index) return undefined;
  if (mentions(index, ...variablesOf(clauses))) return undefined;
  return not(some(clauses.toSpliced(at + 1, 0, where(call("less", exit, index)))));
}
