// A handle stands at run time for something that is not plain data: an array or object whose identity matters, a
// function or a pattern. It is a record of one field, whose key says what it refers to, so its type says so too.
import { call } from "../../ir/calls";
import { FALSE, literal, record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, is, not } from "../../ir/logic";
import { isClosed, objectsOf, type Type, type Variant } from "../../../model/ir/types";
import { narrowed } from "../../ir/values";
import type { PathFacts } from "../../ir/path-facts";

/** No manifest has a key that starts with this. */
const PREFIX = "\0";

export function handleKey(name: string): string {
  return PREFIX + name;
}

/** Whether a key is the compiler's own, so that listing or printing an object must leave it out. */
export function isHiddenKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

export function hasHiddenKeys(fields: ReadonlyMap<string, unknown>): boolean {
  for (const key of fields.keys()) if (isHiddenKey(key)) return true;
  return false;
}

/** The key that the instances of a class have. */
export function classKey(id: string): string {
  return handleKey(`instance of ${id}`);
}

export function isClassKey(key: string): boolean {
  return key.startsWith(classKey(""));
}

export function handle(key: string, payload: Expr): Expr {
  return record([[key, payload]]);
}

export function keyOfHandle(variant: Variant): string | undefined {
  if (variant.tag !== "object" || variant.fields.size !== 1 || !isClosed(variant)) return undefined;
  const [key] = variant.fields.keys();
  return key !== undefined && isHiddenKey(key) && !isClassKey(key) ? key : undefined;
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
    return {
      key,
      test: keyTest(value, key),
      handle: withType(value, [variant]),
      other: withType(
        value,
        value.type.filter((one) => one !== variant),
      ),
    };
  }
  return undefined;
}

/** Whether a value is an object with a key that only objects of known shape can have. */
export function keyTest(value: Expr, key: string): Expr {
  const objects = objectsOf(value.type);
  const count = objects.filter(({ fields }) => fields.has(key)).length;
  return count === 0 ? FALSE : and(is(value, "object"), ...(count < objects.length ? [hasKey(value, key)] : []));
}

function hasKey(value: Expr, key: string): Expr {
  return call("hasKey", narrowed(value, ["object"]), literal(key));
}

/** Drops the variants that the outcome of a `keyTest` has ruled out. */
export function narrowedByKeys(facts: PathFacts, value: Expr): Expr {
  const objects = value.type.length > 1 ? objectsOf(value.type) : [];
  if (objects.length < 2) return value;
  let { type } = value;
  for (const key of new Set(objects.filter(isClosed).flatMap(({ fields }) => [...fields.keys()].filter(isHiddenKey)))) {
    const isHeld = facts.outcomeOf(not(keyTest(value, key))) === true ? false : facts.outcomeOf(hasKey(value, key));
    if (isHeld !== undefined) type = type.filter((one) => one.tag !== "object" || one.fields.has(key) === isHeld);
  }
  return withType(value, type);
}

export function withType(value: Expr, type: Type): Expr {
  return type.length === value.type.length ? value : { ...value, type };
}
