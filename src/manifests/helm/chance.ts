// Templates may draw random names, passwords and certificates. Two renderings of one release show where.
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../json";
import type { Manifest } from "../manifest";

/** Gives a manifest's document with null for each string that differs between `once` and `again`. */
export function withoutChance(once: readonly Manifest[], again: readonly Manifest[]): (manifest: Manifest) => Json {
  const keyOf = ({ source, document }: Manifest, path: JsonPath): string =>
    JSON.stringify([source.name, document.kind, path]);
  const drawn = new Set<string>();
  for (const [index, manifest] of once.length === again.length ? once.entries() : []) {
    mapStrings(manifest.document, [], (text, path) => {
      if (text !== valueAt(again[index]?.document, ...path)) drawn.add(keyOf(manifest, path));
      return text;
    });
  }
  if (drawn.size === 0) return ({ document }) => document;
  return (manifest) =>
    mapStrings(manifest.document, [], (text, path) => (drawn.has(keyOf(manifest, path)) ? null : text));
}

function mapStrings(value: Json, path: JsonPath, change: (text: string, path: JsonPath) => Json): Json {
  if (typeof value === "string") return change(value, path);
  if (isJsonArray(value)) return value.map((item, index) => mapStrings(item, [...path, index], change));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, mapStrings(one, [...path, key], change)]));
}
