// An object as it comes out of the server's decoder: typed, defaulted, and written as JSON again.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../json";
import { parseQuantity, quantityText, roundUpToMilli } from "../../kubernetes/quantities";
import { entryOf, type Field, isZero, SNAPSHOT, structOf, ZERO_SCALARS } from "../schema/model";
import type { Edit } from "./edits";
import { OBJECT_DEFAULTS } from "./objects";
import { POD_DEFAULTS } from "./pods";
import { WORKLOAD_DEFAULTS } from "./workloads";

/** By struct. Each runs after those of the struct's own fields, and meets no null and no omitted zero. */
const DEFAULTS: Readonly<Record<string, Edit>> = { ...POD_DEFAULTS, ...WORKLOAD_DEFAULTS, ...OBJECT_DEFAULTS };

/** By struct, the fields that are there even when they are not written. */
const ALWAYS_THERE = new Map(
  Object.entries(SNAPSHOT.structs).map(([type, struct]) => [
    type,
    Object.entries(struct).filter(([, field]) => field.default !== undefined && !isOmitted(field.default, field)),
  ]),
);

/** Unknown fields, and values of the wrong type, are kept as they are. */
export function normalize(object: JsonObject, type: string): JsonObject {
  const struct = structOf(type);
  const fields = new Map<string, Json>();
  for (const [key, value] of Object.entries(object)) {
    const field = entryOf(struct, key);
    if (!field) fields.set(key, value);
    else if (value !== null && !isOmitted(value, field)) fields.set(key, normalizeValue(value, field, 0));
  }
  for (const [key, field] of ALWAYS_THERE.get(type) ?? []) {
    if (!fields.has(key)) fields.set(key, normalizeValue(field.default ?? null, field, 0));
  }
  const decoded = Object.fromEntries(fields);
  return entryOf(DEFAULTS, type)?.(decoded) ?? decoded;
}

function isOmitted(value: Json, field: Field): boolean {
  return field.omitEmpty === true && isZero(value, field);
}

function normalizeValue(value: Json, field: Field, depth: number): Json {
  const layer = field.layers?.[depth];
  const inner = (item: Json): Json => normalizeValue(item, field, depth + 1);
  if (layer === "list") return isJsonArray(value) ? value.map(inner) : value;
  if (layer === "map") {
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
  }
  // From here on, null is an element of a collection, and reads as the zero value.
  if (field.type === "quantity") return canonicalQuantity(value ?? 0, field);
  if (!structOf(field.type)) return value ?? entryOf(ZERO_SCALARS, field.type) ?? null;
  const object = value ?? {};
  return isJsonObject(object) ? normalize(object, field.type) : value;
}

function canonicalQuantity(value: Json, { layers }: Field): Json {
  const quantity = parseQuantity(value);
  if (!quantity) return value;
  const isResourceList = layers?.[0] === "map";
  return quantityText(isResourceList ? roundUpToMilli(quantity) : quantity);
}
