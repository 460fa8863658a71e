// A search whose result is only tested becomes a test, which can stop at the first match.
import { argumentsOf, type Expr, type ExprOf, isLiteral, numberLiteralOf, unnamed } from "../../../model/ir/expr";
import { childrenOf, variablesOf } from "../../../model/ir/traverse";
import { canBe } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { some } from "../../ir/comprehensions";
import { not } from "../../ir/logic";
import { testNamedAfter } from "./test-name";

type Users = (value: Expr) => readonly Expr[];

/** Rewrites `find(...) === undefined`, `indexOf(x) === -1`, `filter(...).length > 0` and their variations. */
export function searchAsTest(expr: Expr, usersOf: Users): Expr | undefined {
  if (expr.kind === "is" && expr.tags.join() === "undefined") {
    const search = searchIn(expr.operand);
    const isOnlyTested = allAre(usersOf(expr.operand), ({ kind }) => kind === "is");
    if (!search || canBe(search.item.type, "undefined") || !isOnlyTested) return undefined;
    return not(testNamedAfter(expr.operand, some(search.clauses)));
  }
  const compared = comparedValue(expr);
  if (!compared || !allAre(usersOf(compared), (user) => comparedValue(user) !== undefined)) return undefined;

  const [counted] = argumentsOf(compared, "length") ?? [];
  const found = counted ? hasItems(counted, usersOf) : hasPosition(compared);
  const meansFound = outcomeAbove(expr, counted ? 0 : -1);
  if (!found || meansFound === undefined) return undefined;
  const test = testNamedAfter(counted?.kind === "named" ? counted : compared, found);
  return meansFound ? test : not(test);
}

/** A node that was rebuilt in this pass has no known users, and waits for the next round. */
function allAre(users: readonly Expr[], test: (user: Expr) => boolean): boolean {
  return users.length > 0 && users.every(test);
}

/** The comprehension whose first or last item this is. */
export function searchIn(value: Expr): ExprOf<"collect"> | undefined {
  const [items, index] = argumentsOf(value, "item") ?? argumentsOf(value, "at") ?? [];
  const isEnd = index && isLiteral(index, argumentsOf(value, "at") ? -1 : 0);
  return isEnd && items?.kind === "collect" ? items : undefined;
}

function hasItems(items: Expr, usersOf: Users): Expr | undefined {
  const value = unnamed(items);
  const isOnlyCounted = allAre(usersOf(items), (user) => argumentsOf(user, "length") !== undefined);
  return value.kind === "collect" && isOnlyCounted ? some(value.clauses) : undefined;
}

/** For an index that is -1 if nothing is found, whether something is found. */
function hasPosition(index: Expr): Expr | undefined {
  const inText = argumentsOf(index, "textIndex") ?? argumentsOf(index, "lastTextIndex");
  if (inText) return call("contains", ...inText);
  const value = unnamed(index);
  const search = value.kind === "otherwise" && isLiteral(value.fallback, -1) ? searchIn(value.value) : undefined;
  const position = search?.item.kind === "variable" ? search.item.variable : undefined;
  const isIndex = search?.clauses.some((clause) => variablesOf([clause])[1] === position);
  return search && position && isIndex ? some(search.clauses) : undefined;
}

/** The other side of a comparison with a number. */
function comparedValue(expr: Expr): Expr | undefined {
  const isOrdering = expr.kind === "call" && (expr.primitive === "less" || expr.primitive === "lessOrEqual");
  const [left, right] = isOrdering || expr.kind === "equals" ? childrenOf(expr) : [];
  if (!left || !right) return undefined;
  return numberLiteralOf(right) !== undefined ? left : numberLiteralOf(left) !== undefined ? right : undefined;
}

/** The comparison's outcome for every integer above `least`, if it has the opposite outcome for `least` itself. */
function outcomeAbove(comparison: Expr, least: number): boolean | undefined {
  const [left, right] = childrenOf(comparison).map(numberLiteralOf);
  if (comparison.kind !== "call") return right === least ? false : undefined;
  const isStrict = comparison.primitive === "less";
  if (left !== undefined) return left === (isStrict ? least : least + 1) ? true : undefined;
  return right === (isStrict ? least + 1 : least) ? false : undefined;
}
