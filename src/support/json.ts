export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

/** The keys and indexes that lead from a document's root to one of its parts. */
export type JsonPath = readonly (string | number)[];

/** Input that is nested deeper is refused, so that no function over JSON runs out of stack. */
export const MAX_NESTING = 200;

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

/** JSON.parse's error is dropped because it quotes the text, which may be a Secret. */
export function tryParseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** A replacer for JSON.stringify, with which equal values give equal text. */
export function withSortedKeys(_key: string, value: Json): Json {
  return isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Every object in a value, the value itself included. */
export function* objectsWithin(value: Json | undefined): Generator<JsonObject> {
  if (isJsonObject(value)) yield value;
  if (typeof value === "object" && value !== null) for (const part of Object.values(value)) yield* objectsWithin(part);
}

export function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
