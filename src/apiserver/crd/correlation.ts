// Pairing the parts of an updated object with those of the old one, for ratcheting and for transition rules.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { Part, Schema } from "./schema";

/** The old value in the place of a part. The items of a list have one only if the list is of type map. */
export function counterpart({ step, value }: Part, oldHolder: Json | undefined, holder: Schema): Json | undefined {
  if (typeof step === "string")
    return isJsonObject(oldHolder) && Object.hasOwn(oldHolder, step) ? oldHolder[step] : undefined;
  if (holder.listType !== "map" || !isJsonArray(oldHolder)) return undefined;
  const keys = holder.listKeys;
  const candidates = indexOf(oldHolder)(JSON.stringify(keys)).get(identityOf(value, keys));
  return candidates?.find((old) => keys.every((key) => valueAt(old, key) === valueAt(value, key)));
}

/** A list's items by their values for some keys, so that pairing two lists takes one pass over each. */
const indexOf = memoized(
  (items: readonly Json[]) =>
    memoized((keysText: string) => {
      const keys = JSON.parse(keysText) as string[];
      return groupBy(items, (item) => identityOf(item, keys));
    }),
  new WeakMap(),
);

function identityOf(item: Json, keys: readonly string[]): string {
  return JSON.stringify(keys.map((key) => valueAt(item, key)));
}

/** The server lets an unchanged value stand, but only if its schema describes all of its fields. */
export function isUnchanged(value: Json, old: Json | undefined, schema: Schema): boolean {
  const isKeyed = isJsonObject(value)
    ? isJsonObject(old)
    : isJsonArray(value) && isJsonArray(old) && schema.listType === "map";
  if (!isKeyed) return isDeepStrictEqual(value, old);
  const parts = schema.partsOf(value);
  return (
    [value, old].every((side) => Object.keys(side ?? {}).length === parts.length) &&
    parts.every((part) => isUnchanged(part.value, counterpart(part, old, schema), part.schema))
  );
}
