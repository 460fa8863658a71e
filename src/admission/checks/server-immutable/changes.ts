// Finds the differences between two objects that the server has decoded.
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../../support/json";
import { parseQuantity } from "../../../kubernetes/quantities";

export interface Change {
  readonly path: JsonPath;
  /** Undefined if the field is absent. */
  readonly old: Json | undefined;
  readonly now: Json | undefined;
}

/** The fields that are quantities, or maps of them. */
const QUANTITIES: readonly unknown[] = ["limits", "requests", "overhead", "sizeLimit", "divisor"];

export function changesAt(oldRoot: Json, nowRoot: Json, path: JsonPath): Change[] {
  const [old, now] = [valueAt(oldRoot, ...path), valueAt(nowRoot, ...path)];
  const below = (steps: Iterable<string | number>): Change[] =>
    [...steps].flatMap((step) => changesAt(oldRoot, nowRoot, [...path, step]));
  if (isJsonObject(old ?? {}) && isJsonObject(now ?? {}))
    return below(new Set([old, now].flatMap((side) => Object.keys(side ?? {}))));
  if (isJsonArray(old) && isJsonArray(now) && old.length === now.length) return below(old.keys());
  return comparable(old, path) === comparable(now, path) ? [] : [{ path, old, now }];
}

/** Normalizes a value for comparison: an empty list equals an absent one, and quantities compare by amount. */
function comparable(value: Json | undefined, path: JsonPath): Json | bigint | undefined {
  const quantity = path.slice(-2).some((step) => QUANTITIES.includes(step)) ? parseQuantity(value) : undefined;
  if (quantity) return quantity.nanos === 0n ? undefined : quantity.nanos;
  return isJsonArray(value) && value.length === 0 ? undefined : value;
}
