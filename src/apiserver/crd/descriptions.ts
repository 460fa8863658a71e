import { isJsonArray, isJsonObject, type Json, mapValues } from "../../support/json";

const SUBSCHEMAS = ["items", "additionalProperties", "allOf", "anyOf", "oneOf", "not"];

/** Prose is most of an OpenAPI schema, and no check reads it. A field that is named "description" stays. */
export function withoutDescriptions(schema: Json): Json {
  if (isJsonArray(schema)) return schema.map(withoutDescriptions);
  if (!isJsonObject(schema)) return schema;
  const { description, ...keywords } = schema;
  return mapValues(typeof description === "string" ? keywords : schema, (value, keyword) => {
    if (keyword === "properties" && isJsonObject(value)) return mapValues(value, withoutDescriptions);
    return SUBSCHEMAS.includes(keyword) ? withoutDescriptions(value) : value;
  });
}
