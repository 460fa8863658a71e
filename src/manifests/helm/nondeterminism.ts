// Templates may draw random names, passwords and certificates. Two renderings of one release show where.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import { identityOf } from "../../kubernetes/review";
import type { Manifest } from "../manifest";

export class Draws {
  /** For the objects that keep their names. */
  private readonly byObject = new Map<string, JsonPath[]>();
  /** For the others: by template, kind and path. */
  private readonly places = new Set<string>();

  constructor(once: readonly Manifest[], again: readonly Manifest[]) {
    for (const [index, manifest] of once.length === again.length ? once.entries() : []) {
      const twin = again[index];
      const paths = differences(manifest, twin);
      if (twin && objectKey(twin) === objectKey(manifest)) this.byObject.set(objectKey(manifest), paths);
      else for (const path of paths) this.places.add(placeKey(manifest, path));
    }
  }

  /** The strings that are drawn in a manifest of either release. */
  pathsIn(manifest: Manifest): JsonPath[] {
    const isDrawn = (path: JsonPath): boolean => this.places.has(placeKey(manifest, path));
    return (
      this.byObject.get(objectKey(manifest)) ?? (this.places.size > 0 ? differences(manifest).filter(isDrawn) : [])
    );
  }

  /** A manifest's document with null for each of those. */
  essenceOf(manifest: Manifest): Json {
    const drawn = this.pathsIn(manifest);
    if (drawn.length === 0) return manifest.document;
    return mapStrings(manifest.document, [], (text, path) =>
      drawn.some((one) => isDeepStrictEqual(one, path)) ? null : text,
    );
  }
}

function objectKey({ source, document }: Manifest): string {
  return JSON.stringify([source.name, identityOf(document)]);
}

function placeKey({ source, document }: Manifest, path: JsonPath): string {
  return JSON.stringify([source.name, document.kind, path]);
}

/** The paths of the strings that `other` does not have too. */
function differences({ document }: Manifest, other?: Manifest): JsonPath[] {
  const paths: JsonPath[] = [];
  mapStrings(document, [], (text, path) => {
    if (text !== valueAt(other?.document, ...path)) paths.push(path);
    return text;
  });
  return paths;
}

export function mapStrings(value: Json, path: JsonPath, change: (text: string, path: JsonPath) => Json): Json {
  if (typeof value === "string") return change(value, path);
  if (isJsonArray(value)) return value.map((item, index) => mapStrings(item, [...path, index], change));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, mapStrings(one, [...path, key], change)]));
}
