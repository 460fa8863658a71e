// Correlates the values of an updated object with those of the old one, for ratcheting and for transition rules.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { Part, Schema } from "./schema";

/** The old value that corresponds to a field or item. List items are correlated only in a list of type map. */
export function correlate({ step, value }: Part, oldParent: Json | undefined, parent: Schema): Json | undefined {
  if (typeof step === "string")
    return isJsonObject(oldParent) && Object.hasOwn(oldParent, step) ? oldParent[step] : undefined;
  if (parent.listType !== "map" || !isJsonArray(oldParent)) return undefined;
  const keys = parent.listKeys;
  const candidates = indexByKeys(oldParent)(JSON.stringify(keys)).get(itemKey(value, keys));
  return candidates?.find((old) => keys.every((key) => valueAt(old, key) === valueAt(value, key)));
}

/** Indexes a list's items by their keys, so that correlating two lists takes one pass over each. */
const indexByKeys = memoized(
  (items: readonly Json[]) =>
    memoized((keysText: string) => {
      const keys = JSON.parse(keysText) as string[];
      return groupBy(items, (item) => itemKey(item, keys));
    }),
  new WeakMap(),
);

function itemKey(item: Json, keys: readonly string[]): string {
  return JSON.stringify(keys.map((key) => valueAt(item, key)));
}

/** Ratcheting exempts an unchanged value from validation, but only if the schema describes all of its fields. */
export function isUnchanged(value: Json, old: Json | undefined, schema: Schema): boolean {
  const isKeyed = isJsonObject(value)
    ? isJsonObject(old)
    : isJsonArray(value) && isJsonArray(old) && schema.listType === "map";
  if (!isKeyed) return isDeepStrictEqual(value, old);
  const parts = schema.partsOf(value);
  return (
    [value, old].every((side) => Object.keys(side ?? {}).length === parts.length) &&
    parts.every((part) => isUnchanged(part.value, correlate(part, old, schema), part.schema))
  );
}
