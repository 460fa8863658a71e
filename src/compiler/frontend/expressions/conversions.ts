import type ts from "typescript";
import { call } from "../../ir/calls";
import { mapped, over } from "../../ir/comprehensions";
import { literal, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, type ExprOf, unnamed } from "../../../model/ir/expr";
import { inlined } from "../../ir/functions";
import { is, isPresent, truthy } from "../../ir/logic";
import {
  canBe,
  COMPOSITE_TAGS,
  elementOf,
  isOnly,
  NULLISH_TAGS,
  NUMBER_TAGS,
  otherTags,
  SCALAR_TAGS,
  type Tag,
  tagsOf,
  type Variant,
} from "../../../model/ir/types";
import { conditional, defined, narrowed, otherwise, shared } from "../../ir/values";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { isWrapper } from "../../../model/ir/located-types";
import { keyOfHandle } from "../state/handles";
import { convertsItself, type Hint, toPrimitive } from "../classes/primitives";
import { preludeExport } from "../builtins/prelude";
import { invoke } from "./functions";
import { gather } from "../loops";
import { peek } from "../state/heap";
import type { Cell, TupleItem, Value } from "../state/value";
import { printed } from "../regex/construction";

export type Case = readonly [tags: readonly Tag[], convert: (value: Expr) => Expr];

/** Branches on the run-time type of an expression. The cases must be exhaustive. */
export function byTag(given: Expr, cases: readonly Case[]): Expr {
  const [first, ...others] = cases.filter(([tags]) => canBe(given.type, ...tags));
  if (!first) return UNREACHABLE;
  const [tags, convert] = first;
  if (isOnly(given.type, ...tags)) return convert(given);
  // In `set ?? []`, it is the test that tells the two apart.
  const choice = mixesLists(given, tags) ? asConditional(given) : undefined;
  if (choice) {
    const side = (one: Expr): Expr => byTag(narrowed(one, tagsOf(given.type)), cases);
    return conditional(choice.test, side(choice.whenTrue), side(choice.whenFalse));
  }
  const value = shared(given);
  return conditional(
    hasTag(value, tags),
    convert(narrowed(value, tags)),
    byTag(narrowed(value, otherTags(tags)), others),
  );
}

function asConditional(given: Expr): Pick<ExprOf<"conditional">, "test" | "whenTrue" | "whenFalse"> | undefined {
  const value = unnamed(given);
  if (value.kind === "apply") return asConditional(inlined(value));
  if (value.kind !== "otherwise") return value.kind === "conditional" ? value : undefined;
  return { test: isPresent(value.value), whenTrue: defined(value.value), whenFalse: value.fallback };
}

function mixesLists({ type }: Expr, tags: readonly Tag[]): boolean {
  const lists = (["array", "set", "map"] as const).filter((tag) => canBe(type, tag));
  return lists.some((tag) => tags.includes(tag)) && lists.some((tag) => !tags.includes(tag));
}

/** Like `is`, but rejects a test that must tell an array, Set and Map apart: all are arrays at run time. */
export function hasTag(value: Expr, tags: readonly Tag[]): Expr {
  if (mixesLists(value, tags)) {
    refuse(
      "unsupported-syntax",
      "this value's type mixes arrays, Sets or Maps",
      "convert each to an array where it is made: `test ? [...set] : array`",
    );
  }
  return is(value, ...tags);
}

/** Follows a pointer, or calls the method with which an object converts itself. */
function primitiveOf(m: Machine, value: Expr, hint: Hint, site: ts.Node): Expr {
  const converted = canBe(value.type, "object") ? toPrimitive(m, value, hint, site) : value;
  return converted === value ? m.regions.load(value) : peek(m, converted);
}

/** String(value). */
export function toString(m: Machine, given: Expr, site: ts.Node): Expr {
  if (m.functionHandles.canBePattern(given.type))
    return peek(
      m,
      m.each(given, (one) => (one.kind === "regex" ? printed(one) : toString(m, peek(m, one), site))),
    );
  const value = primitiveOf(m, given, "string", site);
  if (value.type.some(keyOfHandle)) refuse("unsupported-syntax", "a function cannot be printed", "print a name for it");
  if (nestsWithoutEnd(m, given)) return peek(m, invoke(m, preludeExport(m, "arrays", "nestedText"), [given], site));
  if (
    canBe(value.type, "set", "map") ||
    (canBe(value.type, "object") && isOnly(value.type, "object", ...NULLISH_TAGS))
  ) {
    refuse("unsupported-syntax", 'an object prints as "[object Object]"', "print a field, or join its entries");
  }
  if (canBe(value.type, "object")) return call("textOfJson", withArraysLoaded(m, value, MAX_PRINTED_DEPTH));
  if (isOnly(value.type, "string", "undefined")) return otherwise(value, literal("undefined"));
  return byTag(value, [
    [SCALAR_TAGS, (scalar): Expr => call("text", scalar)],
    [["array"], (items): Expr => joined(m, items, literal(","), site)],
  ]);
}

/** Whether printing would follow arrays into a region twice. It stops at a value that can be an object, as in JSON. */
function nestsWithoutEnd(m: Machine, given: Expr, outer: readonly Cell[] = []): boolean {
  const [regions, value] = [m.regions.cellsOf(given.type), m.regions.load(given)];
  if (!canBe(value.type, "array") || canBe(value.type, "object")) return false;
  const { item } = over(narrowed(value, ["array"]));
  return regions.some((region) => outer.includes(region)) || nestsWithoutEnd(m, item, [...outer, ...regions]);
}

/** A changed copy of JSON can nest pointers without bound, and Rego has no recursion with which to follow them. */
const MAX_PRINTED_DEPTH = 4;

function withArraysLoaded(m: Machine, value: Expr, depth: number): Expr {
  const isPointer = (variant: Variant): boolean => !isWrapper(variant) && m.regions.cellsOf([variant]).length > 0;
  if (depth === 0 || !elementOf(value.type).some(isPointer)) return value;
  const loaded = (item: Expr): Expr => withArraysLoaded(m, shared(m.regions.load(item)), depth - 1);
  return byTag(value, [
    [["array"], (items): Expr => mapped(items, loaded)],
    [otherTags(["array"]), (other): Expr => other],
  ]);
}

/** `items.join(separator)`. */
export function joined(m: Machine, given: Expr, separator: Expr, site: ts.Node): Expr {
  const convert = (item: Value): TupleItem => ({ value: toPrimitive(m, item, "string", site) });
  const items = convertsItself(m, over(given).item, "string")
    ? peek(m, gather(m, { over: { items: given, cells: [] }, site }, convert))
    : given;
  const stringOf = (item: Expr): Expr =>
    isOnly(item.type, "string", "undefined")
      ? otherwise(item, literal(""))
      : byTag(item, [
          [NULLISH_TAGS, (): Expr => literal("")],
          [otherTags(NULLISH_TAGS), (present): Expr => toString(m, present, site)],
        ]);
  return call("join", mapped(items, stringOf), separator);
}

/** Number(value). */
export function toNumber(m: Machine, value: Expr, site: ts.Node): Expr {
  return byTag(primitiveOf(m, value, "number", site), [
    [["undefined"], (): Expr => literal(NaN)],
    [NUMBER_TAGS, (number): Expr => number],
    [["null"], (): Expr => literal(0)],
    [["boolean"], (flag): Expr => conditional(truthy(flag), literal(1), literal(0))],
    [
      ["string", ...COMPOSITE_TAGS],
      (other): Expr => call("parseNumber", isOnly(other.type, "object") ? literal("NaN") : toString(m, other, site)),
    ],
  ]);
}

/** Converts a value to an index into a string or an array. */
export function toIndex(m: Machine, value: Expr, site: ts.Node): Expr {
  const number = toNumber(m, value, site);
  if (number.kind !== "literal") return call("toIndex", number);
  const limit = Number.MAX_SAFE_INTEGER;
  return literal(Math.max(-limit, Math.min(limit, Math.trunc(Number(number.value)) || 0)));
}
