import { isJsonArray, isJsonObject, type Json, type JsonObject, mapValues } from "../../support/json";
import { entryOf, type Field, type Schemas } from "./model";

/** A request without strict field validation loses the fields that the server does not know. */
export function withoutUnknownFields(object: JsonObject, type: string, schemas: Schemas): JsonObject {
  const struct = schemas.structOf(type);
  if (!struct) return object;
  const inValue = (value: Json, field: Field, depth: number): Json => {
    if (isJsonArray(value)) return value.map((item) => inValue(item, field, depth + 1));
    if (!isJsonObject(value)) return value;
    return field.layers?.[depth] === "map"
      ? mapValues(value, (item) => inValue(item, field, depth + 1))
      : withoutUnknownFields(value, field.type, schemas);
  };
  const known = Object.entries(object).flatMap(([key, value]): [string, Json][] => {
    const field = entryOf(struct, key);
    return field ? [[key, inValue(value, field, 0)]] : [];
  });
  return Object.fromEntries(known);
}
