// Builds calls of primitives, with constant folding and algebraic simplification.
import { some } from "./comprehensions";
import { ABSENT, constantOf, FALSE, list, literal, record, TRUE, UNREACHABLE } from "../../model/ir/constants";
import {
  argumentsOf,
  type Expr,
  isEmpty,
  isLiteral,
  itemsOf,
  numberLiteralOf,
  stringLiteralOf,
  unnamed,
} from "../../model/ir/expr";
import { evaluated } from "./evaluate";
import { MAX_UNROLLED } from "./fold";
import { type Primitive, PRIMITIVES } from "../../model/ir/primitives";
import { exprKey } from "../../model/ir/traverse";
import { canBe, isOnly, itemOf } from "../../model/ir/types";
import { conditional, narrowed, otherwise } from "./values";

/** Builds a call of a primitive, or a simpler equivalent expression. */
export function call(primitive: Primitive, ...args: readonly Expr[]): Expr {
  if (args.some(({ type }) => type.length === 0)) return UNREACHABLE;
  return evaluated(primitive, args) ?? SIMPLIFICATIONS[primitive]?.(...args) ?? plainCall(primitive, args);
}

function plainCall(primitive: Primitive, args: readonly Expr[]): Expr {
  const { type } = PRIMITIVES[primitive];
  return { kind: "call", primitive, args, type: typeof type === "function" ? type(args) : type };
}

export function isNonEmpty(items: Expr): Expr {
  return call("less", literal(0), call("length", items));
}

const ifInteger = (value: Expr): Expr | undefined => (isOnly(value.type, "integer") ? value : undefined);
const toDouble = (value: Expr): Expr => call("toDouble", value);
const onlyItem = (items: Expr): Expr | undefined => (itemsOf(items)?.length === 1 ? itemsOf(items)?.[0] : undefined);

const SIMPLIFICATIONS: Partial<Record<Primitive, (...args: Expr[]) => Expr | undefined>> = {
  add: (a, b) => (isLiteral(a, 0) ? toDouble(b) : isLiteral(b, 0) ? toDouble(a) : undefined),
  subtract: (a, b) => (isLiteral(b, 0) ? toDouble(a) : undefined),
  multiply: (a, b) => (isLiteral(a, 1) ? toDouble(b) : isLiteral(b, 1) ? toDouble(a) : undefined),
  toDouble: (value) => (canBe(value.type, "quotient") ? undefined : value),
  floor: ifInteger,
  ceil: ifInteger,
  round: ifInteger,
  trunc: ifInteger,
  toIndex: ifInteger,
  min: onlyItem,
  max: onlyItem,
  sum(items) {
    const ones = unnamed(items);
    if (ones.kind === "collect" && isLiteral(ones.item, 1)) return plainCall("length", [items]);
    const term = onlyItem(items);
    return term && toDouble(term);
  },
  less(low, high) {
    // A count that is only compared with zero can stop at the first item.
    const [items] = isLiteral(low, 0) ? (argumentsOf(high, "length") ?? []) : [];
    return items?.kind === "collect" ? some(items.clauses) : undefined;
  },
  range(length) {
    const count = numberLiteralOf(length) ?? Infinity;
    return count <= MAX_UNROLLED ? list(Array.from({ length: count }, (_, index) => literal(index))) : undefined;
  },
  text: (value) => (isOnly(value.type, "string") ? value : undefined),
  joinTexts,
  concat,
  length(items) {
    const [unfilled] = argumentsOf(items, "filledList") ?? [];
    if (unfilled) return call("length", otherwise(unfilled, list([])));
    const length = itemsOf(items)?.length;
    return length === undefined ? undefined : literal(length);
  },
  item: (items, index) => ((numberLiteralOf(index) ?? 0) < 0 ? ABSENT : itemAt("item", items, index)),
  at: (items, index) => ((numberLiteralOf(index) ?? -1) >= 0 ? call("item", items, index) : itemAt("at", items, index)),
  slice(items, from, to?: Expr) {
    const [start, end] = [numberLiteralOf(from), to ? numberLiteralOf(to) : Infinity];
    if (start === 0 && !to) return items;
    const known = itemsOf(items);
    return known && start !== undefined && end !== undefined ? list(known.slice(start, end)) : undefined;
  },
  includes(items, item) {
    if (isEmpty(items)) return FALSE;
    const [unfilled, zero] = argumentsOf(items, "filledList") ?? [];
    const isOther = zero && item.kind === "literal" && item.value !== undefined && exprKey(item) !== exprKey(zero);
    if (unfilled && isOther) return call("includes", otherwise(unfilled, list([])), item);
    const [repeating] = argumentsOf(items, "distinct") ?? [];
    return repeating && call("includes", repeating, item);
  },
  contents(collection) {
    const [contents] = argumentsOf(collection, "asSet") ?? argumentsOf(collection, "asMap") ?? [];
    const choice = unnamed(collection);
    if (choice.kind !== "conditional" || !isOnly(choice.type, "set", "map")) return contents;
    return conditional(choice.test, call("contents", choice.whenTrue), call("contents", choice.whenFalse));
  },
  lastValue: (log, key) => (isEmpty(log) ? ABSENT : forwardedWrite("lastValue", log, key)),
  hasEntry: (log, key) => (isEmpty(log) ? FALSE : forwardedWrite("hasEntry", log, key)),
  fromEntries(log) {
    const pairs = itemsOf(log)?.map((pair) => itemsOf(pair) ?? []);
    const fields = pairs?.flatMap(([key, value]) => {
      const name = key && stringLiteralOf(key);
      return name !== undefined && value ? [[name, value] as const] : [];
    });
    return fields && fields.length === pairs?.length ? record(fields) : undefined;
  },
  hasKey(object, key) {
    const [log] = argumentsOf(object, "fromEntries") ?? [];
    const [value, name] = [unnamed(object), stringLiteralOf(key)];
    if (value.kind === "record" && name !== undefined) return value.keys.includes(name) ? TRUE : FALSE;
    return log && call("hasEntry", log, key);
  },
  inputKeys(given) {
    const object = unnamed(given);
    if (object.kind === "otherwise" && isEmpty(object.fallback)) return call("inputKeys", object.value);
    const [unfilled] = argumentsOf(object, "filledMap") ?? [];
    return unfilled && call("mapKeys", unfilled);
  },
  withoutNulls: (object) => (argumentsOf(object, "filledMap") ? object : undefined),
};

/** Flattens nested calls of an associative primitive, and merges adjacent literals. */
function flattened(primitive: Primitive, parts: readonly Expr[], join: (a: Expr, b: Expr) => Expr | undefined): Expr[] {
  const flat: Expr[] = [];
  for (const part of parts.flatMap((arg) => (arg.kind === "call" && arg.primitive === primitive ? arg.args : [arg]))) {
    const last = flat.at(-1);
    const joined = last && join(last, part);
    if (joined) flat[flat.length - 1] = joined;
    else flat.push(part);
  }
  return flat;
}

function joinTexts(...all: Expr[]): Expr {
  const parts = flattened(
    "joinTexts",
    all.filter((part) => !isLiteral(part, "")),
    (a, b) =>
      a.kind === "literal" && b.kind === "literal" ? literal(`${String(a.value)}${String(b.value)}`) : undefined,
  );
  return parts.length > 1 ? plainCall("joinTexts", parts) : (parts[0] ?? literal(""));
}

function concat(...all: Expr[]): Expr {
  const literalItems = (part: Expr): readonly Expr[] | undefined =>
    part.kind === "list" || constantOf(part) ? itemsOf(part) : undefined;
  const parts = flattened(
    "concat",
    all.filter((part) => !isEmpty(part)),
    (a, b) => {
      const [before, after] = [literalItems(a), literalItems(b)];
      return before && after && list([...before, ...after]);
    },
  );
  return parts.length > 1 ? plainCall("concat", parts) : (parts[0] ?? list([]));
}

/** Store-to-load forwarding: resolves a read of the key that the log's last write sets. */
function forwardedWrite(primitive: "lastValue" | "hasEntry", given: Expr, key: Expr): Expr | undefined {
  const log = unnamed(given);
  if (log.kind === "conditional") {
    const [whenTrue, whenFalse] = [log.whenTrue, log.whenFalse].map((side) => forwardedWrite(primitive, side, key));
    if (!whenTrue && !whenFalse) return undefined;
    return conditional(
      log.test,
      whenTrue ?? call(primitive, log.whenTrue, key),
      whenFalse ?? call(primitive, log.whenFalse, key),
    );
  }
  const pair = itemsOf(argumentsOf(log, "concat")?.at(-1) ?? log)?.at(-1);
  const [name, value] = (pair && itemsOf(pair)) ?? [];
  if (!name || !value || exprKey(name) !== exprKey(key)) return undefined;
  return primitive === "lastValue" ? value : TRUE;
}

function itemAt(primitive: "item" | "at", items: Expr, index: Expr): Expr | undefined {
  if (isEmpty(items)) return ABSENT;
  const [, written, value] = primitive === "item" ? (argumentsOf(items, "withItem") ?? []) : [];
  if (written && value && exprKey(written) === exprKey(index)) return value;
  const position = numberLiteralOf(index);
  if (position === undefined) return undefined;
  const known = itemsOf(items);
  if (known) return known.at(position) ?? ABSENT;

  const [, separator] = argumentsOf(items, "split") ?? [];
  const isEnd = position === 0 || position === -1;
  const found = { ...plainCall(primitive, [items, index]), type: itemOf(items.type, position) };
  if (isEnd && separator && stringLiteralOf(separator)) return narrowed(found, ["string"]);
  if (isEnd && items.kind === "collect" && items.item.kind === "literal") {
    return conditional(some(items.clauses), items.item, ABSENT);
  }
  return found;
}
