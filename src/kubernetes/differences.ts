// Compares two versions of an object. A list item keeps its identity when others are inserted before it.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../support/grouping";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  stringAt,
  valueAt,
} from "../support/json";

export interface Difference {
  readonly verb: "added" | "changed" | "removed" | "removed an item from";
  /** The path in the later version. */
  readonly path: JsonPath;
}

/** For each item of `after`, its index in `before`: that of an equal item, a namesake, or the item that it replaces. */
function earlierIndexes(before: readonly Json[], after: readonly Json[]): (number | undefined)[] {
  const identities: readonly ((item: Json | undefined, index: number) => unknown)[] = [
    (item): string => JSON.stringify(item),
    (item): string | undefined => stringAt(item, "name"),
    (item, index): number | undefined => (stringAt(item, "name") === undefined ? index : undefined),
  ];
  const unmatched = new Set(before.keys());
  return identities.reduce<(number | undefined)[]>(
    (indexes, identityOf) => {
      const candidates = groupBy(unmatched, (index) => identityOf(before[index], index));
      candidates.delete(undefined);
      return indexes.map((known, index) => {
        const found = known ?? candidates.get(identityOf(after[index], index))?.shift();
        if (found !== undefined) unmatched.delete(found);
        return found;
      });
    },
    after.map(() => undefined),
  );
}

/** An item that has only moved is not a difference. */
export function differencesOf(before: Json | undefined, after: Json | undefined, path: JsonPath = []): Difference[] {
  if (before === after) return [];
  if (isJsonObject(before) && isJsonObject(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differencesOf(valueAt(before, key), valueAt(after, key), [...path, key]),
    );
  if (!isJsonArray(before) || !isJsonArray(after))
    return [{ verb: before === undefined ? "added" : after === undefined ? "removed" : "changed", path }];
  const indexes = earlierIndexes(before, after);
  const isAnyRemoved = indexes.filter((index) => index !== undefined).length < before.length;
  return [
    ...indexes.flatMap((index, at) => differencesOf(before[index ?? -1], after[at], [...path, at])),
    ...(isAnyRemoved ? [{ verb: "removed an item from", path } as const] : []),
  ];
}

/** Where a part of `after` was in `before`. For a part that was added, this is the path of what it was added to. */
export function earlierPath(before: Json | undefined, after: Json | undefined, [step, ...rest]: JsonPath): JsonPath {
  if (step === undefined) return [];
  const isItem = typeof step === "number" && isJsonArray(before) && isJsonArray(after) && step < after.length;
  const earlier = isItem ? earlierIndexes(before, after)[step] : step;
  if (earlier === undefined) return [];
  const [was, now] = [valueAt(before, earlier), valueAt(after, step)];
  return was === undefined && now !== undefined ? [] : [earlier, ...earlierPath(was, now, rest)];
}

/** Makes in `written` the changes that lead from `before`, which is `written` with its defaults, to `after`. */
export function withSameChanges(written: Json | undefined, before: JsonObject, after: JsonObject): JsonObject {
  const fields = new Map(Object.entries(isJsonObject(written) ? written : {}));
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [valueAt(before, key), valueAt(after, key)];
    if (now === undefined && was !== undefined) fields.delete(key);
    else if (now !== undefined && !isDeepStrictEqual(was, now)) fields.set(key, changed(fields.get(key), was, now));
  }
  return Object.fromEntries(fields);
}

function changed(written: Json | undefined, before: Json | undefined, after: Json): Json {
  if (written === undefined) return after;
  if (isJsonObject(before) && isJsonObject(after)) return withSameChanges(written, before, after);
  if (!isJsonArray(written) || !isJsonArray(before) || !isJsonArray(after)) return after;
  const indexes = earlierIndexes(before, after);
  return after.map((item, at) => changed(written[indexes[at] ?? -1], before[indexes[at] ?? -1], item));
}
