// Merges the apply configuration of a mutating policy into an object.
import { pathText } from "../../kubernetes/paths";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import { elementText } from "../apply/server-side";
import type { Structure } from "../apply/structure";
import { type KeyError, keyErrorsIn, structuredMerge } from "../apply/structured-merge";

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
  const [[ofPatch], [ofObject]] = [keyErrorsIn(patch, structure), keyErrorsIn(object, structure)];
  if (ofPatch !== undefined) return `its ${keyErrorText(ofPatch)}`;
  if (ofObject !== undefined) return `the object's ${keyErrorText(ofObject)}`;
  return structuredMerge(object, patch, structure);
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

function keyErrorText({ path, listKeys, repeated }: KeyError): string {
  const list = pathText(path.slice(0, -1));
  return repeated === undefined
    ? `${list} has an item without ${listKeys.join(" and ") || "a value"}`
    : `${list} has two items with the key ${elementText(repeated)}`;
}
