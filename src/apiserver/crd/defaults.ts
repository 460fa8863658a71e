import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../support/json";
import type { Schema } from "./schema";
import { versionOf } from "./versions";

/** A custom resource with its nulls dropped and its defaults applied. What the schema does not expect is left alone. */
export function withCustomDefaults(object: JsonObject, definition: JsonObject): JsonObject {
  const schema = versionOf(object, definition)?.schema;
  return schema ? withDefaultFields(object, schema) : object;
}

/** A null in a field that is not nullable is replaced by the default, or stays if there is none. */
export function defaulted(value: Json, schema: Schema | undefined): Json {
  if (!schema) return value;
  const given = value === null && !schema.isNullable ? (schema.default ?? null) : value;
  if (isJsonArray(given)) return given.map((item) => defaulted(item, schema.items));
  return isJsonObject(given) ? withDefaultFields(given, schema) : given;
}

export function withDefaultFields(object: JsonObject, schema: Schema): JsonObject {
  const fields = new Map<string, Json>();
  for (const [key, value] of Object.entries(object)) {
    const member = schema.member(key);
    if (!isDroppedNull(value, member)) fields.set(key, defaulted(value, member));
  }
  for (const name of schema.propertyNames) {
    const property = schema.property(name);
    if (!fields.has(name) && property?.default !== undefined) fields.set(name, defaulted(property.default, property));
  }
  return Object.fromEntries(fields);
}

export function isDroppedNull(value: Json, schema: Schema | undefined): boolean {
  return value === null && schema !== undefined && !schema.isNullable && schema.default === undefined;
}
