// A snapshot of a cluster has the keys of each Secret, but not their values.
import { isJsonArray, type Json, type JsonObject, type JsonPath } from "../support/json";
import { memoized } from "../support/memo";
import { kindOf } from "./inventory";
import { builtInKind } from "./kinds";

/** Stands for a value. It is not base64, so no Secret that a server has stored can hold it. */
export const WITHHELD = "[withheld]";

/** A ConfigMap or a custom resource may embed a Secret. */
export function mayHoldSecret(object: JsonObject): boolean {
  const kind = kindOf(object);
  return kind === "Secret" || kind === "ConfigMap" || !builtInKind(kind);
}

export const withheldPathsOf: (object: JsonObject) => readonly JsonPath[] = memoized(
  (object: JsonObject) => (mayHoldSecret(object) ? pathsIn(object, []) : []),
  new WeakMap(),
);

function pathsIn(value: Json, path: JsonPath): JsonPath[] {
  if (typeof value === "string") return value.includes(WITHHELD) ? [path] : [];
  if (typeof value !== "object" || value === null) return [];
  const parts = isJsonArray(value) ? [...value.entries()] : Object.entries(value);
  return parts.flatMap(([step, part]) => pathsIn(part, [...path, step]));
}
