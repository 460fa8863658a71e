// Merges an apply configuration into an object, as server-side apply does, but without any field's ownership.
import { pathText } from "../../kubernetes/paths";
import { groupedBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memberOf, type Structure } from "./structure";

/** Returns the merged object, or why the server cannot merge the two. */
export function withApplyConfiguration(
  object: JsonObject,
  patch: JsonObject,
  structure: Structure,
): JsonObject | string {
  const [nulled] = nullPathsIn(patch, []);
  if (nulled) return `it sets ${pathText(nulled)} to null, and only a JSONPatch can remove a field`;
  const [atomic] = atomicPathsIn(patch, structure, []);
  if (atomic) return `it sets ${pathText(atomic)}, which is atomic, and which only a JSONPatch may change`;
  const [[ofPatch], [ofObject]] = [keyErrorsIn(patch, structure, []), keyErrorsIn(object, structure, [])];
  if (ofPatch !== undefined) return `its ${ofPatch}`;
  if (ofObject !== undefined) return `the object's ${ofObject}`;
  return mergedFields(object, patch, structure);
}

function nullPathsIn(value: Json, path: JsonPath): JsonPath[] {
  if (value === null) return [path];
  const parts = isJsonArray(value) ? [...value.entries()] : isJsonObject(value) ? Object.entries(value) : [];
  return parts.flatMap(([step, part]) => nullPathsIn(part, [...path, step]));
}

/** The server does not look for them below a map's values, or below fields that the schema does not list. */
function atomicPathsIn(value: Json, structure: Structure | undefined, path: JsonPath): JsonPath[] {
  if (!structure) return [];
  if (isJsonArray(value))
    return structure.listKeys
      ? value.flatMap((item, at) => atomicPathsIn(item, structure.items?.(), [...path, at]))
      : [path];
  if (!isJsonObject(value)) return [];
  if (structure.isAtomic) return [path];
  return Object.entries(value).flatMap(([key, part]) => atomicPathsIn(part, structure.field?.(key), [...path, key]));
}

function keyErrorsIn(value: Json, structure: Structure, path: JsonPath): string[] {
  if (isJsonObject(value))
    return Object.entries(value).flatMap(([key, part]) => keyErrorsIn(part, memberOf(structure, key), [...path, key]));
  if (!isJsonArray(value)) return [];
  const inItems = value.flatMap((item, at) => keyErrorsIn(item, structure.items?.() ?? {}, [...path, at]));
  if (!structure.listKeys) return inItems;
  const keys = value.map((item) => keyOf(item, structure));
  const [repeated] = groupedBy(keys, (key) => key).find(({ length }) => length > 1) ?? [];
  if (keys.includes(undefined))
    return [`${pathText(path)} has an item without ${structure.listKeys.join(" and ") || "a value"}`];
  return repeated === undefined ? inItems : [`${pathText(path)} has two items with the key ${repeated}`];
}

/** A key field that is absent has its default, such as TCP for a port's protocol. Undefined if there is no key at all. */
function keyOf(item: Json, { listKeys = [], items }: Structure): string | undefined {
  if (listKeys.length === 0) return item === null ? undefined : JSON.stringify(item);
  const values = listKeys.map((key) => valueAt(item, key) ?? items?.().field?.(key)?.default);
  return values.some((value) => value !== undefined) ? JSON.stringify(values) : undefined;
}

function merged(own: Json | undefined, patch: Json, structure: Structure): Json {
  if (isJsonObject(own) && isJsonObject(patch) && !structure.isAtomic) return mergedFields(own, patch, structure);
  if (isJsonArray(own) && isJsonArray(patch) && structure.listKeys) return mergedItems(own, patch, structure);
  return patch;
}

function mergedFields(own: JsonObject, patch: JsonObject, structure: Structure): JsonObject {
  const patched = Object.entries(patch).map(
    ([key, part]) => [key, merged(valueAt(own, key), part, memberOf(structure, key))] as const,
  );
  return { ...own, ...Object.fromEntries(patched) };
}

/** The patch's items keep their order. A new one goes just before the next that the object has too, or else at the end. */
function mergedItems(own: readonly Json[], patch: readonly Json[], structure: Structure): Json[] {
  const indexByKey = new Map(own.map((item, index) => [keyOf(item, structure), index]));
  const indexes = patch.map((item) => indexByKey.get(keyOf(item, structure)));
  const shared = new Set(indexes);
  let next = 0;
  const unsharedBefore = (end: number): Json[] => {
    const start = next;
    next = end < start ? own.length : end;
    return own.slice(start, next).filter((_, offset) => !shared.has(start + offset));
  };
  const placed = patch.flatMap((item, at) => [
    ...unsharedBefore(indexes.slice(at).find((index) => index !== undefined) ?? own.length),
    merged(own[indexes[at] ?? -1], item, structure.items?.() ?? {}),
  ]);
  return [...placed, ...unsharedBefore(own.length)];
}
