// Templates may generate random names, passwords and certificates. Rendering one release twice shows where.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import { identityOf } from "../../kubernetes/review";
import type { Manifest } from "../manifest";

export class RandomValues {
  /** The random paths of each object whose name is the same in both renderings. */
  private readonly byObject = new Map<string, JsonPath[]>();
  /** The random paths of the other objects, keyed by template, kind and path. */
  private readonly byTemplate = new Set<string>();

  constructor(first: readonly Manifest[], second: readonly Manifest[]) {
    for (const [index, manifest] of first.length === second.length ? first.entries() : []) {
      const counterpart = second[index];
      const paths = differences(manifest, counterpart);
      if (counterpart && objectKey(counterpart) === objectKey(manifest)) this.byObject.set(objectKey(manifest), paths);
      else for (const path of paths) this.byTemplate.add(templatePathKey(manifest, path));
    }
  }

  /** The paths of the random strings in a manifest of either release. */
  pathsIn(manifest: Manifest): JsonPath[] {
    const isRandom = (path: JsonPath): boolean => this.byTemplate.has(templatePathKey(manifest, path));
    return (
      this.byObject.get(objectKey(manifest)) ?? (this.byTemplate.size > 0 ? differences(manifest).filter(isRandom) : [])
    );
  }

  /** A manifest's document with null in place of each random string. */
  withoutRandomValues(manifest: Manifest): Json {
    const randomPaths = this.pathsIn(manifest);
    if (randomPaths.length === 0) return manifest.document;
    return mapStrings(manifest.document, [], (text, path) =>
      randomPaths.some((one) => isDeepStrictEqual(one, path)) ? null : text,
    );
  }
}

function objectKey({ source, document }: Manifest): string {
  return JSON.stringify([source.name, identityOf(document)]);
}

function templatePathKey({ source, document }: Manifest, path: JsonPath): string {
  return JSON.stringify([source.name, document.kind, path]);
}

/** The paths of the strings that differ in `other`, or of all strings if there is no `other`. */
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
