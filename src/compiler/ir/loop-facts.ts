// What is known in every iteration of a loop: the bounds of its index, and the filters that its item has passed.
import { list, literal } from "../../model/ir/constants";
import {
  argumentsOf,
  type Expr,
  type ExprOf,
  type ForClause,
  isEmpty,
  itemsOf,
  operand,
  unnamed,
} from "../../model/ir/expr";
import type { Primitive } from "../../model/ir/primitives";
import { childrenOf, exprKey, mentions, variablesOf } from "../../model/ir/traverse";
import { elementOf, INTEGER } from "../../model/ir/types";
import { call } from "./calls";
import { nodesOf } from "./graph";
import { substitute } from "./rewrite";
import { otherwise, variable } from "./values";

/** The tests that are true in each iteration. */
export function loopInvariants({ item, index, source }: ForClause): Expr[] {
  const position = variable(index, INTEGER);
  return [
    call("lessOrEqual", literal(0), position),
    call("less", position, call("length", otherwise(source, list([])))),
    ...testsPassedBy(variable(item, elementOf(source.type)), source),
  ];
}

/** Each item of their result is an item of their first argument. */
const SELECTING: readonly Primitive[] = ["sort", "reverse", "slice", "distinct"];

function testsPassedBy(item: Expr, source: Expr): Expr[] {
  const items = unnamed(source);
  switch (items.kind) {
    case "collect":
      return filtersOf(item, items, items.item);
    case "otherwise":
      return isEmpty(items.fallback) ? testsPassedBy(item, items.value) : [];
    case "conditional": {
      const [only, other] = [items.whenTrue, items.whenFalse].filter((side) => elementOf(side.type).length > 0);
      return only && !other ? testsPassedBy(item, only) : [];
    }
    case "call": {
      if (items.primitive === "range") return [call("lessOrEqual", literal(0), item)];
      if (SELECTING.includes(items.primitive)) return testsPassedBy(item, operand(items.args, 0));
      const [pairs] = argumentsOf(items, "sortByKey") ?? [];
      const value = pairs?.kind === "collect" ? itemsOf(pairs.item)?.[1] : undefined;
      return pairs?.kind === "collect" && value ? filtersOf(item, pairs, value) : [];
    }
    default:
      return [];
  }
}

/** The tests of a comprehension as tests of `item`, if it collects `kept` and that is the item of one of its loops. */
function filtersOf(item: Expr, { clauses }: ExprOf<"collect">, kept: Expr): Expr[] {
  const value = unnamed(kept);
  const own = value.kind === "otherwise" && isEmpty(value.fallback) ? value.value : value;
  const loop = clauses.find(
    (clause) => clause.kind === "for" && own.kind === "variable" && clause.item === own.variable,
  );
  if (loop?.kind !== "for") return [];
  // A null item that is kept as `{}` has the same fields, but a test of the item itself may tell the two apart.
  const holdsOfKept = (test: Expr): boolean =>
    own === value ||
    nodesOf([test]).every(
      (node) => node.kind === "field" || exprKey(node) === exprKey(value) || !childrenOf(node).some(isLoopItem),
    );
  const isLoopItem = (expr: Expr): boolean => expr.kind === "variable" && expr.variable === loop.item;
  const others = variablesOf(clauses).filter((bound) => bound !== loop.item);
  const tests = clauses
    .flatMap((clause) => (clause.kind === "if" ? [clause.test] : []))
    .filter((test) => mentions(test, loop.item) && !mentions(test, ...others) && holdsOfKept(test))
    .map((test) => substitute(test, new Map([[loop.item, item]])));
  return own === value ? [...testsPassedBy(item, loop.source), ...tests] : tests;
}
