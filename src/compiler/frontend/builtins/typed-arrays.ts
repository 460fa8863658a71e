// Typed arrays, as tables of numbers. They have the methods of an array, and no view of their bytes.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, is } from "../../ir/logic";
import { canBe, isOnly, NUMBER_TAGS } from "../../../model/ir/types";
import { conditional, narrowed, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { toNumber } from "../expressions/conversions";
import { listOf } from "../loops/sequences";
import { allocateWithLayout, typedArray } from "../state/array-layouts";
import { allocate, asItem, copyOf, peek, update } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import type { Value } from "../state/value";
import { arrayFromIterable, checkedLength } from "./array-constructors";
import { type Builtins, BuiltinUse } from "./builtin";
import { preludeExport, callPrelude } from "./prelude";

const unsigned =
  (bits: number) =>
  (number: Expr): Expr =>
    call("bitAnd", number, literal(2 ** bits - 1));
const signed =
  (bits: number) =>
  (number: Expr): Expr =>
    call("shiftRight", call("shiftLeft", number, literal(32 - bits)), literal(32 - bits));

/** How each class converts a number that is stored in it. */
const CONVERSIONS: Readonly<Record<string, (number: Expr) => Expr>> = {
  Int8Array: signed(8),
  Int16Array: signed(16),
  Int32Array: (number) => call("bitOr", number, literal(0)),
  Uint8Array: unsigned(8),
  Uint16Array: unsigned(16),
  Uint32Array: (number) => call("shiftRightUnsigned", number, literal(0)),
  Float64Array: (number) => number,
};

const IN_PLACE = ["copyWithin", "fill", "reverse", "sort"];
const COPYING = ["filter", "map", "slice", "toReversed", "toSorted", "with"];
const READING =
  /^(at|entries|every|find\w*|forEach|includes|(lastI|i)ndexOf|join|keys|length|reduce\w*|some|toString|values)$/;

function converted(m: Machine, className: string, value: Expr, site: ts.Node): Expr {
  const number = toNumber(m, value, site);
  return CONVERSIONS[className]?.(number) ?? number;
}

function stored({ m, site }: BuiltinUse, className: string, items: Expr): Expr {
  return typedArray(
    className,
    mapped(items, (item) => converted(m, className, item, site)),
  );
}

export function newTypedArray(use: BuiltinUse, className: string, items: Expr): Expr {
  return allocateWithLayout(use.m, use.site, stored(use, className, items));
}

/** `array[key] = value`, which does nothing outside the array. */
export function writeTypedItem(
  m: Machine,
  className: string,
  array: Value,
  key: Expr,
  value: Value,
  site: ts.Node,
): void {
  if (canBe(key.type, "string")) refuse("unsupported-syntax", "an array cannot be given a property");
  update(m, array, (content) => {
    const [items, position] = [shared(peek(m, content)), narrowed(key, ["integer"])];
    const isInside = [call("lessOrEqual", literal(0), position), call("less", position, call("length", items))];
    const changed = call("withItem", items, position, converted(m, className, peek(m, value), site));
    return typedArray(className, conditional(and(is(key, "integer"), ...isInside), changed, items));
  });
}

/** The name of the method of a plain array that stands for a typed array's. */
export function plainMethodFor(name: string): string {
  if (name === "subarray") return "slice";
  if (name === "set") return "fill";
  return READING.test(name) || IN_PLACE.includes(name) || COPYING.includes(name)
    ? name
    : refuse("unsupported-builtin", `${name} of a typed array cannot be compiled`, "use slice(), or a loop");
}

/** Calls a typed array's method, given the lowering of a plain array's. */
export function callOnTypedArray(
  use: BuiltinUse,
  className: string,
  name: string,
  lower: (use: BuiltinUse) => Value,
): Value {
  const { m, receiver, site } = use;
  if (name === "set") return callPrelude(use, "arrays", "setItems", receiver, ...use.args);
  const ascending: Value = {
    kind: "native",
    name: "the order of numbers",
    call: (pair) => call("subtract", ...pair.map((number) => peek(m, number as Value))),
  };
  const isSortedByValue = ["sort", "toSorted"].includes(name) && !use.has(0);
  const order =
    isSortedByValue && className === "Float64Array" ? preludeExport(m, "arrays", "compareFloats") : ascending;
  const on = (array: Value): Value => lower(new BuiltinUse(m, array, isSortedByValue ? [order] : use.args, site));
  if (COPYING.includes(plainMethodFor(name))) {
    const copy = newTypedArray(use, className, peek(m, on(receiver)));
    // A copy behaves as a view does, as long as neither array changes.
    if (name === "subarray") m.regions.makeReadOnly([asItem(m, receiver), copy]);
    return copy;
  }
  if (!IN_PLACE.includes(name)) return on(receiver);
  const changed = stored(use, className, peek(m, on(allocate(copyOf(m, receiver)))));
  update(m, receiver, () => changed);
  return receiver;
}

function constructed(use: BuiltinUse, className: string): Value {
  const source = use.expr(0, literal(0));
  const items = isOnly(source.type, ...NUMBER_TAGS)
    ? mapped(call("range", checkedLength(use, call("toIndex", source))), () => literal(0))
    : canBe(source.type, "string", ...NUMBER_TAGS)
      ? refuse("unsupported-builtin", "the argument must be either a length or a list of numbers")
      : peek(use.m, arrayFromIterable(use));
  return newTypedArray(use, className, items);
}

const NOTE = "It has the methods of an array, but not `buffer`. After `subarray`, neither array can change.";

export const TYPED_ARRAY_CONSTRUCTORS: Builtins = Object.fromEntries(
  Object.keys(CONVERSIONS).map((className) => [
    className,
    {
      samples: [`new ${className}([n, 200, -40000, 2 ** 31]).subarray(k).join() + new ${className}(2).join()`],
      note: NOTE,
      maxArguments: 1,
      lower: (use: BuiltinUse): Value => constructed(use, className),
    },
  ]),
);

export const TYPED_ARRAY_FUNCTIONS: Readonly<Record<string, Builtins>> = Object.fromEntries(
  Object.keys(CONVERSIONS).map((className): [string, Builtins] => [
    className,
    {
      from: {
        samples: ["Uint8Array.from(counts, (count) => count * 100).join()"],
        lower: (use) => newTypedArray(use, className, peek(use.m, arrayFromIterable(use))),
      },
      of: {
        samples: ["Int8Array.of(n, 200).join()"],
        lower: (use) => newTypedArray(use, className, listOf(use.m, use.args)),
      },
    },
  ]),
);
