// Merges the values and stores of two branches where control flow joins.
import { TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, not } from "../../ir/logic";
import { conditional, named } from "../../ir/values";
import { freezeParts, isData, snapshotIn } from "./snapshot";
import {
  type Cell,
  type Content,
  contentIn,
  isExpr,
  type Store,
  type Tuple,
  type TupleItem,
  type Value,
} from "./value";

/** The value that is `a` if the test is true, and `b` otherwise. */
export function mergeValues(test: Expr, a: Value, b: Value): Value;
export function mergeValues(test: Expr, a: Content, b: Content): Content;
export function mergeValues(test: Expr, a: Content, b: Content): Content {
  if (a === b || (a.kind === "ref" && b.kind === "ref" && a.cell === b.cell)) return a;
  if (test.kind === "literal") return test.value === true ? a : b;
  if (isExpr(a) && isExpr(b)) return conditional(test, a, b);
  if (isExpr(a) && a.type.length === 0) return b;
  if (isExpr(b) && b.type.length === 0) return a;
  return { kind: "choice", test, whenTrue: a, whenFalse: b };
}

/** `lastCell` is the serial number of the last cell that was allocated before the branches split. */
export function mergeStores(test: Expr, a: Store, b: Store, lastCell: number): Store {
  if (a === b) return a;
  const merged = new Map([...a, ...b]);
  for (const cell of merged.keys()) {
    const isShared = cell.serial <= lastCell || (a.has(cell) && b.has(cell));
    if (isShared && a.get(cell) !== b.get(cell)) merged.set(cell, mergeContents(test, cell, a, b));
  }
  return merged;
}

function mergeContents(test: Expr, cell: Cell, storeA: Store, storeB: Store): Content {
  const [a, b] = [contentIn(storeA, cell), contentIn(storeB, cell)];
  if (a.kind === "tuple" && b.kind === "tuple") return mergeTuples(test, a, b);
  const isComposite = [a, b].some(({ kind }) => kind === "tuple" || kind === "struct");
  if (isComposite && !cell.isEntry && isData(storeA, a) && isData(storeB, b)) {
    if (!isExpr(a)) freezeParts(storeA, cell);
    if (!isExpr(b)) freezeParts(storeB, cell);
    return conditional(test, snapshotIn(storeA, a), snapshotIn(storeB, b));
  }
  const merged = mergeValues(test, a, b);
  return isExpr(merged) && merged !== a && merged !== b ? named(cell.name ?? "", merged) : merged;
}

export function mergeTuples(test: Expr, a: Tuple, b: Tuple): Tuple {
  const firstDifference = a.items.findIndex((item, index) => item !== b.items[index]);
  const common = firstDifference < 0 ? a.items.length : firstDifference;
  const only = (side: Tuple, holds: Expr): TupleItem[] =>
    side.items.slice(common).map(({ value, guard }) => ({ value, guard: and(holds, guard ?? TRUE) }));
  return { ...a, items: [...a.items.slice(0, common), ...only(a, test), ...only(b, not(test))] };
}
