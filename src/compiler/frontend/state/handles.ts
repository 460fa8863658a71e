// A handle stands at run time for something that is not plain data: an array or object whose identity matters, a
// function or a pattern. It is a record of one field, whose key says what it refers to, so its type says so too.
import { call } from "../../ir/calls";
import { literal, record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, is } from "../../ir/logic";
import { isClosed, objectsOf, type Type, type Variant } from "../../../model/ir/types";
import { narrowed } from "../../ir/values";

/** No manifest has a key that starts with this. */
const PREFIX = "\0";

export function handleKey(name: string): string {
  return PREFIX + name;
}

export function handle(key: string, payload: Expr): Expr {
  return record([[key, payload]]);
}

export function keyOfHandle(variant: Variant): string | undefined {
  if (variant.tag !== "object" || variant.fields.size !== 1 || !isClosed(variant)) return undefined;
  const [key] = variant.fields.keys();
  return key?.startsWith(PREFIX) ? key : undefined;
}

/** Every variant in a type, at any depth. */
export function variantsIn(type: Type, found = new Set<Variant>()): Set<Variant> {
  for (const variant of type.filter((one) => !found.has(one))) {
    found.add(variant);
    for (const part of partsOfVariant(variant)) variantsIn(part, found);
  }
  return found;
}

export function partsOfVariant(variant: Variant): Type[] {
  if ("element" in variant) return [variant.element];
  return variant.tag === "object" ? [...variant.fields.values(), variant.rest, ...(variant.layers ?? [])] : [];
}

export function holdsHandles(type: Type): boolean {
  return [...variantsIn(type)].some((variant) => keyOfHandle(variant) !== undefined);
}

/** The two cases of a value that may be a certain handle. */
export interface Split {
  readonly key: string;
  readonly test: Expr;
  readonly handle: Expr;
  readonly other: Expr;
}

/** Separates the first handle that a value can be, of those whose key is wanted. */
export function splitHandle(value: Expr, isWanted: (key: string) => boolean): Split | undefined {
  for (const variant of value.type) {
    const key = keyOfHandle(variant);
    if (key === undefined || !isWanted(key)) continue;
    const hasKey = objectsOf(value.type).length > 1 ? [call("hasKey", narrowed(value, ["object"]), literal(key))] : [];
    return {
      key,
      test: and(is(value, "object"), ...hasKey),
      handle: withType(value, [variant]),
      other: withType(
        value,
        value.type.filter((one) => one !== variant),
      ),
    };
  }
  return undefined;
}

export function withType(value: Expr, type: Type): Expr {
  return type.length === value.type.length ? value : { ...value, type };
}
