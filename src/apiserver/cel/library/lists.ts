// Kubernetes' list library, and CEL's extensions for sets and lists.
import { compare, equal, includes } from "../comparison";
import {
  actualSize,
  byName,
  type CallCost,
  type CallEstimate,
  capped,
  CREATION_COST,
  exactly,
  type Operand,
  productOf,
  type Size,
  traversal,
  UNBOUNDED,
} from "../cost/sizes";
import { countCharacters, countSteps } from "../doubt";
import { BOOL, type CelType, DOUBLE, DURATION, DYN, INT, listOf, ORDERED, UINT } from "../types";
import { CelMap, Duration, isList, type List, typeNameOf, Uint, type Value } from "../values";
import { A, fail, func, method, only, type Overload } from "./define";
import { intOf, uintOf } from "./operators";
import { durationOf } from "./time";

const LIST = listOf(A);

function isText(typeName: string | undefined): boolean {
  return typeName === "string" || typeName === "bytes";
}

function scanCost(value: Value): number {
  countSteps(1);
  if (typeof value === "string" || value instanceof Uint8Array) {
    countCharacters(value.length);
    return Math.floor(Buffer.byteLength(value) * 0.1);
  }
  const parts = value instanceof CelMap ? value.keys().flatMap((key) => [key, value.get(key) ?? null]) : value;
  return isList(parts) ? parts.reduce<number>((sum, part) => sum + scanCost(part), 0) : 1;
}

/** The cost of reading all of the receiver, which is a list or a string. */
export const LIST_SCAN = byName({
  actual: scanCost,
  estimate: ({
    type: {
      params: [item],
    },
    size,
    itemSize,
  }) => ({
    cost: item ? size.max * (1 + (isText(item.name) ? traversal(itemSize.max) : 0)) : traversal(size.max),
  }),
});

function sum<Native extends Value>(
  type: CelType<Native>,
  zero: Native,
  add: (a: Native, b: Native) => Native,
): Overload {
  const isSummand = (item: Value): item is Native => typeNameOf(item) === type.name;
  const total = (items: List): Native =>
    items.reduce<Native>(
      (done, item) => (isSummand(item) ? add(done, item) : fail("sum() takes items of one type")),
      zero,
    );
  return method("sum", [listOf(type)], type, total, LIST_SCAN);
}

function hasOrder(value: Value): boolean {
  return ORDERED.some(({ name }) => name === typeNameOf(value));
}

/** Values of different types count as equal. */
function isAfter(a: Value, b: Value): boolean {
  countSteps(4);
  return hasOrder(a) && hasOrder(b) ? (compare(a, b) ?? 0) > 0 : fail("an item has no order");
}

function extreme(name: "min" | "max", items: List): Value {
  if (items.length === 0) return fail(`an empty list has no ${name}`);
  return items.reduce((best, item) => ((name === "min" ? isAfter(best, item) : isAfter(item, best)) ? item : best));
}

function isSorted(items: List): boolean {
  return !items.some((item, at) => at > 0 && isAfter(items[at - 1] ?? null, item));
}

function kubernetesLists(): Overload[] {
  return [
    ...ORDERED.flatMap((type) => [
      method("isSorted", [listOf(type)], BOOL, isSorted, LIST_SCAN),
      ...(["min", "max"] as const).map((name) =>
        method(name, [listOf(type)], type, (items) => extreme(name, items), LIST_SCAN),
      ),
    ]),
    sum(INT, 0n, (a, b) => intOf(a + b)),
    sum(UINT, new Uint(0n), (a, b) => uintOf(a.value + b.value)),
    sum(DOUBLE, 0, (a, b) => a + b),
    sum(DURATION, new Duration(0n), (a, b) => durationOf(a.nanos + b.nanos)),
    method(
      "indexOf",
      [LIST, A],
      INT,
      (items, wanted) => BigInt(items.findIndex((item) => equal(item, wanted))),
      LIST_SCAN,
    ),
    method(
      "lastIndexOf",
      [LIST, A],
      INT,
      (items, wanted) => BigInt(items.findLastIndex((item) => equal(item, wanted))),
      LIST_SCAN,
    ),
  ];
}

function sets(): Overload[] {
  const pairwise = (times: number): CallCost => ({
    actual: (a, b) => 1 + actualSize(a) * actualSize(b) * times,
    estimate: (a, b) => ({ cost: 1 + productOf(a.size, b.size).max * times }),
  });
  const containsAll = (list: List, wanted: List): boolean => wanted.every((item) => includes(list, item));
  return [
    func("sets.contains", [LIST, LIST], BOOL, containsAll, pairwise(1)),
    func("sets.equivalent", [LIST, LIST], BOOL, (a, b) => containsAll(a, b) && containsAll(b, a), pairwise(2)),
    func("sets.intersects", [LIST, LIST], BOOL, (a, b) => a.some((item) => includes(b, item)), pairwise(1)),
  ];
}

function slice(items: List, start: bigint, end: bigint): List {
  if (start < 0n || start > end || end > items.length) return fail("an index is out of range");
  return items.slice(Number(start), Number(end));
}

function flatten(items: List, depth = 1n): List {
  if (depth < 0n) return fail("a depth is negative");
  countSteps(2 * items.length);
  return depth === 0n ? items : items.flatMap((item) => (isList(item) ? flatten(item, depth - 1n) : [item]));
}

function sortedBy(items: List, keys: List): List {
  if (new Set(keys.map(typeNameOf)).size > 1 || !keys.every(hasOrder))
    return fail("a list can be sorted only by values of one type that has an order");
  countSteps(20 * items.length);
  const pairs = items.map((item, at) => [keys[at] ?? null, item] as const);
  return pairs.sort(([a], [b]) => compare(a, b) ?? 0).map(([, item]) => item);
}

function distinct(items: List): List {
  const kept: Value[] = [];
  for (const item of items) if (!includes(kept, item)) kept.push(item);
  return kept;
}

function range(count: bigint): List {
  const length = Math.max(Number(count), 0);
  countSteps(2 * length);
  return Array.from({ length }, (_, at) => BigInt(at));
}

const NEW_LIST = 1 + CREATION_COST.list;

function newList(size: Size, factor = 1): CallEstimate {
  return { cost: capped(Math.ceil(size.max * factor) + NEW_LIST), size };
}

/** The cost of comparing each item of one operand with every other. */
function selfComparison(position: number, item?: CelType): CallCost {
  const factorFor = (typeName: string | undefined): number => (isText(typeName) ? 2.1 : 2);
  return {
    actual: (...operands): number => {
      const items = operands[position];
      return NEW_LIST + (isList(items) ? Math.floor(items.length ** 2 * factorFor(typeNameOf(items[0] ?? null))) : 0);
    },
    estimate: (...operands): CallEstimate => {
      const size = operands[position]?.size ?? exactly(0);
      return newList(productOf(size, size), factorFor(item?.name));
    },
  };
}

function extendedLists(): Overload[] {
  const countIn = (value: Value): number => (typeof value === "bigint" ? Math.max(Number(value), 0) : 0);
  const literalIn = ({ literal }: Operand, otherwise: number): number => Math.max(literal ?? otherwise, 0);
  const slicing: CallCost = {
    actual: (list, start, end) => NEW_LIST + Math.max(Math.min(countIn(end), actualSize(list)) - countIn(start), 0),
    estimate: ({ size }, start, end) => {
      const length = literalIn(end, size.max) - literalIn(start, 0);
      return newList(exactly(length < 0 ? UNBOUNDED : length));
    },
  };
  const perLevel: CallCost = {
    actual: (list, depth: Value = 1n) => NEW_LIST + actualSize(list) * countIn(depth),
    estimate: ({ size }, depth?: Operand) => newList(size, depth ? literalIn(depth, UNBOUNDED) : 1),
  };
  const counting: CallCost = {
    actual: (count) => NEW_LIST + countIn(count),
    estimate: (count) => newList(exactly(literalIn(count, UNBOUNDED))),
  };
  return only({ feature: "extendedLists" }, [
    method("slice", [LIST, INT, INT], LIST, slice, slicing),
    // An item need not be a list when it runs.
    { ...method("flatten", [listOf(LIST)], LIST, flatten, perLevel), runtimeParams: [LIST] },
    method("flatten", [listOf(DYN), INT], listOf(DYN), flatten, perLevel),
    method("reverse", [LIST], LIST, (items) => items.toReversed(), perLevel),
    method("distinct", [LIST], LIST, distinct, selfComparison(0)),
    func("lists.range", [INT], listOf(INT), range, counting),
    ...ORDERED.flatMap((type) => [
      method("sort", [listOf(type)], listOf(type), (items) => sortedBy(items, items), selfComparison(0, type)),
      method("@sortBy", [LIST, listOf(type)], LIST, sortedBy, selfComparison(1, type)),
    ]),
  ]);
}

export function listFunctions(): Overload[] {
  return [...kubernetesLists(), ...sets(), ...extendedLists()];
}
