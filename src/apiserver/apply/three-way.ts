// The merge of a client-side apply. The client compares its manifest with the previous one and with the object, and
// the server applies the differences as a patch. Without a strategy in the structure, that is a JSON merge patch.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memberOf, type Structure } from "./structure";

/** One part of an object in each of its versions. */
export interface Versions<Part extends Json = Json> {
  readonly manifest: Part;
  /** What this has and the manifest lacks is removed. */
  readonly previous: Json | undefined;
  /** What the manifest has in common with this is left out of the patch. It is usually `live`. */
  readonly compared: Json | undefined;
  readonly live: Json | undefined;
}

/** A list for which no patch can be made, or whose patch the server refuses or applies to the wrong item. */
export interface UnmergeableList {
  readonly problem: "missing key" | "repeated key" | "lost item";
  readonly path: JsonPath;
  readonly mergeKey: string;
  readonly isInManifest: boolean;
}

export function threeWayMerge(
  versions: Versions<JsonObject>,
  structure: Structure,
): { readonly object: JsonObject; readonly unmergeable: readonly UnmergeableList[] } {
  const merge = new Merge();
  return { object: merge.fields(versions, structure, []), unmergeable: merge.unmergeable };
}

const objectOr = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
const listOr = (value: Json | undefined): readonly Json[] => (isJsonArray(value) ? value : []);

class Merge {
  readonly unmergeable: UnmergeableList[] = [];

  fields(
    { manifest, previous, compared, live }: Versions<JsonObject>,
    structure: Structure,
    path: JsonPath,
  ): JsonObject {
    const isWritten = (key: string): boolean => valueAt(manifest, key) !== undefined;
    const isUnion = structure.patch?.retainsKeys === true && Object.keys(manifest).some(isWritten);
    const isKept = (key: string): boolean =>
      isWritten(key) || !(isUnion || Object.hasOwn(manifest, key) || Object.hasOwn(objectOr(previous), key));
    const fields = new Map(Object.entries(objectOr(live)).filter(([key]) => isKept(key)));
    for (const [key, written] of Object.entries(manifest).filter(([key]) => isWritten(key))) {
      const versions = { previous: valueAt(previous, key), compared: valueAt(compared, key), live: valueAt(live, key) };
      const merged = this.value({ ...versions, manifest: written }, memberOf(structure, key), [...path, key]);
      if (merged !== undefined) fields.set(key, merged);
    }
    return Object.fromEntries(fields);
  }

  private value(versions: Versions, structure: Structure, path: JsonPath): Json | undefined {
    const { manifest, compared, live } = versions;
    if (structure.patch?.replaces) return manifest;
    if (isJsonObject(manifest)) {
      const merged = this.fields({ ...versions, manifest }, structure, path);
      return live === undefined && isJsonObject(compared) && Object.keys(merged).length === 0 ? undefined : merged;
    }
    if (isJsonArray(manifest) && structure.patch?.mergesItems && listOr(live).length > 0)
      return this.items({ ...versions, manifest }, structure, path);
    return isDeepStrictEqual(compared, manifest) ? live : manifest;
  }

  /** Items that share a key are paired from the last, but each one's changes go to the first that has the key. */
  private items(versions: Versions<readonly Json[]>, structure: Structure, path: JsonPath): Json {
    const { manifest } = versions;
    const [previous, compared, live] = [listOr(versions.previous), listOr(versions.compared), listOr(versions.live)];
    const mergeKey = structure.patch?.mergeKey;
    const keyOf = (item: Json): Json | undefined => (mergeKey === undefined ? item : valueAt(item, mergeKey));
    const keyless = [manifest, previous, live].find((list) => list.some((item) => keyOf(item) === undefined));
    if (keyless && mergeKey !== undefined)
      this.unmergeable.push({ problem: "missing key", path, mergeKey, isInManifest: keyless === manifest });
    if (keyless) return manifest;

    const byKey = (list: readonly Json[]): Map<Json | undefined, Json[]> => groupBy(list.toReversed(), keyOf);
    const [written, earlier, others] = [byKey(manifest), byKey(previous), byKey(compared)];
    const isDeleted = (item: Json): boolean =>
      (earlier.get(keyOf(item))?.length ?? 0) > (written.get(keyOf(item))?.length ?? 0);
    const items = live.filter((item) => !isDeleted(item));
    const itemStructure = { ...structure.items?.(), patch: { retainsKeys: structure.patch?.retainsKeys } };
    const patched: (Json | undefined)[] = [];
    for (const key of new Set(manifest.map(keyOf))) {
      for (const [nth, item] of (written.get(key) ?? []).entries()) {
        const own = { manifest: item, previous: earlier.get(key)?.[nth], compared: others.get(key)?.[nth] };
        const isChanged = !isDeepStrictEqual(
          new Merge().value({ ...own, live: own.compared }, itemStructure, []),
          own.compared,
        );
        const at = items.findIndex((other) => keyOf(other) === key);
        if (isChanged) patched.push(key);
        if (at === -1 && !isChanged) continue;
        const merged =
          this.value({ ...own, live: items[at] }, itemStructure, [...path, manifest.indexOf(item)]) ?? item;
        if (at !== -1) items[at] = merged;
        else
          items.push(mergeKey !== undefined && isJsonObject(merged) ? { [mergeKey]: key ?? null, ...merged } : merged);
      }
    }
    const result = byKey(items);
    const isLost = ([key, { length }]: [Json | undefined, Json[]]): boolean =>
      Math.max(length, earlier.get(key)?.length ?? 0) > 1 && (result.get(key)?.length ?? 0) < length;
    if (mergeKey !== undefined && !isSubsequence(patched, manifest.map(keyOf)))
      this.unmergeable.push({ problem: "repeated key", path, mergeKey, isInManifest: true });
    else if (mergeKey !== undefined && [...written].some(isLost))
      this.unmergeable.push({ problem: "lost item", path, mergeKey, isInManifest: true });
    const isUntouched = patched.length === 0 && isDeepStrictEqual(items.map(keyOf), manifest.map(keyOf));
    return isUntouched ? items : inOrder(items, manifest.map(keyOf), items.slice(0, live.length).map(keyOf), keyOf);
  }
}

function isSubsequence(part: readonly unknown[], whole: readonly unknown[]): boolean {
  return (
    whole.reduce<number>((found, key) => (found < part.length && part[found] === key ? found + 1 : found), 0) ===
    part.length
  );
}

/** The manifest's items take its order. Each of the others stays before the first of them that it preceded. */
function inOrder(
  items: readonly Json[],
  written: readonly unknown[],
  stored: readonly unknown[],
  keyOf: (item: Json) => unknown,
): Json[] {
  const rank = (item: Json, keys: readonly unknown[]): number => keys.indexOf(keyOf(item));
  const own = items.filter((item) => rank(item, written) !== -1).sort((a, b) => rank(a, written) - rank(b, written));
  const others = items.filter((item) => rank(item, written) === -1).sort((a, b) => rank(a, stored) - rank(b, stored));
  const placed = own.flatMap((item) => {
    const count = others.findIndex((other) => rank(other, stored) >= rank(item, stored));
    return [...others.splice(0, count === -1 ? others.length : count), item];
  });
  return [...placed, ...others];
}
