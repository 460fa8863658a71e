// JavaScript's arrays and objects. A Set is the list of added items, and a Map is a log of [key, value] writes.
import { type Expr, operand } from "../../model/ir/expr";
import { canBe, elementOf, itemOf } from "../../model/ir/types";
import { type Lowering, unsupported } from "./lowering";
import { bind, bindAs, byPosition, counted, exists, mapped, remapped, mapUnion } from "./macros";
import { INDEX, ITEM, ITEMS, KEY } from "./names";
import { asInt, isSameNumber, matches } from "./numbers";
import { clamped } from "./strings";
import {
  unified,
  and,
  as,
  at,
  binary,
  call,
  dyn,
  equals,
  isIn,
  list,
  map,
  not,
  NULL,
  number,
  or,
  size,
  type Term,
  ternary,
  string,
  TRUE,
  tryAt,
} from "./syntax";
import { isConstant } from "./terms";

const [FIRST, SECOND] = [number(0), number(1)];
const identity: Lowering = (_, value) => value;
const minus = (left: Term, right: Term): Term => binary(left, "-", right, "int");

/** Lexicographic order. */
function precedes(lefts: readonly Term[], rights: readonly Term[]): Term {
  const [left, right] = [operand(lefts, 0), operand(rights, 0)];
  const isLess = binary(left, "<", right);
  return lefts.length === 1 ? isLess : or(isLess, and(equals(left, right), precedes(lefts.slice(1), rights.slice(1))));
}

function keyLengthOf(pairs: Expr): number | undefined {
  const [key] = itemOf(elementOf(pairs.type), 0);
  return key?.tag === "array" ? key.items?.length : undefined;
}

/** A stable sort by key. The API server has no `sort`, so an item's position is the count of items before it. */
function sortedBy(items: Term, sortKeyOf?: (item: Term) => Term, keyLength?: number): Term {
  // CEL cannot order lists, so a key that is a list is compared part by part.
  const partsOf = (key: Term): Term[] =>
    keyLength === undefined ? [key] : Array.from({ length: keyLength }, (_, part) => at(key, number(part)));
  return bindAs(ITEMS, items, (unsorted) =>
    bind("keys", sortKeyOf ? mapped(unsorted, ITEM, sortKeyOf) : as("list", unsorted), (keys) =>
      byPosition(keys, "sort", (key, index) => {
        const before = counted(keys, [INDEX, ITEM], (other, position) =>
          precedes([...partsOf(other), position], [...partsOf(key), index]),
        );
        return map([[before, at(unsorted, index)]]);
      }),
    ),
  );
}

/** A sort key for JavaScript's property order: array indexes come first, numerically. `other` orders the rest. */
function propertyRank(key: Term, other: Term): Term {
  const padded = call("string", "string", binary(call("int", "int", key), "+", number(1e10), "int"));
  const isIndex = and(
    matches(key, String.raw`^(0|[1-9]\d{0,9})$`),
    binary(call("int", "int", key), "<", number(2 ** 32 - 1)),
  );
  return ternary(isIndex, padded, isConstant(other, "") ? string("~") : binary(string("~"), "+", other, "string"));
}

/** The keys of a map, in any order. */
export function keysOf(holder: Term, withNulls: boolean): Term {
  if (withNulls) return mapped(dyn(holder), KEY, (key) => key);
  return bind("holder", dyn(holder), (given) =>
    mapped(given, KEY, (key) => ({ test: equals(at(given, key), NULL, "!="), value: key })),
  );
}

/** Orders keys as JavaScript would if they had been inserted in sorted order. */
export const inPropertyOrder = (keys: Term): Term => sortedBy(keys, (key) => propertyRank(key, key));

function item(items: Term, index: Term): Term {
  return tryAt(items, asInt(index));
}

const last = (items: Term): Term => bindAs(ITEMS, items, (each) => item(each, minus(size(each), number(1))));

/** JavaScript's SameValueZero comparison, in which NaN equals NaN. */
function isSame(a: Term, b: Term, mayBeNaN: boolean): Term {
  return mayBeNaN ? isSameNumber(a, b) : equals(a, b);
}

/** `{ ...under, ...over }` */
export function mergedMaps(under: Term, over: Term): Term {
  return bind("over", over, (top) => {
    const rest = remapped(under, (value, key) => ({ test: not(isIn(key, top)), value }));
    return mapUnion(list([rest, dyn(top)]), [INDEX, ITEM], (part) => part);
  });
}

export const COLLECTIONS = {
  length: (_, items): Term => size(as("list", items)),
  concat: (_, ...parts): Term =>
    unified(parts.map((part) => as("list", part))).reduce((all, part) => binary(all, "+", part, all.type)),
  item: ({ type }, items, index): Term => (canBe(type, "undefined") ? item(items, index) : at(items, asInt(index))),
  at: (_, items, index): Term =>
    bindAs(ITEMS, items, (each) =>
      bind("at", asInt(index), (given) =>
        item(each, ternary(binary(given, "<", FIRST), binary(size(each), "+", given, "int"), given)),
      ),
    ),
  slice: ({ args }, items, from, to?: Term): Term =>
    bindAs(ITEMS, as("list", items), (each) =>
      bind("start", clamped(operand(args, 1), from, size(each)), (start) =>
        bind("end", to ? clamped(operand(args, 2), to, size(each)) : NULL, (end) =>
          mapped(each, [INDEX, ITEM], (value, index) => ({
            test: and(binary(index, ">=", start), to ? binary(index, "<", end) : TRUE),
            value,
          })),
        ),
      ),
    ),
  includes: ({ args }, items, wanted): Term =>
    canBe(operand(args, 1).type, "nan")
      ? bind("wanted", wanted, (one) => exists(items, ITEM, (other) => isSame(other, one, true)))
      : isIn(wanted, as("list", items)),
  reverse: (_, items): Term =>
    bindAs(ITEMS, as("list", items), (each) =>
      mapped(each, [INDEX, ITEM], (__, index) => at(each, minus(minus(size(each), SECOND), index))),
    ),
  distinct: ({ type }, items): Term =>
    bindAs(ITEMS, as("list", items), (each) =>
      mapped(each, [INDEX, ITEM], (value, index) => ({
        test: not(
          exists(each, [INDEX, ITEM], (other, position) =>
            and(binary(position, "<", index), isSame(other, value, canBe(elementOf(type), "nan"))),
          ),
        ),
        value,
      })),
    ),
  withItem: unsupported("assignment to an array's item, or to a shared object", "build a new value instead"),
  sort: (_, items): Term => sortedBy(items),
  sortByKey: ({ args }, pairs): Term =>
    mapped(
      sortedBy(pairs, (pair) => at(pair, FIRST), keyLengthOf(operand(args, 0))),
      ITEM,
      (pair) => at(pair, SECOND),
    ),

  asSet: identity,
  asMap: identity,
  contents: identity,
  lastValue: ({ args }, log, wanted): Term =>
    bind("wanted", wanted, (key) =>
      last(
        mapped(log, ITEM, (entry) => ({
          test: isSame(at(entry, FIRST), key, canBe(operand(args, 1).type, "nan")),
          value: at(entry, SECOND),
        })),
      ),
    ),
  hasEntry: ({ args }, log, wanted): Term =>
    bind("wanted", wanted, (key) =>
      exists(log, ITEM, (entry) => isSame(at(entry, FIRST), key, canBe(operand(args, 1).type, "nan"))),
    ),

  table: unsupported("a loop in which each step needs the one before", "use array methods"),
  fromEntries: (_, log): Term =>
    bindAs(ITEMS, log, (entries) =>
      mapUnion(entries, [INDEX, ITEM], (entry, index) => ({
        test: not(
          exists(entries, [INDEX, ITEM], (other, position) =>
            and(binary(position, ">", index), equals(at(other, FIRST), at(entry, FIRST))),
          ),
        ),
        value: map([[at(entry, FIRST), at(entry, SECOND)]]),
      })),
    ),
  merge: (_, under, over): Term => mergedMaps(under, over),
  omit: (_, holder, keys): Term =>
    bind("omitted", keys, (omitted) => remapped(holder, (value, key) => ({ test: not(isIn(key, omitted)), value }))),
  withoutNulls: (_, holder): Term => remapped(holder, (value) => ({ test: equals(value, NULL, "!="), value })),
  hasKey: (_, holder, key): Term => isIn(key, holder),
  propertyOrder: (_, keys): Term => sortedBy(keys, (key) => propertyRank(key, string(""))),
} satisfies Record<string, Lowering>;
