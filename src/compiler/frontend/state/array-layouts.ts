// Arrays that are more than a list: those that may have holes, and typed arrays. Each is kept behind a pointer, and its
// region stores it in a handle that says what it is. `Regions.load` gives the plain list, with undefined for a hole.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { collect, over, where } from "../../ir/comprehensions";
import { FALSE, list, record, TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { equals, not } from "../../ir/logic";
import { ownField } from "../../ir/unfold";
import { conditional, shared } from "../../ir/values";
import { refuse, refuseUnless } from "../compile-error";
import { handle, handleKey, keyOfHandle, splitHandle } from "./handles";
import type { Machine } from "./symbolic-machine";
import { alternativesOf, isExpr, type Value } from "./value";

/** Its payload has the `items`, and a list `isAssigned` that is false at each hole. */
const SPARSE = handleKey("sparse array");
const TYPED = handleKey("typed array ");

const isLayout = (key: string): boolean => key === SPARSE || key.startsWith(TYPED);

export function sparseArray(items: Expr, isAssigned: Expr): Expr {
  return handle(SPARSE, record(Object.entries({ items, isAssigned })));
}

export function typedArray(className: string, items: Expr): Expr {
  return handle(TYPED + className, record([["items", items]]));
}

/** Allocates one of these arrays, which first takes a region for its site. */
export function allocateWithLayout(m: Machine, site: ts.Node, stored: Expr): Expr {
  if (m.isLoading && m.firstRepeatedCell !== Infinity)
    refuseUnless({ remedies: [["unrolled modules"]] }, "module-state", "a top-level loop creates this kind of array");
  if (m.isLoading) return m.regions.allocateInModule(stored);
  if (!m.fallbacks.has("handle", site))
    refuseUnless({ remedies: [["handle", site]] }, "not-data", "this array needs a pointer");
  return m.regions.allocate(site, stored);
}

/** The list in what a region stores. Anything else is returned as it is. */
export function withoutLayout(stored: Expr): Expr {
  const split = splitHandle(stored, isLayout);
  if (!split) return stored;
  return conditional(split.test, ownField(ownField(split.handle, split.key), "items"), withoutLayout(split.other));
}

const asStored = (m: Machine, value: Expr): Expr => shared(m.regions.load(value, (stored) => stored));

function layoutsOf(m: Machine, value: Value): (string | undefined)[] {
  return alternativesOf(value).flatMap((one) => (isExpr(one) ? asStored(m, one).type.map(keyOfHandle) : [undefined]));
}

export function hasLayout(m: Machine, value: Value): boolean {
  const isPointer = alternativesOf(value).some((one) => isExpr(one) && m.regions.cellsOf(one.type).length > 0);
  return isPointer && layoutsOf(m, value).some((key) => key !== undefined && isLayout(key));
}

/** The name of a typed array's class, or undefined for any other value. */
export function typedArrayClassOf(m: Machine, value: Value): string | undefined {
  if (!hasLayout(m, value)) return undefined;
  const layouts = new Set(layoutsOf(m, value));
  const typed = [...layouts].find((key) => key?.startsWith(TYPED));
  if (typed && layouts.size > 1)
    refuse("unsupported-builtin", "this may or may not be a typed array of one class", "use plain arrays");
  return typed?.slice(TYPED.length);
}

/** For a use that would tell a typed array from a plain one. */
export function refuseTypedArray(m: Machine, value: Value): void {
  if (hasLayout(m, value) && layoutsOf(m, value).some((key) => key?.startsWith(TYPED)))
    refuse("unsupported-builtin", "a typed array cannot be used here", "convert it first: `Array.from(array)`");
}

/** For an array that may have holes, a list that is false at each. It may be shorter than the array. */
export function assignmentsOf(m: Machine, array: Value): Expr | undefined {
  const split = isExpr(array) && hasLayout(m, array) && splitHandle(asStored(m, array), (key) => key === SPARSE);
  if (!split) return undefined;
  return conditional(split.test, ownField(ownField(split.handle, SPARSE), "isAssigned"), list([]));
}

export function hasHoles(m: Machine, value: Value): Expr {
  const array = m.narrow(value);
  if (array.kind === "choice")
    return conditional(array.test, hasHoles(m, array.whenTrue), hasHoles(m, array.whenFalse));
  const isAssigned = assignmentsOf(m, array);
  return isAssigned ? call("includes", isAssigned, FALSE) : FALSE;
}

/** The `items` of `array` that are not holes. */
export function withoutHoles(m: Machine, array: Expr, items: Expr): Expr {
  const isAssigned = assignmentsOf(m, array);
  if (!isAssigned) return items;
  const { clause, item, index } = over(items);
  return collect([clause, where(not(equals(call("item", isAssigned, index), FALSE)))], item);
}

/** What to store for `array` once `position` has been assigned, and its items have become `items`. */
export function afterAssignment(m: Machine, array: Value, items: Expr, position: Expr): Expr {
  const isAssigned = assignmentsOf(m, array);
  return isAssigned ? sparseArray(items, call("withItem", isAssigned, position, TRUE)) : items;
}
