// Converts an iterable to the items that a loop, a spread or a destructuring pattern reads.
import ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { list } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { is } from "../../ir/logic";
import { canBe, elementOf, isOnly, itemOf, NUMBER_TAGS, tagsOf } from "../../../model/ir/types";
import { defined, narrowed, shared } from "../../ir/values";
import { byTag } from "../expressions/conversions";
import { allocate, contentOf, copyOf, peek, stored } from "../state/heap";
import { firstItem } from "../state/key-order";
import type { Machine } from "../state/symbolic-machine";
import { nonNullish } from "../expressions/members";
import { mergeTuples } from "../state/merge";
import { isData } from "../state/snapshot";
import { alternativesOf, type Argument, type Cell, isExpr, type TupleItem, type Value } from "../state/value";
import { drained } from "../iterators";

export interface Sequence {
  /** Items that exist only at compile time, such as functions, are listed individually and the loop is unrolled. */
  readonly items: Expr | readonly TupleItem[];
  /** The collections that are being iterated over, which must not be mutated in the meantime. */
  readonly cells: readonly Cell[];
  /** For an array that the policy created, how to read it again. It holds as long as `items` is `first`. */
  readonly reread?: { readonly first: Expr; readonly current: () => Expr };
}

export function cellsBehind(m: Machine, value: Value): Cell[] {
  return alternativesOf(value).flatMap((part) => {
    const isIterable = (pointer: Expr): boolean => !isOnly(m.regions.load(pointer).type, "object");
    if (isExpr(part)) return m.regions.cellsOf(part.type.filter((variant) => isIterable({ ...part, type: [variant] })));
    return part.kind === "ref" ? (part.cell.viewOf ?? [part.cell]) : [];
  });
}

/** Whether a value that can be iterated is an array itself or a string, and not a collection or an iterator. */
export function isArray(m: Machine, value: Value): boolean {
  const isIterator = alternativesOf(value).some((part) => part.kind === "ref" && part.cell.viewOf);
  const type = !isIterator && isData(m.store, value) ? peek(m, value).type : [];
  return canBe(type, "array") && !canBe(type, "set", "map");
}

export function sequenceOf(m: Machine, given: Value, site: ts.Node): Sequence {
  const value = drained(m, nonNullish(m, given, site), site);
  const cells = cellsBehind(m, value);
  if (!isData(m.store, value)) return { items: tupleItems(m, value) ?? peek(m, value), cells };
  const items = itemsIn(m, value, site);
  const canReread = cells.length > 0 && !ts.isIterationStatement(site.parent, false) && isArray(m, value);
  return { items, cells, reread: canReread ? { first: items, current: () => itemsIn(m, value, site) } : undefined };
}

/** The items of an array, if they are individually known. For a choice of arrays, its test guards each item. */
export function tupleItems(m: Machine, value: Value): readonly TupleItem[] | undefined {
  const content = contentOf(m, value);
  if (content.kind === "tuple" || content.kind === "native") return content.items;
  if (content.kind !== "choice" || m.narrow(value).kind !== "choice") return undefined;
  const [whenTrue, whenFalse] = [content.whenTrue, content.whenFalse].map((side) => tupleItems(m, side as Value));
  return (
    whenTrue &&
    whenFalse &&
    mergeTuples(content.test, { kind: "tuple", items: whenTrue }, { kind: "tuple", items: whenFalse }).items
  );
}

/** The items that iterating over a value yields, as an array. */
export function itemsIn(m: Machine, value: Value, site: ts.Node): Expr {
  const collection = copyOf(m, drained(m, nonNullish(m, value, site), site));
  m.failIf(is(collection, "object", "boolean", ...NUMBER_TAGS), site);
  return byTag(collection, [
    [["array"], (items): Expr => items],
    [["set"], (set): Expr => call("distinct", call("contents", set))],
    [["map"], (map): Expr => mapEntries(map, (key, value) => list([key, value]))],
    [["string"], (text): Expr => call("codePoints", text)],
  ]);
}

/** The item at an index that is known to be within the list. */
export function itemOfList(items: Expr, index: Expr): Expr {
  return narrowed(call("item", items, index), tagsOf(elementOf(items.type)));
}

/** A list of `item(key, value)` for each of a Map's entries. */
export function mapEntries(map: Expr, item: (key: Expr, value: Expr) => Expr): Expr {
  const log = shared(call("contents", map));
  const holdsUndefined = canBe(itemOf(elementOf(log.type), 1), "undefined");
  const valueFor = (key: Expr): Expr =>
    holdsUndefined ? call("lastValue", log, key) : defined(call("lastValue", log, key));
  return mapped(call("distinct", mapped(log, firstItem, "entry")), (key) => item(key, valueFor(key)), "key");
}

/** `...value` in a call or an array. */
export function spreadOf(m: Machine, iterable: Value, site: ts.Node): Argument[] {
  const value = drained(m, iterable, site);
  const items = tupleItems(m, value);
  if (items?.every(({ guard }) => !guard)) return items.map((item) => item.value);
  return [{ kind: "spread", items: itemsIn(m, value, site) }];
}

/** The arguments as one array. */
export function listOf(m: Machine, args: readonly Argument[]): Expr {
  return call("concat", ...args.map((arg) => (arg.kind === "spread" ? arg.items : list([stored(m, arg)]))));
}

/** A new array of the arguments. */
export function arrayFrom(m: Machine, args: readonly Argument[]): Value {
  const items = args.flatMap((arg) => (arg.kind === "spread" ? [] : [{ value: arg }]));
  return allocate(items.length === args.length ? { kind: "tuple", items } : listOf(m, args));
}
