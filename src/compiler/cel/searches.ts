// Lowers the first or last item of a comprehension, which is how `find` and a loop's early exit reach the back end.
// JavaScript never computes the item for the other iterations, nor the tests for later ones. The types that those rely
// on may not hold there, and in CEL that is an error.
import { type Clause, type Expr, type ExprOf, isLiteral, operand, unnamed } from "../../model/ir/expr";
import { clauseExpr, mentions } from "../../model/ir/traverse";
import { variable } from "../ir/values";
import { elementOf } from "../../model/ir/types";
import { lowerScoped } from "./expressions";
import { anyIteration, collected, namesOf, rangeOf } from "./loops";
import { inexpressible } from "./lowering";
import { bind, exists, mapped } from "./macros";
import type { Scope } from "./scope";
import { and, at, binary, equals, list, not, number, type Term, ternary } from "./syntax";

/** If the call is a search that needs such care, returns a list of just the item that it finds, if any. */
export function searched(scope: Scope, { primitive, args }: ExprOf<"call">): Term | undefined {
  if (primitive !== "item" && primitive !== "at") return undefined;
  const [items, position] = [unnamed(operand(args, 0)), operand(args, 1)];
  const end = isLiteral(position, 0) ? "first" : isLiteral(position, -1) ? "last" : undefined;
  if (items.kind !== "collect" || !end) return undefined;

  const { clauses, item } = items;
  const { throwingLoop } = scope.context;
  if (throwingLoop === "is caught") {
    inexpressible(
      "it both stops a loop early and catches what a loop throws, which CEL cannot; move the try inside the loop",
    );
  }
  if (throwingLoop) return firstOrLast(scope, clauses, item, end);
  // No loop exits from the end, and a list that is already bound has been computed in full.
  if (end === "last" || scope.find(items)) return undefined;

  const loops = clauses.filter((clause) => clause.kind === "for");
  const usesIndex = (expr: Expr): boolean => mentions(expr, ...loops.map(({ index }) => index));
  // A test reads the state that earlier iterations have left through the index.
  if (clauses.map(clauseExpr).some(usesIndex)) return firstOrLast(scope, clauses, item, end);
  if (["variable", "literal"].includes(unnamed(item).kind)) return undefined;
  if (loops.length > 1 || usesIndex(item)) return firstOrLast(scope, clauses, item, end);

  const loop = operand(loops, 0);
  const passing = collected(scope, clauses, variable(loop.item, elementOf(loop.source.type)), "ordered");
  return mapped(passing, namesOf(loop), (one, index) => ({
    test: equals(index, number(0)),
    value: lowerScoped(scope.withVariable(loop.item, one, scope.isDecoded(loop.source)), item),
  }));
}

/**
 * A list that holds `item` for the first or last iteration that passes the clauses, if any does. `exists` ignores an
 * error in one iteration if another is true, so iterations that JavaScript never reaches cannot cause an error.
 */
function firstOrLast(scope: Scope, clauses: readonly Clause[], item: Expr, end: "first" | "last"): Term {
  const search = (outer: Scope, [clause, ...rest]: readonly Clause[]): Term => {
    if (clause === undefined) return list([lowerScoped(outer, item)]);
    if (clause.kind === "if") return search(outer, rest);
    return bind("searched", rangeOf(outer, clause.source, "ordered"), (items) => {
      const names = namesOf(clause);
      const scopeAt = (one: Term, index: Term): Scope =>
        outer.withVariable(clause.item, one).withVariable(clause.index, index);
      return mapped(items, names, (one, index) => {
        const isBeyond = exists(items, names, (other, position) =>
          and(binary(position, end === "first" ? "<" : ">", index), anyIteration(scopeAt(other, position), rest)),
        );
        return {
          test: and(anyIteration(scopeAt(one, index), rest), not(isBeyond)),
          value: at(search(scopeAt(one, index), rest), number(0)),
        };
      });
    });
  };
  const tests = clauses.slice(
    0,
    clauses.findIndex(({ kind }) => kind === "for"),
  );
  const found = search(scope, clauses);
  return ternary(anyIteration(scope, tests), found, { ...list([]), type: found.type });
}
