export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

/** The keys and indexes that lead from a document's root to one of its parts. */
export type JsonPath = readonly (string | number)[];

export function isJsonArray(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a path. Null counts as absent, as in Kubernetes, and so does an inherited property. */
export function valueAt(root: Json | undefined, ...path: JsonPath): Exclude<Json, null> | undefined {
  let value = root;
  for (const step of path) {
    if (typeof step === "number") value = isJsonArray(value) ? value[step] : undefined;
    else value = isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value ?? undefined;
}

export function stringAt(root: Json | undefined, ...path: JsonPath): string | undefined {
  const value = valueAt(root, ...path);
  return typeof value === "string" ? value : undefined;
}

/** Unlike an assignment, this also works for the key "__proto__". */
export function setOwn<Value>(holder: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") holder[key] = value;
  else Object.defineProperty(holder, key, { value, enumerable: true, configurable: true, writable: true });
}

/** The order in which OPA sorts strings. JavaScript's own differs beyond U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
