// Merges a configuration into an object as server-side apply does, but without any field's ownership.
import { groupedBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { elementOf, partsOf } from "./field-sets";
import { memberOf, type Structure } from "./structure";

/** An item that the server cannot tell from the others of its list. */
export interface KeyError {
  readonly path: JsonPath;
  /** The path elements that lead to the list. */
  readonly list: readonly string[];
  readonly listKeys: readonly string[];
  /** Undefined if the item has no key. */
  readonly repeated: string | undefined;
}

export function keyErrorsIn(value: Json, structure: Structure): KeyError[] {
  if (typeof value !== "object") return [];
  const parts = partsOf(value, structure);
  const inside = parts.flatMap(({ step, element, value: part, structure: inner }) =>
    keyErrorsIn(part, inner).map((error) => ({
      ...error,
      path: [step, ...error.path],
      list: [element, ...error.list],
    })),
  );
  if (!isJsonArray(value)) return inside;
  const own = groupedBy(parts, ({ element }) => element).flatMap(([first, second]) => {
    const faulty = first.element === "" ? first : second;
    const repeated = first.element === "" ? undefined : first.element;
    return faulty ? { path: [faulty.step], list: [], listKeys: structure.listKeys ?? [], repeated } : [];
  });
  return [...own, ...inside];
}

export function structuredMerge(own: JsonObject, patch: JsonObject, structure: Structure): JsonObject {
  const patched = Object.entries(patch).map(
    ([key, part]) => [key, merged(valueAt(own, key), part, memberOf(structure, key))] as const,
  );
  return { ...own, ...Object.fromEntries(patched) };
}

function merged(own: Json | undefined, patch: Json, structure: Structure): Json {
  // A null clears a scalar, but leaves what has parts of its own as it is.
  if (own === undefined || partsOf(own, structure).length === 0) return patch;
  if (isJsonObject(own) && isJsonObject(patch)) return structuredMerge(own, patch, structure);
  return isJsonArray(own) && isJsonArray(patch) ? mergedItems(own, patch, structure) : (patch ?? own);
}

/** The patch's items keep their order. A new one goes just before the next that the object has too, or else at the end. */
function mergedItems(own: readonly Json[], patch: readonly Json[], structure: Structure): Json[] {
  const [keys, patchKeys] = [
    own.map((item) => elementOf(item, structure)),
    patch.map((item) => elementOf(item, structure)),
  ];
  const indexes = patchKeys.map((key) => keys.indexOf(key));
  let next = 0;
  const unsharedBefore = (end: number): Json[] => {
    const start = next;
    next = end < start ? own.length : end;
    return own.slice(start, next).filter((_, offset) => !patchKeys.includes(keys[start + offset]));
  };
  const placed = patch.flatMap((item, at) => {
    // Items that share a key are replaced, not merged.
    const [namesake, twin] = own.filter((_, index) => keys[index] === patchKeys[at]);
    return [
      ...unsharedBefore(indexes.slice(at).find((index) => index !== -1) ?? own.length),
      merged(twin === undefined ? namesake : undefined, item, structure.items?.() ?? {}),
    ];
  });
  return [...placed, ...unsharedBefore(own.length)];
}
