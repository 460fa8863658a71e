// Folds further than the constructors do, by running the loops whose lists are known. The result may be large.
import { list, literal } from "../../model/ir/constants";
import { argumentsOf, type Clause, type Expr, isLiteral, itemsOf, numberLiteralOf } from "../../model/ir/expr";
import { MAX_ITERATIONS } from "../../model/ir/limits";
import { freeVariables, memoized } from "../../model/ir/traverse";
import { mapChangedChildren, mapClauses, substitution } from "./rewrite";

export const withLoopsUnrolled: (expr: Expr) => Expr = memoized((expr): Expr => {
  if (freeVariables(expr).size > 0) return expr;
  if (expr.kind !== "collect" && expr.kind !== "some")
    return withRangeListed(mapChangedChildren(expr, withLoopsUnrolled));
  const items = iterationsOf(expr.clauses, expr.kind === "collect" ? expr.item : literal(true));
  if (!items) return expr;
  return expr.kind === "collect" ? list(items) : literal(items.length > 0);
});

function withRangeListed(expr: Expr): Expr {
  const [bound] = argumentsOf(expr, "range") ?? [];
  const length = (bound && numberLiteralOf(bound)) ?? Infinity;
  return length > MAX_ITERATIONS ? expr : list(Array.from({ length }, (_, index) => literal(index)));
}

/** The item for each iteration that satisfies the clauses, or undefined if a list or a test is not known. */
function iterationsOf([clause, ...rest]: readonly Clause[], item: Expr): Expr[] | undefined {
  if (!clause) return [withLoopsUnrolled(item)];
  if (clause.kind === "if") {
    const test = withLoopsUnrolled(clause.test);
    return isLiteral(test, true) ? iterationsOf(rest, item) : isLiteral(test, false) ? [] : undefined;
  }
  const all = itemsOf(withLoopsUnrolled(clause.source))?.map((value, index) => {
    const bind = substitution(
      new Map([
        [clause.item, value],
        [clause.index, literal(index)],
      ]),
    );
    return iterationsOf(mapClauses(rest, bind), bind(item));
  });
  return all?.every((items) => items !== undefined) ? all.flat() : undefined;
}
