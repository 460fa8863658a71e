// The last pass before a back end. It replaces each fold with a closed form, because no target can express a fold.
import { type Diagnostic, diagnostic } from "../../model/diagnostic";
import { simplified } from "../ir/comprehensions";
import { UNREACHABLE } from "../../model/ir/constants";
import type { Clause, Expr } from "../../model/ir/expr";
import { solve } from "./folds/solve";
import type { Effect } from "../../model/ir/program";
import { mapChildren, mapClauses } from "../ir/rewrite";
import { anyPart, clauseExpr, exprKey, memoized } from "../../model/ir/traverse";

const hasFold = anyPart(({ kind }) => kind === "fold");

/** Eliminates the folds in the effects, and drops the effects that are unreachable or redundant. */
export function eliminateFolds(recorded: readonly Effect[]): { effects: Effect[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const withoutFolds: (expr: Expr) => Expr = memoized((expr) => {
    if (!hasFold(expr)) return expr;
    const rebuilt = mapChildren(expr, withoutFolds);
    if (expr.kind !== "fold" || rebuilt.kind !== "fold") return rebuilt;
    const solution = solve(rebuilt);
    if (solution) return solution;
    diagnostics.push(
      diagnostic("general-fold", `each iteration needs the previous \`${expr.accumulator.name}\``, expr.span),
    );
    return UNREACHABLE;
  });

  const solved = recorded.map(({ path, span, ...rest }): Effect => {
    const common = { path: mapClauses(path, withoutFolds), span, value: withoutFolds(rest.value) };
    return rest.kind === "inspect"
      ? { ...common, kind: "inspect", objectKind: rest.objectKind }
      : { ...common, kind: rest.kind };
  });
  const possible = solved.filter(({ path }) => simplified({ clauses: path, exprs: [] }));
  return {
    effects: possible.filter((effect, index) => !possible.slice(0, index).some((earlier) => covers(earlier, effect))),
    diagnostics,
  };
}

/** Whether the earlier effect type-checks the same lookup on every path on which the later one does. */
function covers(earlier: Effect, later: Effect): boolean {
  if (earlier.kind !== "inspect" || later.kind !== "inspect" || exprKey(earlier.value) !== exprKey(later.value))
    return false;
  const isAlsoLater = (clause: Clause): boolean =>
    later.path.some((other) =>
      clause.kind === "for"
        ? other.kind === "for" && other.item === clause.item
        : other.kind === "if" && exprKey(clauseExpr(other)) === exprKey(clause.test),
    );
  return earlier.path.every(isAlsoLater);
}
